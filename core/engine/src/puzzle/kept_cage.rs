//! A cage of the player's own.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::mask::Digit;
use super::place::Cell;
use super::status::Status;

/// Far more than the squares of any board add up to.
const LARGEST_TOTAL: i64 = 99_999;

/// The numbers of `cells`, less those of `subtracted`, make `total`. Journals and the record store it as it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeptCage {
    /// In reading order, and never empty.
    pub cells: Vec<Cell>,
    /// In reading order. Only a difference has any.
    pub subtracted: Vec<Cell>,
    pub total: i64,
}

impl KeptCage {
    /// A difference is turned round if that makes its total positive, so that one fact has one form.
    pub fn new(mut cells: Vec<Cell>, mut subtracted: Vec<Cell>, total: i64) -> Self {
        cells.sort_unstable();
        subtracted.sort_unstable();
        let is_backwards = !subtracted.is_empty() && (total < 0 || (total == 0 && subtracted < cells));
        if is_backwards || cells.is_empty() {
            Self { cells: subtracted, subtracted: cells, total: -total }
        } else {
            Self { cells, subtracted, total }
        }
    }

    /// The squares that are added, then those that are subtracted.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().chain(&self.subtracted).copied()
    }

    /// It is judged only once it is full.
    pub fn status(&self, layout: &Layout, numbers: &[Option<Digit>]) -> Status {
        let value = |&cell: &Cell| Some(i64::from(layout.value(numbers[cell]?)));
        let sum = |cells: &[Cell]| cells.iter().map(value).sum::<Option<i64>>();
        match sum(&self.cells).zip(sum(&self.subtracted)) {
            None => Status::Plain,
            Some((added, subtracted)) if added - subtracted == self.total => Status::Green,
            Some(_) => Status::Red,
        }
    }

    pub fn has_squares_of(&self, other: &Self) -> bool {
        let sides = (&self.cells, &self.subtracted);
        sides == (&other.cells, &other.subtracted) || sides == (&other.subtracted, &other.cells)
    }

    /// A stored cage may come from a damaged or edited file, so it is checked against the board.
    pub fn fits(&self, cell_count: usize) -> bool {
        let is_in_order = |cells: &[Cell]| cells.is_sorted_by(|one, next| one < next);
        !self.cells.is_empty()
            && is_in_order(&self.cells)
            && is_in_order(&self.subtracted)
            && self.all_cells().all(|cell| cell < cell_count)
            && !self.subtracted.iter().any(|cell| self.cells.contains(cell))
            && (-LARGEST_TOTAL..=LARGEST_TOTAL).contains(&self.total)
    }
}
