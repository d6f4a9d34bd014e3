//! Tries numbers in a handful of squares. Cages, arrows and the squares left over from a total all use it.

use std::ops::{BitAnd, BitOr, Sub};

use super::combination::Combination;
use crate::puzzle::{Cell, Digit, Mask};

pub(super) const MAX_SQUARES: usize = 9;
/// Nine candidates, and a bit for a carry.
const FIELD: usize = 10;
const EACH_FIELD: u128 = ((1 << (FIELD * MAX_SQUARES)) - 1) / ((1 << FIELD) - 1);
/// Every candidate of one square, and one candidate of every square. Looking them up is quicker than shifting.
const OF_SQUARE: [u128; MAX_SQUARES] = shifted(0o777, FIELD);
const OF_DIGIT: [u128; 9] = shifted(EACH_FIELD, 1);

const fn shifted(bits: u128, step: usize) -> [u128; 9] {
    let (mut all, mut index) = ([0; 9], 0);
    while index < all.len() {
        all[index] = bits << (index * step);
        index += 1;
    }
    all
}

/// For each digit, the positions of the masks that have it.
#[inline]
pub(super) fn transposed(masks: impl DoubleEndedIterator<Item = Mask>) -> [Mask; 9] {
    // In nine copies of a mask, side by side, digit `d` of copy `d` starts field `d`.
    const COPIES: u128 = ((1 << 81) - 1) / 0o777;
    let mut fields = masks.rev().fold(0, |fields, mask| fields << 1 | ((u128::from(mask.0) * COPIES) & EACH_FIELD));
    std::array::from_fn(|_| {
        let lowest = Notes(fields).get(0);
        fields >>= FIELD;
        lowest
    })
}

/// The candidates of each of some [`Squares`], side by side so that one operation treats them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes(u128);

impl Notes {
    pub const NONE: Self = Self(0);

    pub fn at(index: usize, mask: Mask) -> Self {
        Self(u128::from(mask.0) << (index * FIELD))
    }

    pub fn everywhere(mask: Mask) -> Self {
        Self(u128::from(mask.0) * EACH_FIELD)
    }

    pub fn get(self, index: usize) -> Mask {
        Mask((self.0 >> (index * FIELD)) as u16 & 0o777)
    }

    /// With one square narrowed to one digit.
    #[inline]
    pub fn fixing(self, index: usize, digit: Digit) -> Self {
        self - Self(OF_SQUARE[index] & !OF_DIGIT[usize::from(digit)])
    }

    /// Those that are part of some filling which needs no others.
    pub fn covered_by(self, fillings: &[Self]) -> Self {
        let kept = |&filling: &Self| if filling - self == Self::NONE { filling } else { Self::NONE };
        fillings.iter().map(kept).fold(Self::NONE, Self::bitor)
    }

    fn first(self) -> Option<(usize, Digit)> {
        let bit = self.0.trailing_zeros() as usize;
        (self != Self::NONE).then_some((bit / FIELD, (bit % FIELD) as Digit))
    }
}

impl BitAnd for Notes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Notes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Notes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// What is still asked of the squares that a trial has not reached. They are filled in order.
pub(super) trait Demand: Copy {
    /// The digits worth trying. At the last square, just those that meet the demand.
    fn options(self, index: usize) -> Mask;
    fn after(self, index: usize, digit: Digit) -> Self;
}

impl Demand for Combination {
    fn options(self, _: usize) -> Mask {
        self.mask()
    }

    fn after(self, _: usize, digit: Digit) -> Self {
        self.without(digit)
    }
}

/// Up to nine squares, and which of them must differ.
#[derive(Clone, Debug, Default)]
pub(super) struct Squares {
    len: usize,
    cells: [Cell; MAX_SQUARES],
    /// For each square, every candidate of it and of the squares that cannot repeat it.
    reach: [u128; MAX_SQUARES],
    /// The carry bit of each square.
    carries: u128,
}

impl Squares {
    pub fn new(cells: impl IntoIterator<Item = Cell>, differ: impl Fn(Cell, Cell) -> bool) -> Self {
        let mut squares = Self::default();
        for (index, cell) in cells.into_iter().enumerate() {
            squares.reach[index] = OF_SQUARE[index];
            for (earlier, &theirs) in OF_SQUARE[..index].iter().enumerate() {
                if differ(squares.cells[earlier], cell) {
                    squares.reach[earlier] |= OF_SQUARE[index];
                    squares.reach[index] |= theirs;
                }
            }
            squares.cells[index] = cell;
            squares.carries = squares.carries << FIELD | 1 << (FIELD - 1);
            squares.len += 1;
        }
        squares
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    pub fn notes(&self, mask_of: impl Fn(Cell) -> Mask) -> Notes {
        Notes(self.cells().iter().rev().fold(0, |notes, &cell| notes << FIELD | u128::from(mask_of(cell).0)))
    }

    /// Whether every square has a candidate.
    fn all_open(&self, notes: Notes) -> bool {
        (notes.0 + 0o777 * EACH_FIELD) & self.carries == self.carries
    }

    #[inline]
    fn putting(&self, notes: Notes, index: usize, digit: Digit) -> Notes {
        notes - Notes(OF_SQUARE[index] ^ (self.reach[index] & OF_DIGIT[usize::from(digit)]))
    }

    /// One way to meet the demand, with a digit in each square.
    pub fn fill(&self, notes: Notes, demand: impl Demand) -> Option<Notes> {
        self.fill_until(notes, demand, |_| true)
    }

    /// Goes through the ways to meet the demand, and returns the one at which it is told to stop.
    pub fn fill_until(&self, notes: Notes, demand: impl Demand, mut stops: impl FnMut(Notes) -> bool) -> Option<Notes> {
        self.all_open(notes).then(|| self.fill_from(0, notes, demand, &mut stops))?
    }

    fn fill_from(
        &self,
        index: usize,
        notes: Notes,
        demand: impl Demand,
        stops: &mut impl FnMut(Notes) -> bool,
    ) -> Option<Notes> {
        let mut options = (notes.get(index) & demand.options(index)).digits();
        if index + 1 >= self.len {
            return options.map(|digit| notes.fixing(index, digit)).find(|&way| stops(way));
        }
        options.find_map(|digit| {
            let rest = self.putting(notes, index, digit);
            self.all_open(rest).then(|| self.fill_from(index + 1, rest, demand.after(index, digit), stops))?
        })
    }

    /// Adds to `usable` each candidate that is part of some way to meet the demand.
    pub fn usable(&self, notes: Notes, demand: impl Demand, mut usable: Notes) -> Notes {
        if notes - usable == Notes::NONE {
            return usable;
        }
        let Some(first) = self.fill(notes, demand) else { return usable };
        usable = usable | first;
        let mut left = notes;
        while let Some((index, digit)) = (left - usable).first() {
            match self.fill(self.putting(left, index, digit), demand) {
                Some(way) => usable = usable | way,
                None => left = left - Notes::at(index, Mask::of(digit)),
            }
        }
        usable
    }
}
