//! All that moves can change.

use std::collections::BTreeSet;

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Digit, Mask, Puzzle};

use super::HiddenNotes;
use super::event::{Change, Edit, Strike};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub number: Option<Digit>,
    pub notes: Mask,
    /// What applied hints have proved that it cannot hold.
    pub ruled_out: Mask,
    pub colour: Option<Colour>,
    pub hidden: HiddenNotes,
}

impl Square {
    pub(super) fn fill(&mut self, digit: Digit) {
        (self.number, self.notes) = (Some(digit), Mask::EMPTY);
    }

    /// The part of it that shows.
    pub(super) fn visible(self) -> Self {
        Self { ruled_out: Mask::EMPTY, hidden: HiddenNotes::default(), ..self }
    }

    /// The part of it that Check looks at.
    pub(super) fn writing(self) -> (Option<Digit>, Mask) {
        (self.number, self.notes)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub squares: Vec<Square>,
    pub struck: BTreeSet<Strike>,
}

impl Position {
    /// Before any move.
    pub fn new(puzzle: &Puzzle) -> Self {
        let squares = puzzle.givens().iter().map(|&number| Square { number, ..Square::default() }).collect();
        Self { squares, struck: BTreeSet::new() }
    }

    pub(super) fn changes_towards(&self, squares: &[Square]) -> Vec<Change> {
        let altered = squares.iter().enumerate().filter(|&(cell, &square)| square != self.squares[cell]);
        altered.map(|(cell, &square)| Change::new(cell, square)).collect()
    }

    pub(super) fn edit_towards(&self, other: &Self) -> Edit {
        Edit {
            changes: self.changes_towards(&other.squares),
            strikes: self.struck.symmetric_difference(&other.struck).cloned().collect(),
        }
    }

    /// Gives the edit that takes this one back.
    pub(super) fn apply(&mut self, Edit { changes, strikes }: Edit) -> Edit {
        for strike in &strikes {
            if !self.struck.remove(strike) {
                self.struck.insert(strike.clone());
            }
        }
        let swap = |change: Change| {
            let (cell, square) = change.parts();
            Change::new(cell, std::mem::replace(&mut self.squares[cell], square))
        };
        Edit { changes: changes.into_iter().map(swap).collect(), strikes }
    }
}
