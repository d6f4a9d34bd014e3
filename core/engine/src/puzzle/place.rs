//! The two ways to say which square is meant.

use serde::{Deserialize, Serialize};

/// A square's index in reading order.
pub type Cell = usize;

/// A square's row and column, counted from 0. It is written from 1, as `r1c1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The square in this row and column, counted from 0.
    pub const fn at(row: u8, column: u8) -> Self {
        Self::new(row as usize, column as usize)
    }

    /// Its row, counted from 0.
    pub fn row(self) -> usize {
        self.row
    }

    /// Its column, counted from 0.
    pub fn column(self) -> usize {
        self.column
    }
}
