//! The marks that Check leaves, and how long they last.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cell, Digit, Mask};

use super::square::Square;

#[derive(Clone, Debug, Default)]
pub(super) struct CheckMarks {
    pub shown: BTreeSet<Cell>,
    /// Every cell that Check has ever marked, with its number and notes at the time.
    ever_marked: BTreeSet<(Cell, (Option<Digit>, Mask))>,
}

/// How a square came to change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChangedBy {
    NewMove,
    /// Undo, Redo or a return to the checkpoint.
    History,
}

impl CheckMarks {
    pub fn set(&mut self, cells: &[Cell], squares: &[Square]) {
        self.shown = cells.iter().copied().collect();
        self.ever_marked.extend(cells.iter().map(|&cell| (cell, squares[cell].writing())));
    }

    /// Called when a square's number or notes have changed. Undo and Redo bring a mark back with what it marked.
    /// Writing the same again by hand does not, so that it gives nothing away.
    pub fn update(&mut self, cell: Cell, square: Square, changed_by: ChangedBy) {
        if changed_by == ChangedBy::History && self.ever_marked.contains(&(cell, square.writing())) {
            self.shown.insert(cell);
        } else {
            self.shown.remove(&cell);
        }
    }
}
