//! The fast tables, for up to nine values. There are then at most 126 sets of one size, so a group's sets are the bits
//! of one vector, and each bound is one look-up.

use std::array::from_fn;

use wide::u64x2;

use super::{Sets, Tables, all_sets};
use crate::puzzle::{Layout, Mask};
use crate::solver::bounds::{Bounds, Domain, SUM, Tally, digit_tallies, digits, tally_of};

const WIDTH: usize = 9;
const MASKS: usize = 1 << WIDTH;
/// Every other digit, the three and four lowest, the three and four highest, and the two at each end.
const CLASSES: [Mask; SUM - WIDTH] = [Mask(0o525), Mask(0o007), Mask(0o017), Mask(0o700), Mask(0o740), Mask(0o603)];

/// A bit for each set of one size.
type SetBits = u64x2;

pub struct IndexedTables {
    /// By size.
    indexes: Vec<Index>,
    /// Each group's sets, and its size.
    groups: Vec<(SetBits, usize)>,
}

/// Every set of one size, and which of them fit each bound.
struct Index {
    tallies: [Tally; 128],
    /// By the digits that may be there, and by those that must.
    within: [SetBits; MASKS],
    holding: [SetBits; MASKS],
    sum_at_least: [SetBits; 128],
    sum_at_most: [SetBits; 128],
    /// For each class, by the least count plus eight times the spare.
    counting: [[SetBits; 64]; CLASSES.len()],
}

impl IndexedTables {
    pub fn suit(layout: &Layout) -> bool {
        layout.width() <= WIDTH
    }
}

impl Tables for IndexedTables {
    fn new(layout: &Layout, groups: &[Sets]) -> Self {
        let of_digit = digit_tallies(layout, &CLASSES);
        let indexes: Vec<Index> = (0..=layout.width()).map(|size| Index::new(size, &of_digit)).collect();
        let bits = |&Sets { size, ref allowed }: &Sets| {
            // Of the sets of its own size, a set is held only by itself.
            let holding = &indexes[size].holding;
            let union =
                |sets: &Vec<Mask>| sets.iter().fold(SetBits::ZERO, |all, set| all | holding[usize::from(set.0)]);
            (allowed.as_ref().map_or(holding[0], union), size)
        };
        Self { groups: groups.iter().map(bits).collect(), indexes }
    }

    #[inline]
    fn tighten(&self, group: usize, bounds: &Bounds) -> Option<Domain> {
        let (sets, size) = self.groups[group];
        let index = &self.indexes[size];
        let sets = sets & index.fitting(bounds);
        (sets != SetBits::ZERO).then(|| index.domain(sets))
    }

    fn cost(&self, _: usize) -> u64 {
        0
    }
}

impl Index {
    fn new(size: usize, of_digit: &[Tally]) -> Self {
        let mut tallies = [Tally::ZERO; 128];
        let (mut having, mut summing) = ([SetBits::ZERO; WIDTH], [SetBits::ZERO; 128]);
        let mut counts = [[SetBits::ZERO; 16]; CLASSES.len()];
        for (at, set) in all_sets(of_digit.len(), size).enumerate() {
            tallies[at] = tally_of(set, of_digit);
            let (own, lanes) = (only(at), tallies[at].as_array().map(usize::from));
            set.digits().for_each(|digit| having[usize::from(digit)] |= own);
            summing[lanes[SUM]] |= own;
            counts.iter_mut().zip(&lanes[WIDTH..]).for_each(|(counts, &count)| counts[count] |= own);
        }
        let union = |all: &[SetBits]| all.iter().fold(SetBits::ZERO, |union, &sets| union | sets);
        let (mut within, mut holding) = ([union(&summing); MASKS], [union(&summing); MASKS]);
        // Each entry follows from that of the mask without its lowest digit.
        for mask in 1..MASKS {
            let lowest = mask.trailing_zeros() as usize;
            let rest = mask - (1 << lowest);
            holding[mask] = holding[rest] & having[lowest];
            within[MASKS - 1 - mask] = within[MASKS - 1 - rest] & !having[lowest];
        }
        let mut so_far = SetBits::ZERO;
        let sum_at_most = summing.map(|sets| {
            so_far |= sets;
            so_far
        });
        let sum_at_least = from_fn(|sum| !sum_at_most[sum] | summing[sum]);
        let counting = counts.map(|counts| from_fn(|bounds| union(&counts[bounds % 8..][..=bounds / 8])));
        Self { tallies, within, holding, sum_at_least, sum_at_most, counting }
    }

    /// The remainders change nothing, but spare the checks of the indices.
    #[inline]
    fn fitting(&self, bounds: &Bounds) -> SetBits {
        let (least, most) = (bounds.least, bounds.most());
        let keys = (least + times_eight(bounds.spare)).to_array();
        let count = |class: usize| self.counting[class][usize::from(keys[WIDTH + class] % 64)];
        self.within[usize::from(digits(most, WIDTH).0)]
            & self.holding[usize::from(digits(least, WIDTH).0)]
            & self.sum_at_least[usize::from(least.as_array()[SUM]) % 128]
            & self.sum_at_most[usize::from(most.as_array()[SUM]) % 128]
            & (count(0) & count(1) & count(2))
            & (count(3) & count(4) & count(5))
    }

    #[inline]
    fn domain(&self, sets: SetBits) -> Domain {
        let (mut least, mut most, mut count) = (Tally::MAX, Tally::ZERO, 0);
        for (first, mut left) in [0, 64].into_iter().zip(sets.to_array()) {
            while left != 0 {
                let tally = self.tallies[(first + left.trailing_zeros() as usize) % 128];
                (least, most, count) = (least.min(tally), most.max(tally), count + 1);
                left &= left - 1;
            }
        }
        Domain::spanning(least, most, count, WIDTH)
    }
}

/// By doubling, since x86 has no instruction that shifts or multiplies lanes of one byte.
#[inline]
fn times_eight(tally: Tally) -> Tally {
    let double = |tally: Tally| tally + tally;
    double(double(double(tally)))
}

fn only(index: usize) -> SetBits {
    let bit = 1_u128 << index;
    SetBits::from_array([bit as u64, (bit >> 64) as u64])
}
