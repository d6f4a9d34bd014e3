//! What is still possible for a group: some cells that all differ, seen only as the set of digits that they hold.

use wide::u8x16;

use crate::puzzle::{Digit, Layout, MAX_WIDTH, Mask};

/// An index into the model's groups. The first groups are the single cells.
pub(super) type GroupId = u16;

/// Sixteen counts of a set of digits, which add up when sets are joined. The first lanes say whether the set has each
/// digit, and the last is its sum. Each lane in between counts its digits of some class, such as the three lowest.
pub(super) type SetCounts = u8x16;

pub(super) const SUM_LANE: usize = 15;
const _: () = assert!(MAX_WIDTH <= SUM_LANE, "every digit needs a lane");

pub(super) const ALL_BUT_SUM: SetCounts = with_sum(u8::MAX, 0);

/// Sums are tracked only if the values lie this close together, so that the sum of two houses fits a byte.
const MAX_SPREAD: i64 = 14;

const fn with_sum(other_lanes: u8, sum: u8) -> SetCounts {
    let mut lanes = [other_lanes; 16];
    lanes[SUM_LANE] = sum;
    SetCounts::from_array(lanes)
}

/// The lowest value and the highest, if sums are tracked. The sum lane counts each value from the lowest.
pub(super) fn summed_range(layout: &Layout) -> Option<[i64; 2]> {
    let lowest = i64::from(layout.values()[0]);
    let highest = i64::from(layout.values()[layout.width() - 1]);
    (highest - lowest <= MAX_SPREAD).then_some([lowest, highest])
}

/// The counts of each digit alone. The classes take the lanes just before the sum.
pub(super) fn counts_by_digit(layout: &Layout, classes: &[Mask]) -> Vec<SetCounts> {
    let counts = |digit: Digit| {
        let mut lanes = [0; 16];
        lanes[usize::from(digit)] = 1;
        for (lane, class) in lanes[SUM_LANE - classes.len()..].iter_mut().zip(classes) {
            *lane = class.has(digit).into();
        }
        if let Some([lowest, _]) = summed_range(layout) {
            lanes[SUM_LANE] = (i64::from(layout.value(digit)) - lowest) as u8;
        }
        SetCounts::from_array(lanes)
    };
    layout.all_digits().digits().map(counts).collect()
}

pub(super) fn counts_of(set: Mask, by_digit: &[SetCounts]) -> SetCounts {
    set.digits().map(|digit| by_digit[usize::from(digit)]).sum()
}

/// In each lane, a group's count is at least `least`, and at most `slack` more.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub least: SetCounts,
    pub slack: SetCounts,
}

impl Bounds {
    /// Bounds that every set fits, since no class has more than seven digits.
    pub const ANY: Self = Self { least: SetCounts::ZERO, slack: with_sum(7, 127) };

    #[inline]
    pub fn most(&self) -> SetCounts {
        self.least + self.slack
    }

    /// Settles whether the group has a digit. Returns false if the opposite is known already.
    pub fn decide(&mut self, digit: Digit, has_digit: bool) -> bool {
        let lane = usize::from(digit);
        if self.slack.as_array()[lane] > 0 {
            self.least.as_mut_array()[lane] = has_digit.into();
        }
        self.slack.as_mut_array()[lane] = 0;
        self.least.as_array()[lane] == u8::from(has_digit)
    }
}

/// The tightest bounds around the sets that a group can still be, and what the search reads from them.
#[derive(Clone, Copy, Default)]
pub(super) struct Domain {
    pub bounds: Bounds,
    /// The digits that at least one of the sets has.
    pub possible: Mask,
    /// The digits that some of the sets have and others lack.
    pub undecided: Mask,
    /// The logarithm of the number of sets.
    pub entropy: u16,
}

impl Domain {
    /// The domain of a group whose sets have not been looked at yet.
    pub fn unknown() -> Self {
        Self { bounds: Bounds::ANY, entropy: logarithm(1 << MAX_WIDTH) as u16, ..Self::default() }
    }

    /// The domain of some sets whose counts run from `least` to `most`. The first `width` lanes are digits.
    #[inline]
    pub fn spanning(least: SetCounts, most: SetCounts, set_count: u64, width: usize) -> Self {
        let slack = most - least;
        Self {
            bounds: Bounds { least, slack },
            possible: nonzero_digits(most, width),
            undecided: nonzero_digits(slack, width),
            entropy: logarithm(set_count) as u16,
        }
    }
}

/// Which of the first `width` lanes are not zero.
#[inline]
pub(super) fn nonzero_digits(counts: SetCounts, width: usize) -> Mask {
    Mask::first(width) - Mask(counts.simd_eq(SetCounts::ZERO).to_bitmask() as u16)
}

/// The logarithm to base two, in 64ths, and linear between powers of two. It uses no floats, so every platform agrees.
#[inline]
pub(super) fn logarithm(number: u64) -> i32 {
    let zeros = (number | 1).leading_zeros();
    let six_bits_after_the_first = (number << zeros >> 57) as u32 % 64;
    (64 * (63 - zeros) + six_bits_after_the_first) as i32
}
