use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::PuzzleError;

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

    /// Counted from 0.
    pub fn row(self) -> usize {
        self.row
    }

    /// Counted from 0.
    pub fn column(self) -> usize {
        self.column
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Place {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        let index = |digits: &str| usize::from(digits.parse::<u8>().ok()?).checked_sub(1);
        let parse = || {
            let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(index(row)?, index(column)?))
        };
        parse().ok_or_else(|| PuzzleError::NotASquare(name.chars().take(20).collect()))
    }
}

impl TryFrom<String> for Place {
    type Error = PuzzleError;

    fn try_from(name: String) -> Result<Self, PuzzleError> {
        name.parse()
    }
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        place.to_string()
    }
}
