//! All that moves can change.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::Puzzle;

use super::event::{CellChange, PositionEdit, Strike};
use super::square::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub squares: Vec<Square>,
    pub struck: BTreeSet<Strike>,
}

impl Position {
    /// The position before any move.
    pub fn new(puzzle: &Puzzle) -> Self {
        let squares = puzzle.givens().iter().map(|&number| Square { number, ..Square::default() }).collect();
        Self { squares, struck: BTreeSet::new() }
    }

    pub(super) fn changes_towards(&self, squares: &[Square]) -> Vec<CellChange> {
        let altered = squares.iter().enumerate().filter(|&(cell, &square)| square != self.squares[cell]);
        altered.map(|(cell, &square)| CellChange { cell, square }).collect()
    }

    pub(super) fn edit_towards(&self, other: &Self) -> PositionEdit {
        PositionEdit {
            changes: self.changes_towards(&other.squares),
            strikes: self.struck.symmetric_difference(&other.struck).cloned().collect(),
        }
    }

    /// Makes an edit, and gives the one that takes it back.
    pub(super) fn apply(&mut self, PositionEdit { mut changes, strikes }: PositionEdit) -> PositionEdit {
        for strike in &strikes {
            if !self.struck.remove(strike) {
                self.struck.insert(strike.clone());
            }
        }
        // Swapping leaves the old contents in the changes.
        for change in &mut changes {
            std::mem::swap(&mut self.squares[change.cell], &mut change.square);
        }
        PositionEdit { changes, strikes }
    }
}
