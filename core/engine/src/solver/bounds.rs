//! What is still possible for a group: some cells that all differ, seen only as the set of digits that they hold.

use wide::u8x16;

use crate::puzzle::{Digit, Layout, MAX_WIDTH, Mask};

/// An index into the model's groups. The first groups are the single cells.
pub(super) type Group = u16;

/// Sixteen counts of a set of digits that add up when sets are joined. The first lanes say whether it has each digit,
/// and the last is its sum. Each lane in between counts its digits of some class, such as the three lowest.
pub(super) type Tally = u8x16;

pub(super) const SUM: usize = 15;
const _: () = assert!(MAX_WIDTH <= SUM, "every digit needs a lane");

pub(super) const ALL_BUT_SUM: Tally = with_sum(u8::MAX, 0);

/// Sums are followed only if the values lie this close, so that those of two houses fit a byte.
const MOST_SPREAD: i64 = 14;

const fn with_sum(others: u8, sum: u8) -> Tally {
    let mut lanes = [others; 16];
    lanes[SUM] = sum;
    Tally::from_array(lanes)
}

/// The lowest value and the highest, if sums are followed. The sum lane counts each value from the lowest.
pub(super) fn summed_range(layout: &Layout) -> Option<[i64; 2]> {
    let [lowest, highest] = [0, layout.width() - 1].map(|digit| i64::from(layout.values()[digit]));
    (highest - lowest <= MOST_SPREAD).then_some([lowest, highest])
}

/// The tally of each digit alone. The classes take the lanes just before the sum.
pub(super) fn digit_tallies(layout: &Layout, classes: &[Mask]) -> Vec<Tally> {
    let first_class = SUM - classes.len();
    let tally = |digit: Digit| {
        Tally::from_array(std::array::from_fn(|lane| match lane {
            SUM => summed_range(layout).map_or(0, |[lowest, _]| (i64::from(layout.value(digit)) - lowest) as u8),
            _ if lane >= first_class => classes[lane - first_class].has(digit).into(),
            _ => (lane == usize::from(digit)).into(),
        }))
    };
    layout.all_digits().digits().map(tally).collect()
}

pub(super) fn tally_of(set: Mask, digit_tallies: &[Tally]) -> Tally {
    set.digits().map(|digit| digit_tallies[usize::from(digit)]).sum()
}

/// In each lane, the group's tally is at least `least`, and at most `spare` more.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub least: Tally,
    pub spare: Tally,
}

impl Bounds {
    /// No class has more than seven digits.
    pub const ANY: Self = Self { least: Tally::ZERO, spare: with_sum(7, 127) };

    #[inline]
    pub fn most(&self) -> Tally {
        self.least + self.spare
    }

    /// False if the opposite is known already.
    pub fn decide(&mut self, digit: Digit, has_it: bool) -> bool {
        let lane = usize::from(digit);
        if std::mem::take(&mut self.spare.as_mut_array()[lane]) > 0 {
            self.least.as_mut_array()[lane] = has_it.into();
        }
        self.least.as_array()[lane] == u8::from(has_it)
    }
}

/// Bounds that some sets reach in every lane, and what the search reads from them.
#[derive(Clone, Copy, Default)]
pub(super) struct Domain {
    pub bounds: Bounds,
    pub may: Mask,
    pub undecided: Mask,
    /// The logarithm of the number of sets.
    pub entropy: u16,
}

impl Domain {
    /// Before any set has been looked at.
    pub fn unknown() -> Self {
        Self { bounds: Bounds::ANY, entropy: logarithm(1 << MAX_WIDTH) as u16, ..Self::default() }
    }

    /// Of so many sets, whose tallies run from `least` to `most`. The first `width` lanes are digits.
    #[inline]
    pub fn spanning(least: Tally, most: Tally, sets: u64, width: usize) -> Self {
        let (spare, entropy) = (most - least, logarithm(sets) as u16);
        Self { bounds: Bounds { least, spare }, may: digits(most, width), undecided: digits(spare, width), entropy }
    }
}

/// The first `width` lanes that are not zero.
#[inline]
pub(super) fn digits(tally: Tally, width: usize) -> Mask {
    Mask::first(width) - Mask(tally.simd_eq(Tally::ZERO).to_bitmask() as u16)
}

/// To base two, in 64ths, and straight between the powers. Whole numbers come out alike on every platform.
#[inline]
pub(super) fn logarithm(number: u64) -> i32 {
    let zeros = (number | 1).leading_zeros();
    let six_bits_after_the_first = (number << zeros >> 57) as u32 % 64;
    (64 * (63 - zeros) + six_bits_after_the_first) as i32
}
