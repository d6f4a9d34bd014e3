use std::ops::Deref;

use smallvec::SmallVec;

use crate::puzzle::{Cell, Mask};

/// The candidates that some squares lose. Each square comes once, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Losses(SmallVec<[(Cell, Mask); 8]>);

impl Losses {
    pub fn add(&mut self, cell: Cell, mask: Mask) {
        match self.0.binary_search_by_key(&cell, |loss| loss.0) {
            Ok(at) => self.0[at].1 |= mask,
            Err(_) if mask.is_empty() => {}
            Err(at) => self.0.insert(at, (cell, mask)),
        }
    }

    pub fn of(&self, cell: Cell) -> Mask {
        self.0.iter().find(|loss| loss.0 == cell).map_or(Mask::EMPTY, |loss| loss.1)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.pairs().map(|(cell, mask)| (cell, mask - other.of(cell))).collect()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Cell, Mask)> + Clone {
        self.0.iter().copied()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.pairs().map(|loss| loss.0)
    }

    /// Every digit that any of them loses.
    pub fn digits(&self) -> Mask {
        self.pairs().fold(Mask::EMPTY, |all, loss| all | loss.1)
    }
}

impl Deref for Losses {
    type Target = [(Cell, Mask)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Extend<(Cell, Mask)> for Losses {
    fn extend<I: IntoIterator<Item = (Cell, Mask)>>(&mut self, losses: I) {
        losses.into_iter().for_each(|(cell, mask)| self.add(cell, mask));
    }
}

impl FromIterator<(Cell, Mask)> for Losses {
    fn from_iter<I: IntoIterator<Item = (Cell, Mask)>>(losses: I) -> Self {
        let mut all = Self::default();
        all.extend(losses);
        all
    }
}
