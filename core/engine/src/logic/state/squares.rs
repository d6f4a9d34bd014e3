//! Tries numbers in a handful of squares. Cages, arrows and the squares left over from a total all use it.

use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::{Cell, Combination, Digit, MAX_WIDTH, Mask};

pub const MAX_SQUARES: usize = 9;
/// The bits of one square: its candidates, and one for a carry.
const FIELD: usize = MAX_WIDTH + 1;
const _: () = assert!(FIELD * MAX_SQUARES < u128::BITS as usize);

const CANDIDATES: u128 = (1 << MAX_WIDTH) - 1;
/// The lowest bit of every field. Multiplying a mask by it copies the mask into each.
const EACH_FIELD: u128 = ((1 << (FIELD * MAX_SQUARES)) - 1) / ((1 << FIELD) - 1);
/// Every candidate of one square, and one candidate of every square. Looking them up is quicker than shifting.
const OF_SQUARE: [u128; MAX_SQUARES] = shifted(CANDIDATES, FIELD);
const OF_DIGIT: [u128; MAX_WIDTH] = shifted(EACH_FIELD, 1);

const fn shifted<const COUNT: usize>(bits: u128, step: usize) -> [u128; COUNT] {
    let (mut all, mut index) = ([0; COUNT], 0);
    while index < COUNT {
        all[index] = bits << (index * step);
        index += 1;
    }
    all
}

/// The candidates of each of some [`Squares`], side by side so that one operation treats them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed(u128);

impl Packed {
    pub const NONE: Self = Self(0);

    pub fn at(index: usize, mask: Mask) -> Self {
        Self(u128::from(mask.0) << (index * FIELD))
    }

    pub fn everywhere(mask: Mask) -> Self {
        Self(u128::from(mask.0) * EACH_FIELD)
    }

    pub fn get(self, index: usize) -> Mask {
        Mask((self.0 >> (index * FIELD) & CANDIDATES) as u16)
    }

    /// The digits that any of the squares has.
    #[inline]
    pub fn digits(self) -> Mask {
        // Each fold lays the upper squares over the lower ones.
        Self([8, 4, 2, 1].into_iter().fold(self.0, |all, squares| all | all >> (squares * FIELD))).get(0)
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

impl BitAnd for Packed {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Packed {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Packed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// What is still asked of the squares that a trial has not reached. They are filled in order.
pub trait Demand: Copy {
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
pub struct Squares {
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

    /// For each square, the positions of those that must differ from it, where a [`Packed`] has its candidates.
    pub fn differing(&self) -> Packed {
        let lowest_bits = self.reach[..self.len].iter().map(|reach| reach & EACH_FIELD);
        Packed(lowest_bits.enumerate().fold(0, |all, (index, squares)| all | squares << index))
    }

    pub fn notes(&self, mask_of: impl Fn(Cell) -> Mask) -> Packed {
        Packed(self.cells().iter().rev().fold(0, |notes, &cell| notes << FIELD | u128::from(mask_of(cell).0)))
    }

    pub fn each_with(&self, mask: Mask) -> Packed {
        Packed(u128::from(mask.0) * (self.carries >> (FIELD - 1)))
    }

    /// Whether every square has a candidate. Adding a full mask to a field carries unless the field is empty.
    fn all_open(&self, notes: Packed) -> bool {
        (notes.0 + CANDIDATES * EACH_FIELD) & self.carries == self.carries
    }

    /// With one square narrowed to one digit, which the squares that must differ from it lose.
    #[inline]
    fn putting(&self, notes: Packed, index: usize, digit: Digit) -> Packed {
        notes - Packed(OF_SQUARE[index] ^ (self.reach[index] & OF_DIGIT[usize::from(digit)]))
    }

    /// One way to meet the demand, with a digit in each square.
    pub fn fill(&self, notes: Packed, demand: impl Demand) -> Option<Packed> {
        self.fill_until(notes, demand, |_| true)
    }

    /// Goes through the ways to meet the demand, and returns the one at which it is told to stop.
    pub fn fill_until(
        &self,
        notes: Packed,
        demand: impl Demand,
        mut stops: impl FnMut(Packed) -> bool,
    ) -> Option<Packed> {
        self.all_open(notes).then(|| self.fill_from(0, notes, demand, &mut stops))?
    }

    fn fill_from(
        &self,
        index: usize,
        notes: Packed,
        demand: impl Demand,
        stops: &mut impl FnMut(Packed) -> bool,
    ) -> Option<Packed> {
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
    pub fn usable(&self, notes: Packed, demand: impl Demand, mut usable: Packed) -> Packed {
        if notes - usable == Packed::NONE {
            return usable;
        }
        let Some(first) = self.fill(notes, demand) else { return usable };
        usable = usable | first;
        let mut left = notes;
        while let Some((index, digit)) = (left - usable).first() {
            match self.fill(self.putting(left, index, digit), demand) {
                Some(way) => usable = usable | way,
                None => left = left - Packed::at(index, Mask::of(digit)),
            }
        }
        usable
    }
}
