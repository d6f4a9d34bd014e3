use std::ops::Deref;

use smallvec::SmallVec;

use crate::puzzle::{Cell, Mask};

/// The candidates that some cells lose. Each cell comes once, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Eliminations(SmallVec<[(Cell, Mask); 8]>);

impl Eliminations {
    pub fn single(cell: Cell, mask: Mask) -> Self {
        Self::from_iter([(cell, mask)])
    }

    pub fn add(&mut self, cell: Cell, mask: Mask) {
        match self.0.binary_search_by_key(&cell, |&(cell, _)| cell) {
            Ok(at) => self.0[at].1 |= mask,
            Err(_) if mask.is_empty() => {}
            Err(at) => self.0.insert(at, (cell, mask)),
        }
    }

    /// The digits that one cell loses.
    pub fn of(&self, cell: Cell) -> Mask {
        self.pairs().find(|&(own, _)| own == cell).map_or(Mask::EMPTY, |(_, digits)| digits)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.pairs().map(|(cell, mask)| (cell, mask - other.of(cell))).collect()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Cell, Mask)> + Clone {
        self.0.iter().copied()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.pairs().map(|(cell, _)| cell)
    }

    /// Every digit that any of the cells loses.
    pub fn digits(&self) -> Mask {
        self.pairs().fold(Mask::EMPTY, |all, (_, digits)| all | digits)
    }
}

impl Deref for Eliminations {
    type Target = [(Cell, Mask)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Extend<(Cell, Mask)> for Eliminations {
    fn extend<I: IntoIterator<Item = (Cell, Mask)>>(&mut self, eliminations: I) {
        for (cell, mask) in eliminations {
            self.add(cell, mask);
        }
    }
}

impl FromIterator<(Cell, Mask)> for Eliminations {
    fn from_iter<I: IntoIterator<Item = (Cell, Mask)>>(eliminations: I) -> Self {
        let mut all = Self::default();
        all.extend(eliminations);
        all
    }
}
