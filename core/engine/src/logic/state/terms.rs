//! The parts of a total.

use std::ops::{Add, Sub};

use crate::puzzle::Cell;

/// A cell that counts towards a total, or against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SignedCell {
    pub cell: Cell,
    /// 1 or −1.
    pub sign: i64,
}

impl SignedCell {
    pub fn added(cell: Cell) -> Self {
        Self { cell, sign: 1 }
    }

    pub fn subtracted(cell: Cell) -> Self {
        Self { cell, sign: -1 }
    }

    pub fn is_added(self) -> bool {
        self.sign > 0
    }
}

/// A cage that counts towards a total by a known amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CountedCage {
    pub cage: usize,
    pub amount: i64,
}

/// The least and the most that some cells can come to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Interval {
    pub least: i64,
    pub most: i64,
}

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }
}

/// Takes back an interval that was added.
impl Sub for Interval {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { least: self.least - other.least, most: self.most - other.most }
    }
}
