//! All that moves can change.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{KeptCage, Puzzle};

use super::event::{CellChange, PositionEdit, Strike};
use super::square::Square;

/// How many cages may be kept. More could not be told apart on a board.
pub(super) const MOST_KEPT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub squares: Vec<Square>,
    pub struck: BTreeSet<Strike>,
    pub kept: Vec<KeptCage>,
}

impl Position {
    /// The position before any move.
    pub fn new(puzzle: &Puzzle) -> Self {
        let squares = puzzle.givens().iter().map(|&number| Square { number, ..Square::default() }).collect();
        Self { squares, struck: BTreeSet::new(), kept: Vec::new() }
    }

    pub(super) fn changes_towards(&self, squares: &[Square]) -> Vec<CellChange> {
        let altered = squares.iter().enumerate().filter(|&(cell, &square)| square != self.squares[cell]);
        altered.map(|(cell, &square)| CellChange { cell, square }).collect()
    }

    pub(super) fn edit_towards(&self, other: &Self) -> PositionEdit {
        PositionEdit {
            changes: self.changes_towards(&other.squares),
            strikes: self.struck.symmetric_difference(&other.struck).cloned().collect(),
            kept: (self.kept != other.kept).then(|| other.kept.clone()),
        }
    }

    /// Makes an edit, and gives the one that takes it back.
    pub(super) fn apply(&mut self, PositionEdit { mut changes, strikes, kept }: PositionEdit) -> PositionEdit {
        for strike in &strikes {
            if !self.struck.remove(strike) {
                self.struck.insert(strike.clone());
            }
        }
        // Swapping leaves the old contents in the changes.
        for change in &mut changes {
            std::mem::swap(&mut self.squares[change.cell], &mut change.square);
        }
        let kept = kept.map(|kept| std::mem::replace(&mut self.kept, kept));
        PositionEdit { changes, strikes, kept }
    }
}
