//! The fast tables, for up to nine values. There are then at most 126 sets of one size, so a group's sets are the bits
//! of one vector, and each bound is one look-up.

use std::array::from_fn;

use wide::u64x2;

use super::sets::{GroupSets, Tables, all_sets};
use crate::puzzle::{Layout, Mask};
use crate::solver::bounds::{Bounds, Domain, SUM_LANE, SetCounts, counts_by_digit, counts_of, nonzero_digits};

const WIDTH: usize = 9;
const MASKS: usize = 1 << WIDTH;
/// Every other digit, the three and four lowest, the three and four highest, and the two at each end.
const CLASSES: [Mask; SUM_LANE - WIDTH] =
    [Mask(0o525), Mask(0o007), Mask(0o017), Mask(0o700), Mask(0o740), Mask(0o603)];

/// A bit for each set of one size.
type SetBits = u64x2;

pub(crate) struct IndexedTables {
    by_size: Vec<SetIndex>,
    /// Each group's sets, and its size.
    groups: Vec<(SetBits, usize)>,
}

/// Every set of one size, and which of them fit each bound.
struct SetIndex {
    counts: [SetCounts; 128],
    /// For each mask, the sets that have no digit outside it.
    within: [SetBits; MASKS],
    /// For each mask, the sets that have all of its digits.
    holding: [SetBits; MASKS],
    sum_at_least: [SetBits; 128],
    sum_at_most: [SetBits; 128],
    /// For each class, the sets whose count fits some bounds. The key is the least count plus eight times the slack.
    class_within: [[SetBits; 64]; CLASSES.len()],
}

impl IndexedTables {
    pub fn suit(layout: &Layout) -> bool {
        layout.width() <= WIDTH
    }
}

impl Tables for IndexedTables {
    fn new(layout: &Layout, groups: &[GroupSets]) -> Self {
        let by_digit = counts_by_digit(layout, &CLASSES);
        let by_size: Vec<SetIndex> = (0..=layout.width()).map(|size| SetIndex::new(size, &by_digit)).collect();
        let groups = groups.iter().map(|group| (by_size[group.size].bits_of(group), group.size)).collect();
        Self { by_size, groups }
    }

    #[inline]
    fn tighten(&self, group: usize, bounds: &Bounds) -> Option<Domain> {
        let (sets, size) = self.groups[group];
        let index = &self.by_size[size];
        let sets = sets & index.fitting(bounds);
        (sets != SetBits::ZERO).then(|| index.domain(sets))
    }

    fn cost(&self, _: usize) -> u64 {
        0
    }
}

impl SetIndex {
    fn new(size: usize, by_digit: &[SetCounts]) -> Self {
        let mut counts = [SetCounts::ZERO; 128];
        let mut with_digit = [SetBits::ZERO; WIDTH];
        let mut with_sum = [SetBits::ZERO; 128];
        let mut with_class_count = [[SetBits::ZERO; 16]; CLASSES.len()];
        for (index, set) in all_sets(by_digit.len(), size).enumerate() {
            counts[index] = counts_of(set, by_digit);
            let bit = single_bit(index);
            let lanes = counts[index].as_array().map(usize::from);
            for digit in set.digits() {
                with_digit[usize::from(digit)] |= bit;
            }
            with_sum[lanes[SUM_LANE]] |= bit;
            for (with_count, &count) in with_class_count.iter_mut().zip(&lanes[WIDTH..]) {
                with_count[count] |= bit;
            }
        }

        let mut within = [union(&with_sum); MASKS];
        let mut holding = within;
        // Each entry follows from that of the mask without its lowest digit.
        for mask in 1..MASKS {
            let lowest = mask.trailing_zeros() as usize;
            let rest = mask - (1 << lowest);
            holding[mask] = holding[rest] & with_digit[lowest];
            within[MASKS - 1 - mask] = within[MASKS - 1 - rest] & !with_digit[lowest];
        }

        let mut sum_at_most = with_sum;
        for sum in 1..sum_at_most.len() {
            sum_at_most[sum] = sum_at_most[sum - 1] | with_sum[sum];
        }
        let sum_at_least = from_fn(|sum| !sum_at_most[sum] | with_sum[sum]);
        let class_within = with_class_count.map(|with_count| from_fn(|key| union(&with_count[key % 8..][..=key / 8])));
        Self { counts, within, holding, sum_at_least, sum_at_most, class_within }
    }

    fn bits_of(&self, group: &GroupSets) -> SetBits {
        match &group.allowed {
            // Among the sets of its own size, a set is held only by itself.
            Some(sets) => sets.iter().fold(SetBits::ZERO, |all, set| all | self.holding[usize::from(set.0)]),
            None => self.holding[0],
        }
    }

    /// The sets that lie within some bounds. Each `%` changes nothing, but spares a check of the index.
    #[inline]
    fn fitting(&self, bounds: &Bounds) -> SetBits {
        let least = bounds.least;
        let most = bounds.most();
        let keys = (least + times_eight(bounds.slack)).to_array();
        let class = |class: usize| self.class_within[class][usize::from(keys[WIDTH + class] % 64)];
        self.within[usize::from(nonzero_digits(most, WIDTH).0)]
            & self.holding[usize::from(nonzero_digits(least, WIDTH).0)]
            & self.sum_at_least[usize::from(least.as_array()[SUM_LANE]) % 128]
            & self.sum_at_most[usize::from(most.as_array()[SUM_LANE]) % 128]
            & (class(0) & class(1) & class(2))
            & (class(3) & class(4) & class(5))
    }

    #[inline]
    fn domain(&self, sets: SetBits) -> Domain {
        let mut least = SetCounts::MAX;
        let mut most = SetCounts::ZERO;
        let mut set_count = 0;
        for (offset, mut bits) in [0, 64].into_iter().zip(sets.to_array()) {
            while bits != 0 {
                let counts = self.counts[(offset + bits.trailing_zeros() as usize) % 128];
                least = least.min(counts);
                most = most.max(counts);
                set_count += 1;
                bits &= bits - 1;
            }
        }
        Domain::spanning(least, most, set_count, WIDTH)
    }
}

/// Doubles three times, since x86 has no instruction that shifts or multiplies lanes of one byte.
#[inline]
fn times_eight(counts: SetCounts) -> SetCounts {
    let double = |counts: SetCounts| counts + counts;
    double(double(double(counts)))
}

fn single_bit(index: usize) -> SetBits {
    let bit = 1_u128 << index;
    SetBits::from_array([bit as u64, (bit >> 64) as u64])
}

fn union(all: &[SetBits]) -> SetBits {
    all.iter().fold(SetBits::ZERO, |union, &sets| union | sets)
}
