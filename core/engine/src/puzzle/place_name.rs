//! Reads and writes a square's name, such as `r1c1`.

use std::fmt;
use std::str::FromStr;

use super::error::PuzzleError;
use super::place::Place;

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Place {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        parse(name).ok_or_else(|| PuzzleError::NotASquare(name.chars().take(20).collect()))
    }
}

fn parse(name: &str) -> Option<Place> {
    let index = |figures: &str| usize::from(figures.parse::<u8>().ok()?).checked_sub(1);
    let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some(Place::new(index(row)?, index(column)?))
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
