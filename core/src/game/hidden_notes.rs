//! Notes that the app keeps off the tray because of a number, and gives back when that number goes.
//!
//! No journal holds them. They are worked out from each move, in play and in replay alike.

use calcudoku_engine::puzzle::{Cell, Digit, Mask};

use super::{Event, Game, Square};
use crate::workbench;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HiddenNotes {
    /// Taken away by Tidy notes. A rival of the square holds each of them.
    tidied: Mask,
    /// Not written when the app worked out the square's notes.
    left_out: Mask,
}

impl HiddenNotes {
    pub(super) fn has(self, digit: Digit) -> bool {
        (self.tidied | self.left_out).has(digit)
    }
}

impl Game {
    fn held_by_rivals(&self, squares: &[Square], cell: Cell) -> Mask {
        self.puzzle.rivals(cell).filter_map(|rival| squares[rival].number).collect()
    }

    /// A new number leaves the notes of its rivals, unless it clashes with one of them.
    pub(super) fn tidy_notes(&self, before: &[Square], squares: &mut [Square]) {
        for (cell, before) in before.iter().enumerate() {
            let Some(digit) = squares[cell].number.filter(|&digit| before.number != Some(digit)) else { continue };
            if !self.held_by_rivals(squares, cell).has(digit) {
                for rival in self.puzzle.rivals(cell) {
                    squares[rival].notes -= Mask::of(digit);
                }
            }
        }
    }

    /// Writes the hidden notes that nothing rules out any more.
    pub(super) fn bring_back_notes(&self, next: &mut [Square]) {
        let mut is_freed = vec![false; next.len()];
        // A number that clashes opens combinations of its cage that its twin had closed.
        let newly_clashes = |cell: Cell| {
            let new = next[cell].number.filter(|_| self.squares()[cell].number.is_none());
            new.is_some_and(|digit| self.held_by_rivals(next, cell).has(digit))
        };
        for cell in self.puzzle.layout().cells().filter(|&cell| self.loses_number(next, cell) || newly_clashes(cell)) {
            for freed in self.puzzle.rivals(cell).chain([cell]) {
                is_freed[freed] = true;
            }
        }
        if !is_freed.contains(&true) {
            return;
        }
        let (allowed_before, allowed) = (self.allowed(self.squares(), &is_freed), self.allowed(next, &is_freed));
        for cell in self.puzzle.layout().cells() {
            let Square { number: None, hidden, ruled_out, .. } = next[cell] else { continue };
            let tidied = hidden.tidied - self.held_by_rivals(next, cell);
            let left_out = hidden.left_out & (allowed[cell] - allowed_before[cell]);
            next[cell].notes |= (tidied | left_out) - ruled_out;
        }
    }

    fn loses_number(&self, next: &[Square], cell: Cell) -> bool {
        let number = self.squares()[cell].number;
        number.is_some() && number != next[cell].number
    }

    /// What the numbers allow in each square. Targets are slow to work out, so only those of cages with a freed
    /// square count.
    fn allowed(&self, squares: &[Square], is_freed: &[bool]) -> Vec<Mask> {
        let layout = self.puzzle.layout();
        let numbers: Vec<Option<Digit>> = squares.iter().map(|square| square.number).collect();
        let mut allowed: Vec<Mask> =
            layout.cells().map(|cell| layout.all_digits() - self.held_by_rivals(squares, cell)).collect();
        for cage in self.puzzle.all_cages() {
            let has_left_out = cage.cells.iter().any(|&cell| !self.squares()[cell].hidden.left_out.is_empty());
            if has_left_out && cage.cells.iter().any(|&cell| is_freed[cell]) {
                let usable = workbench::usable_digits(&self.puzzle, cage, &numbers);
                for &cell in &cage.cells {
                    allowed[cell] &= usable;
                }
            }
        }
        allowed
    }

    /// Works out what is hidden after a move that has written these squares of `next`.
    pub(super) fn track_hidden_notes(&self, event: &Event, written: &[Cell], next: &mut [Square]) {
        for &cell in written {
            next[cell].hidden = self.hidden_after(event, next, cell);
        }
        if written.iter().any(|&cell| self.loses_number(next, cell)) {
            for cell in self.puzzle.layout().cells().filter(|&cell| !self.squares()[cell].hidden.tidied.is_empty()) {
                let held = self.held_by_rivals(next, cell);
                let square = &mut next[cell];
                square.hidden.tidied &= held;
                if square.writing() == (None, Mask::EMPTY) && square.hidden.tidied.is_empty() {
                    square.hidden = HiddenNotes::default();
                }
            }
        }
    }

    fn hidden_after(&self, event: &Event, next: &[Square], cell: Cell) -> HiddenNotes {
        let (old, new) = (self.squares()[cell], next[cell]);
        if new.number.is_some() {
            // Going back to before a mistake may bring this square's notes back.
            return old.hidden;
        }
        let lost = old.notes - new.notes;
        // Tidy notes catches up with the numbers that were there before it was turned on.
        let is_new =
            |&rival: &Cell| matches!(event, Event::Setup(_)) || self.squares()[rival].number != next[rival].number;
        let tidied = match lost {
            Mask::EMPTY => Mask::EMPTY,
            _ => lost & self.puzzle.rivals(cell).filter(is_new).filter_map(|rival| next[rival].number).collect(),
        };
        let is_worked_out = matches!(event, Event::Edit(_));
        if new.notes.is_empty() && (old.number.is_some() || tidied != lost || is_worked_out) {
            // One note alone in a square that was wiped would look like its answer.
            return HiddenNotes::default();
        }
        let left_out = match old.notes {
            _ if !is_worked_out => Mask::EMPTY,
            Mask::EMPTY => self.puzzle.layout().all_digits(),
            notes => notes,
        };
        HiddenNotes {
            tidied: (old.hidden.tidied | tidied) - new.notes,
            left_out: (old.hidden.left_out | left_out) - new.notes,
        }
    }
}
