//! A cage of the player's own.

use calcudoku_engine::puzzle::Cell;
use serde::{Deserialize, Serialize};

/// Far more than the squares of any board add up to.
const LARGEST_TOTAL: i64 = 99_999;

/// The numbers of `cells`, less those of `subtracted`, make `total`. Journals and the record store it as it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct KeptCage {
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

    pub(super) fn has_squares_of(&self, other: &Self) -> bool {
        let sides = (&self.cells, &self.subtracted);
        sides == (&other.cells, &other.subtracted) || sides == (&other.subtracted, &other.cells)
    }

    /// A stored cage may come from a damaged or edited file, so it is checked against the board.
    pub(super) fn fits(&self, cell_count: usize) -> bool {
        let is_in_order = |cells: &[Cell]| cells.is_sorted_by(|one, next| one < next);
        !self.cells.is_empty()
            && is_in_order(&self.cells)
            && is_in_order(&self.subtracted)
            && self.all_cells().all(|cell| cell < cell_count)
            && !self.subtracted.iter().any(|cell| self.cells.contains(cell))
            && (-LARGEST_TOTAL..=LARGEST_TOTAL).contains(&self.total)
    }
}
