//! The sets that a group could be. They tie the lanes of its outlook to each other.

use std::array::from_fn;

use wide::u64x2;

use super::outlook::{FIRST_SORT, Outlook, SORTS, SUM, Tally, digits};
use crate::puzzle::{Digit, Layout, Mask};

/// Sums are followed only if the values lie this close, so that those of two houses fit a byte.
const MOST_SPREAD: i64 = 14;

/// A bit for each set of one size, of which there are at most 126.
type Sets = u64x2;

/// The sets that the rules leave a group.
#[derive(Clone, Copy, Default)]
pub(super) struct Table {
    sets: Sets,
    pub size: usize,
}

/// An outlook that some sets bear out to the full, and what the search reads from it.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub outlook: Outlook,
    pub may: Mask,
    pub undecided: Mask,
    /// The logarithm of the number of sets.
    pub doubt: u16,
}

/// Every set of one size, and which of them fit each bound.
struct Catalogue {
    sets: Vec<Mask>,
    tallies: [Tally; 128],
    /// By the digits that may be there, and by those that must.
    within: [Sets; 512],
    holding: [Sets; 512],
    sum_at_least: [Sets; 128],
    sum_at_most: [Sets; 128],
    /// For each sort, by the least count and eight times the spare.
    counting: [[Sets; 64]; SORTS.len()],
}

pub(super) struct Tables {
    catalogues: Vec<Catalogue>,
    /// A sum lane counts each value from the first of these. None if sums are not followed.
    pub value_range: Option<[i64; 2]>,
}

impl Tables {
    pub fn new(layout: &Layout) -> Self {
        let [lowest, highest] = [0, layout.width() - 1].map(|digit| i64::from(layout.values()[digit]));
        let value_range = Some([lowest, highest]).filter(|_| highest - lowest <= MOST_SPREAD);
        let tally = |digit: Digit| {
            Tally::from_array(from_fn(|lane| match lane {
                SUM => value_range.map_or(0, |_| (i64::from(layout.value(digit)) - lowest) as u8),
                FIRST_SORT.. => SORTS[lane - FIRST_SORT].has(digit).into(),
                _ => (lane == usize::from(digit)).into(),
            }))
        };
        let of_digit: Vec<Tally> = layout.all_digits().digits().map(tally).collect();
        let catalogues = (0..=layout.width()).map(|size| Catalogue::new(size, &of_digit)).collect();
        Self { catalogues, value_range }
    }

    /// Of a group about which nothing is known.
    pub fn any(&self, size: usize) -> Table {
        Table { sets: self.catalogues[size].holding[0], size }
    }

    pub fn restrict(&self, table: &mut Table, keeps: impl Fn(Mask) -> bool) {
        let kept = self.catalogues[table.size].sets.iter().enumerate().filter(|&(_, &set)| keeps(set));
        table.sets &= kept.fold(Sets::ZERO, |all, (index, _)| all | only(index));
    }

    /// Drops from an outlook whatever no remaining set bears out. None if no set remains.
    #[inline]
    pub fn tighten(&self, table: &Table, outlook: &Outlook) -> Option<Standing> {
        let catalogue = &self.catalogues[table.size];
        let sets = table.sets & catalogue.fitting(outlook);
        (sets != Sets::ZERO).then(|| catalogue.standing(sets))
    }
}

impl Catalogue {
    fn new(size: usize, of_digit: &[Tally]) -> Self {
        let sets: Vec<Mask> = (0..1 << of_digit.len()).map(Mask).filter(|set| set.len() == size).collect();
        let tally = |set: &Mask| set.digits().map(|digit| of_digit[usize::from(digit)]).sum();
        let tallies: [Tally; 128] = from_fn(|index| sets.get(index).map_or(Tally::ZERO, tally));
        let (mut having, mut summing, mut counts) = ([Sets::ZERO; 9], [Sets::ZERO; 128], [[Sets::ZERO; 16]; 6]);
        for (index, (set, tally)) in sets.iter().zip(&tallies).enumerate() {
            let (own, lanes) = (only(index), tally.as_array().map(usize::from));
            set.digits().for_each(|digit| having[usize::from(digit)] |= own);
            summing[lanes[SUM]] |= own;
            counts.iter_mut().zip(&lanes[FIRST_SORT..]).for_each(|(counts, &count)| counts[count] |= own);
        }
        let union = |all: &[Sets]| all.iter().fold(Sets::ZERO, |union, &sets| union | sets);
        let (mut within, mut holding) = ([union(&summing); 512], [union(&summing); 512]);
        for mask in 1..512_usize {
            let (rest, lowest) = (mask & (mask - 1), having[mask.trailing_zeros() as usize]);
            holding[mask] = holding[rest] & lowest;
            within[511 - mask] = within[511 - rest] & !lowest;
        }
        let mut so_far = Sets::ZERO;
        let sum_at_most = summing.map(|sets| {
            so_far |= sets;
            so_far
        });
        let sum_at_least = from_fn(|sum| !sum_at_most[sum] | summing[sum]);
        let counting = counts.map(|counts| from_fn(|bounds| union(&counts[bounds % 8..][..=bounds / 8])));
        Self { sets, tallies, within, holding, sum_at_least, sum_at_most, counting }
    }

    #[inline]
    fn fitting(&self, outlook: &Outlook) -> Sets {
        let (least, most) = (outlook.least, outlook.most());
        // Optimised for size, a shift of the lanes would compile to a loop.
        let double = |tally: Tally| tally + tally;
        let bounds = (least + double(double(double(outlook.spare)))).to_array();
        let count = |sort: usize| self.counting[sort][usize::from(bounds[FIRST_SORT + sort] % 64)];
        self.within[usize::from(digits(most).0)]
            & self.holding[usize::from(digits(least).0)]
            & self.sum_at_least[usize::from(least.as_array()[SUM]) % 128]
            & self.sum_at_most[usize::from(most.as_array()[SUM]) % 128]
            & (count(0) & count(1) & count(2))
            & (count(3) & count(4) & count(5))
    }

    #[inline]
    fn standing(&self, sets: Sets) -> Standing {
        let (mut least, mut most, mut count) = (Tally::MAX, Tally::ZERO, 0);
        for (first, mut left) in [0, 64].into_iter().zip(sets.to_array()) {
            while left != 0 {
                let tally = self.tallies[(first + left.trailing_zeros() as usize) % 128];
                (least, most, count) = (least.min(tally), most.max(tally), count + 1);
                left &= left - 1;
            }
        }
        let spare = most - least;
        Standing {
            outlook: Outlook { least, spare },
            may: digits(most),
            undecided: digits(spare),
            doubt: logarithm(count) as u16,
        }
    }
}

fn only(index: usize) -> Sets {
    let bit = 1_u128 << index;
    Sets::from_array([bit as u64, (bit >> 64) as u64])
}

/// To base two, in 64ths, and straight between the powers. Whole numbers fall alike on every platform.
#[inline]
pub(super) fn logarithm(number: u64) -> i32 {
    let zeros = (number | 1).leading_zeros();
    (64 * (63 - zeros) + (number << zeros >> 57) as u32 % 64) as i32
}
