//! Hides the notes and corner marks that a number rules out, and gives them back when that number goes.
//!
//! No journal holds hidden notes. They are worked out from each move, in play and in replay alike.
//! A cell's *rivals* are the cells that cannot hold the same number.

use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};

use super::event::Event;
use super::square::{HiddenNotes, Square};
use crate::workbench;

/// Looks after the notes during one move. Each method is given the squares as the move leaves them.
pub(super) struct NoteKeeper<'a> {
    pub puzzle: &'a Puzzle,
    /// The squares before the move.
    pub before: &'a [Square],
}

impl NoteKeeper<'_> {
    /// Takes each new number out of its rivals' notes and corner marks, unless it clashes with one of them.
    pub fn tidy(&self, after: &mut [Square]) {
        for cell in self.puzzle.layout().cells() {
            let Some(digit) = after[cell].number else { continue };
            if self.before[cell].number != Some(digit) && !self.held_by_rivals(after, cell).has(digit) {
                for rival in self.puzzle.rivals(cell) {
                    after[rival].notes -= Mask::of(digit);
                    after[rival].corners -= Mask::of(digit);
                }
            }
        }
    }

    /// Writes the hidden notes that nothing rules out any more.
    pub fn bring_back(&self, after: &mut [Square]) {
        let mut is_freed = vec![false; after.len()];
        for cell in self.puzzle.layout().cells().filter(|&cell| self.frees_digits(after, cell)) {
            is_freed[cell] = true;
            for rival in self.puzzle.rivals(cell) {
                is_freed[rival] = true;
            }
        }
        if !is_freed.contains(&true) {
            return;
        }
        let allowed_before = self.allowed(self.before, &is_freed);
        let allowed_after = self.allowed(after, &is_freed);
        for cell in self.puzzle.layout().cells() {
            let Square { number: None, hidden, ruled_out, .. } = after[cell] else { continue };
            let held = self.held_by_rivals(after, cell);
            let no_longer_held = hidden.tidied - held;
            let newly_allowed = hidden.left_out & (allowed_after[cell] - allowed_before[cell]);
            after[cell].notes |= (no_longer_held | newly_allowed) - ruled_out;
            after[cell].corners |= hidden.corners - held;
        }
    }

    /// Sets each square's hidden notes, after a move that has written these cells.
    pub fn update_hidden(&self, event: &Event, written: &[Cell], after: &mut [Square]) {
        for &cell in written {
            let corners = self.hidden_corners_after(event, after, cell);
            after[cell].hidden = HiddenNotes { corners, ..self.hidden_after(event, after, cell) };
        }
        if written.iter().any(|&cell| self.loses_number(after, cell)) {
            self.forget_tidied_without_rival(after);
        }
    }

    /// What a written square hides: what it hid before and what this move has taken, less the notes that it shows.
    fn hidden_after(&self, event: &Event, after: &[Square], cell: Cell) -> HiddenNotes {
        let old = self.before[cell];
        let new = after[cell];
        if new.number.is_some() {
            // Going back to before a mistake may bring this square's notes back.
            return old.hidden;
        }
        let removed = old.notes - new.notes;
        let tidied = self.tidied_among(removed, event, after, cell);
        let are_notes_worked_out = matches!(event, Event::Edit(_));

        // A square that was wiped hides nothing, since one note that came back alone would look like its answer.
        let is_emptied_by_tidying = old.number.is_none() && tidied == removed && !are_notes_worked_out;
        if new.notes.is_empty() && !is_emptied_by_tidying {
            return HiddenNotes::default();
        }

        let mut hidden = old.hidden;
        hidden.tidied |= tidied;
        if are_notes_worked_out {
            // The app chose among the square's notes, or among all digits if it had none.
            hidden.left_out |= if old.notes.is_empty() { self.puzzle.layout().all_digits() } else { old.notes };
        }
        hidden.tidied -= new.notes;
        hidden.left_out -= new.notes;
        hidden
    }

    /// The same for corner marks, which only Tidy notes hides.
    fn hidden_corners_after(&self, event: &Event, after: &[Square], cell: Cell) -> Mask {
        let old = self.before[cell];
        let new = after[cell];
        if new.number.is_some() {
            return old.hidden.corners;
        }
        let removed = old.corners - new.corners;
        let tidied = self.tidied_among(removed, event, after, cell);
        let is_wiped = new.corners.is_empty() && (old.number.is_some() || tidied != removed);
        if is_wiped { Mask::EMPTY } else { (old.hidden.corners | tidied) - new.corners }
    }

    /// Of the notes that a move removed from a cell, those that Tidy notes took: a rival has just been given them.
    fn tidied_among(&self, removed: Mask, event: &Event, after: &[Square], cell: Cell) -> Mask {
        if removed.is_empty() {
            return Mask::EMPTY;
        }
        // When Tidy notes is turned on, it also acts on the numbers that were there already.
        let is_catching_up = matches!(event, Event::Setup(_));
        let has_new_number = |&rival: &Cell| is_catching_up || self.before[rival].number != after[rival].number;
        removed & self.puzzle.rivals(cell).filter(has_new_number).filter_map(|rival| after[rival].number).collect()
    }

    /// A note stays hidden as tidied only while a rival holds it.
    fn forget_tidied_without_rival(&self, after: &mut [Square]) {
        for (cell, before) in self.before.iter().enumerate() {
            if (before.hidden.tidied | before.hidden.corners).is_empty() {
                continue;
            }
            let held = self.held_by_rivals(after, cell);
            let square = &mut after[cell];
            square.hidden.tidied &= held;
            square.hidden.corners &= held;
            if square.is_blank() && square.hidden.tidied.is_empty() {
                square.hidden.left_out = Mask::EMPTY;
            }
        }
    }

    fn held_by_rivals(&self, squares: &[Square], cell: Cell) -> Mask {
        self.puzzle.rivals(cell).filter_map(|rival| squares[rival].number).collect()
    }

    fn loses_number(&self, after: &[Square], cell: Cell) -> bool {
        let number = self.before[cell].number;
        number.is_some() && number != after[cell].number
    }

    /// Whether the change to this cell may allow digits that were not allowed before.
    fn frees_digits(&self, after: &[Square], cell: Cell) -> bool {
        // A number that clashes with a rival opens combinations of its cage that the rival had closed.
        let newly_clashes = self.before[cell].number.is_none()
            && after[cell].number.is_some_and(|digit| self.held_by_rivals(after, cell).has(digit));
        self.loses_number(after, cell) || newly_clashes
    }

    /// What the numbers allow in each square. Targets are slow to work out, so only those of cages with a freed
    /// square count.
    fn allowed(&self, squares: &[Square], is_freed: &[bool]) -> Vec<Mask> {
        let layout = self.puzzle.layout();
        let numbers: Vec<Option<Digit>> = squares.iter().map(|square| square.number).collect();
        let mut allowed: Vec<Mask> =
            layout.cells().map(|cell| layout.all_digits() - self.held_by_rivals(squares, cell)).collect();
        for cage in self.puzzle.all_cages() {
            let has_left_out = cage.cells.iter().any(|&cell| !self.before[cell].hidden.left_out.is_empty());
            if has_left_out && cage.cells.iter().any(|&cell| is_freed[cell]) {
                let usable = workbench::usable_digits(self.puzzle, cage, &numbers);
                for &cell in &cage.cells {
                    allowed[cell] &= usable;
                }
            }
        }
        allowed
    }
}
