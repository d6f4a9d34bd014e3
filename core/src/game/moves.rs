//! The moves that a player can make, and the assists that add to them.

use std::collections::BTreeSet;

use calcudoku_engine::draw::Colour;
use calcudoku_engine::logic;
use calcudoku_engine::puzzle::{Cell, Digit, Mask};

use super::assist::{Assist, Assists};
use super::event::{CellChange, Event, PositionEdit, Strike};
use super::hidden_notes::NoteKeeper;
use super::position::Position;
use super::square::{HiddenNotes, Square};
use super::state::Game;
use crate::workbench;

/// The house that already holds a number, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub house: usize,
    pub holder: Cell,
}

impl Game {
    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens()[cell].is_some()
    }

    /// Why this number would not be taken.
    pub fn refusal(&self, cell: Cell, digit: Digit, assists: &Assists) -> Option<Refusal> {
        if assists.contains(&Assist::AllowClashes) { None } else { self.repeat_in_house(self.squares(), cell, digit) }
    }

    pub fn enter(&mut self, cell: Cell, digit: Digit, assists: &Assists) -> Result<(), Refusal> {
        if self.is_given(cell) || self.squares()[cell].number == Some(digit) {
            return Ok(());
        }
        if let Some(refusal) = self.refusal(cell, digit, assists) {
            self.record(Event::Refusal);
            return Err(refusal);
        }
        self.play(assists, |squares| squares[cell].fill(digit));
        Ok(())
    }

    /// Fills several squares as one move. Nothing changes unless all are empty and would take theirs.
    pub fn enter_all(&mut self, numbers: &[(Cell, Digit)]) {
        let assists = &Assists::new();
        let takes = |&(cell, digit): &(Cell, Digit)| {
            self.squares()[cell].number.is_none() && self.refusal(cell, digit, assists).is_none()
        };
        if !numbers.iter().all(takes) {
            return;
        }
        self.play(assists, |squares| {
            for &(cell, digit) in numbers {
                squares[cell].fill(digit);
            }
        });
    }

    pub fn toggle_note(&mut self, cells: &[Cell], digit: Digit, assists: &Assists) {
        self.toggle(cells, digit, assists, |square| &mut square.notes);
    }

    pub fn toggle_corner(&mut self, cells: &[Cell], digit: Digit, assists: &Assists) {
        self.toggle(cells, digit, assists, |square| &mut square.corners);
    }

    /// Adds a digit to the marks of all of these squares that are empty, unless all have it: then they lose it.
    fn toggle(&mut self, cells: &[Cell], digit: Digit, assists: &Assists, marks_of: fn(&mut Square) -> &mut Mask) {
        let empty: Vec<Cell> = cells.iter().copied().filter(|&cell| self.squares()[cell].number.is_none()).collect();
        self.play(assists, |squares| {
            let all_have_it = empty.iter().all(|&cell| marks_of(&mut squares[cell]).has(digit));
            for cell in empty {
                let marks = marks_of(&mut squares[cell]);
                *marks = if all_have_it { *marks - Mask::of(digit) } else { *marks | Mask::of(digit) };
            }
        });
    }

    /// Empties each square's number, or else its notes. Corner marks go once none of the squares has either.
    pub fn erase(&mut self, cells: &[Cell], assists: &Assists) {
        let open: Vec<Cell> = cells.iter().copied().filter(|&cell| !self.is_given(cell)).collect();
        if open.iter().all(|&cell| self.squares()[cell].is_blank()) {
            return self.erase_corners(&open, assists);
        }
        self.play(assists, |squares| {
            for cell in open {
                let square = &mut squares[cell];
                let corners = if square.corners.is_empty() { Mask::EMPTY } else { square.hidden.corners };
                square.hidden = HiddenNotes { corners, ..HiddenNotes::default() };
                square.number = None;
                square.notes = Mask::EMPTY;
            }
        });
    }

    pub fn erase_corners(&mut self, cells: &[Cell], assists: &Assists) {
        self.play(assists, |squares| {
            for &cell in cells {
                squares[cell].corners = Mask::EMPTY;
            }
        });
    }

    pub fn colour(&mut self, cells: &[Cell], colour: Option<Colour>) {
        self.play(&Assists::new(), |squares| {
            for &cell in cells {
                squares[cell].colour = colour;
            }
        });
    }

    pub fn toggle_strike(&mut self, strike: Strike) {
        self.record(Event::Edit(PositionEdit { strikes: vec![strike], ..PositionEdit::default() }));
    }

    /// Writes notes that the app has worked out from the numbers on the board.
    pub fn write_notes(&mut self, notes: &[(Cell, Mask)], assists: &Assists) {
        let write = |squares: &mut [Square]| {
            for &(cell, notes) in notes {
                squares[cell].notes = notes;
            }
        };
        if let Some(changes) = self.changes(assists, write) {
            self.record(Event::Edit(PositionEdit { changes, ..PositionEdit::default() }));
        }
    }

    pub fn can_clear(&self, assists: &Assists) -> bool {
        let is_written = self.squares().iter().map(|square| square.visible()).ne(self.cleared(assists).squares);
        (is_written || !self.position.struck.is_empty() || !self.kept().is_empty()) && !self.is_solved()
    }

    /// The eliminations that hints made go too, since nothing on the board would show it.
    pub fn clear(&mut self, assists: &Assists) {
        if self.can_clear(assists) {
            self.record(Event::Edit(self.position.edit_towards(&self.cleared(assists))));
        }
    }

    /// The position in which the game would be opened anew.
    fn cleared(&self, assists: &Assists) -> Position {
        let mut position = Position::new(&self.puzzle);
        if assists.contains(&Assist::FillSingles) {
            self.fill_singles_in(&mut position.squares);
        }
        position
    }

    /// Gives every empty square without notes the numbers that its houses and its cage's target still allow.
    pub fn fill_notes(&mut self, assists: &Assists) {
        let numbers = self.numbers();
        let mut candidates = logic::candidates(&self.puzzle, &numbers, &self.ruled_out());
        for cage in self.puzzle.all_cages() {
            let usable = workbench::usable_digits(&self.puzzle, cage, &numbers);
            // After a wrong number nothing may make the target, and then the houses alone decide.
            for &cell in &cage.cells {
                let both = candidates[cell] & usable;
                if !both.is_empty() {
                    candidates[cell] = both;
                }
            }
        }
        let is_blank = |&(cell, _): &(Cell, Mask)| self.squares()[cell].is_blank();
        let notes: Vec<(Cell, Mask)> = candidates.into_iter().enumerate().filter(is_blank).collect();
        self.write_notes(&notes, assists);
    }

    /// Does what Tidy notes and Finish from notes would have done by now, as one move.
    pub fn catch_up(&mut self, assists: &Assists) {
        let mut next = self.squares().to_vec();
        if assists.contains(&Assist::TidyNotes) {
            // Compared with an empty board, every number is new.
            let empty = vec![Square::default(); next.len()];
            NoteKeeper { puzzle: &self.puzzle, before: &empty }.tidy(&mut next);
        }
        if assists.contains(&Assist::Finish) {
            next = self.finished_from_notes(&next).unwrap_or(next);
        }
        if let Some(changes) = self.changes(assists, |squares| squares.copy_from_slice(&next)) {
            self.record(Event::Setup(changes));
        }
    }

    /// Fills the cages of one square. The player did not make this move, so it does not start the clock.
    pub fn fill_singles(&mut self, assists: &Assists) {
        if let Some(changes) = self.changes(assists, |squares| self.fill_singles_in(squares)) {
            self.record(Event::Setup(changes));
        }
    }

    fn fill_singles_in(&self, squares: &mut [Square]) {
        for cell in self.puzzle.cages().iter().filter(|cage| cage.is_single()).map(|cage| cage.cells[0]) {
            if squares[cell].number.is_none() && self.repeat_in_house(squares, cell, self.answer[cell]).is_none() {
                squares[cell].fill(self.answer[cell]);
            }
        }
    }

    /// The squares whose number is also elsewhere in one of their houses, or a forbidden chess move away.
    pub fn clashes(&self) -> Vec<Cell> {
        // Two right numbers never clash, so only the wrong ones need a look.
        let layout = self.puzzle.layout();
        let mut clashing = BTreeSet::new();
        for cell in layout.cells().filter(|&cell| self.is_wrong(cell)) {
            for &peer in layout.peers(cell) {
                if self.squares()[peer].number == self.squares()[cell].number {
                    clashing.extend([cell, peer]);
                }
            }
        }
        clashing.into_iter().collect()
    }

    pub(super) fn ruled_out(&self) -> Vec<Mask> {
        self.squares().iter().map(|square| square.ruled_out).collect()
    }

    fn repeat_in_house(&self, squares: &[Square], cell: Cell, digit: Digit) -> Option<Refusal> {
        let layout = self.puzzle.layout();
        layout.houses_of(cell).iter().find_map(|&house| {
            let holds = |&&other: &&Cell| other != cell && squares[other].number == Some(digit);
            layout.houses()[house].cells.iter().find(holds).map(|&holder| Refusal { house, holder })
        })
    }

    /// Makes one move of an edit and all that the assists add to it, so one Undo takes back all that it did.
    fn play(&mut self, assists: &Assists, edit: impl FnOnce(&mut [Square])) {
        if let Some(changes) = self.changes(assists, edit) {
            self.record(Event::Move(changes));
        }
    }

    /// What an edit changes, with all that the assists add to it. None if it changes nothing.
    pub(super) fn changes(&self, assists: &Assists, edit: impl FnOnce(&mut [Square])) -> Option<Vec<CellChange>> {
        let mut next = self.squares().to_vec();
        edit(&mut next);
        // A change to the hidden notes alone is no move.
        if next.iter().zip(self.squares()).all(|(new, old)| Square { hidden: old.hidden, ..*new } == *old) {
            return None;
        }
        self.note_keeper().bring_back(&mut next);
        if assists.contains(&Assist::TidyNotes) {
            self.note_keeper().tidy(&mut next);
        }
        if assists.contains(&Assist::Finish) {
            next = self.finished_from_notes(&next).unwrap_or(next);
        }
        Some(self.position.changes_towards(&next))
    }

    /// The board with each lone note as a number, if every empty square has one and none would be refused.
    fn finished_from_notes(&self, squares: &[Square]) -> Option<Vec<Square>> {
        // Notes that a wrong number has thinned out would make several mistakes of one.
        if !self.is_sound(squares) {
            return None;
        }
        let mut finished = squares.to_vec();
        for (cell, square) in squares.iter().enumerate().filter(|(_, square)| square.number.is_none()) {
            let digit =
                square.notes.single().filter(|&digit| self.repeat_in_house(&finished, cell, digit).is_none())?;
            finished[cell].fill(digit);
        }
        Some(finished)
    }
}
