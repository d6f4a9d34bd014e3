//! The candidates of up to nine cells in one 128-bit number, so that one operation treats them all.

use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::{Digit, MAX_WIDTH, Mask};

pub(crate) const MAX_CELLS: usize = 9;
/// Each cell has a field of this many bits: its candidates, and one for a carry.
pub(super) const FIELD: usize = MAX_WIDTH + 1;
const _: () = assert!(FIELD * MAX_CELLS < u128::BITS as usize);

/// Every candidate of the first field.
pub(super) const CANDIDATES: u128 = (1 << MAX_WIDTH) - 1;
/// The lowest bit of every field. Multiplying a mask by it copies the mask into each.
pub(super) const EACH_FIELD: u128 = ((1 << (FIELD * MAX_CELLS)) - 1) / ((1 << FIELD) - 1);
/// Every candidate of one cell. Looking it up is quicker than shifting.
pub(super) const OF_CELL: [u128; MAX_CELLS] = shifted(CANDIDATES, FIELD);
/// One candidate of every cell.
pub(super) const OF_DIGIT: [u128; MAX_WIDTH] = shifted(EACH_FIELD, 1);

const fn shifted<const COUNT: usize>(bits: u128, step: usize) -> [u128; COUNT] {
    let mut all = [0; COUNT];
    let mut index = 0;
    while index < COUNT {
        all[index] = bits << (index * step);
        index += 1;
    }
    all
}

/// A mask for each position of a cluster. With one digit in each, it is a permutation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PackedMasks(pub(super) u128);

impl PackedMasks {
    pub const NONE: Self = Self(0);

    pub fn at(position: usize, mask: Mask) -> Self {
        Self(u128::from(mask.0) << (position * FIELD))
    }

    pub fn everywhere(mask: Mask) -> Self {
        Self(u128::from(mask.0) * EACH_FIELD)
    }

    pub fn get(self, position: usize) -> Mask {
        Mask((self.0 >> (position * FIELD) & CANDIDATES) as u16)
    }

    /// How many candidates the cells have between them.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The digits that any of the cells has.
    #[inline]
    pub fn digits(self) -> Mask {
        // Each shift lays the upper half of the remaining fields over the lower half.
        let mut all = self.0;
        for fields in [8, 4, 2, 1] {
            all |= all >> (fields * FIELD);
        }
        Self(all).get(0)
    }

    /// These masks, with one cell narrowed to one digit.
    #[inline]
    pub fn fixing(self, position: usize, digit: Digit) -> Self {
        self - Self(OF_CELL[position] & !OF_DIGIT[usize::from(digit)])
    }

    /// The candidates that are used by those permutations which lie wholly within these masks.
    pub fn used_by(self, permutations: &[Self]) -> Self {
        let if_within = |&permutation: &Self| if permutation - self == Self::NONE { permutation } else { Self::NONE };
        permutations.iter().map(if_within).collect()
    }

    /// The position and digit of each candidate.
    pub fn candidates(self) -> impl Iterator<Item = (usize, Digit)> {
        (0..MAX_CELLS).flat_map(move |position| self.get(position).digits().map(move |digit| (position, digit)))
    }

    /// The position and digit of the first candidate.
    pub(super) fn first(self) -> Option<(usize, Digit)> {
        let bit = self.0.trailing_zeros() as usize;
        (self != Self::NONE).then_some((bit / FIELD, (bit % FIELD) as Digit))
    }
}

impl FromIterator<Self> for PackedMasks {
    /// The candidates that any of them has.
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        all.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl BitAnd for PackedMasks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PackedMasks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for PackedMasks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
