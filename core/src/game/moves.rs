//! The moves that a player can make, and the assists that add to them.

use std::collections::BTreeSet;

use calcudoku_engine::draw::Colour;
use calcudoku_engine::logic;
use calcudoku_engine::puzzle::{Cell, Digit, Mask};
use serde::{Deserialize, Serialize};

use super::{Change, Edit, Event, Game, HiddenNotes, Position, Square, Strike};
use crate::workbench;

/// A departure from the plain rules. Each is off until the player turns it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Assist {
    TidyNotes,
    FillNotes,
    FillSingles,
    Finish,
    /// Stored only by versions in which it listed a cage's combinations. See `Preferences::workbench`.
    #[serde(rename = "combinations")]
    Workbench,
    EqualNumbers,
    NumberFirst,
    HideClock,
    AllowClashes,
    /// Never stored. See `Preferences::packed_notes`.
    PackedNotes,
}

pub(crate) type Assists = BTreeSet<Assist>;

/// What a key of the keypad writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Number,
    Notes,
    Colour,
}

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
        self.objection(self.squares(), cell, digit).filter(|_| !assists.contains(&Assist::AllowClashes))
    }

    pub fn enter(&mut self, cell: Cell, digit: Digit, assists: &Assists) -> Result<(), Refusal> {
        if self.is_given(cell) || self.squares()[cell].number == Some(digit) {
            return Ok(());
        }
        if let Some(refusal) = self.refusal(cell, digit, assists) {
            self.record(Event::Refusal);
            return Err(refusal);
        }
        self.play(assists, None, |squares| squares[cell].fill(digit));
        Ok(())
    }

    /// Adds a note to all of these squares that are empty, unless all have it: then they lose it.
    pub fn toggle_note(&mut self, cells: &[Cell], digit: Digit, assists: &Assists) {
        let empty: Vec<Cell> = cells.iter().copied().filter(|&cell| self.squares()[cell].number.is_none()).collect();
        let all_have_it = empty.iter().all(|&cell| self.squares()[cell].notes.has(digit));
        self.play(assists, None, |squares| {
            for cell in empty {
                let notes = squares[cell].notes;
                squares[cell].notes = if all_have_it { notes - Mask::of(digit) } else { notes | Mask::of(digit) };
            }
        });
    }

    /// A filled square has no notes, so this empties each one's number, or else its notes.
    pub fn erase(&mut self, cells: &[Cell], assists: &Assists) {
        let open: Vec<Cell> = cells.iter().copied().filter(|&cell| !self.is_given(cell)).collect();
        self.play(assists, None, |squares| {
            for cell in open {
                squares[cell] =
                    Square { number: None, notes: Mask::EMPTY, hidden: HiddenNotes::default(), ..squares[cell] };
            }
        });
    }

    pub fn colour(&mut self, cells: &[Cell], colour: Option<Colour>) {
        self.play(&Assists::new(), None, |squares| cells.iter().for_each(|&cell| squares[cell].colour = colour));
    }

    pub fn toggle_strike(&mut self, strike: Strike) {
        self.record(Event::Edit(Edit { changes: Vec::new(), strikes: vec![strike] }));
    }

    /// Writes notes that the app has worked out from the numbers on the tray.
    pub fn write_notes(&mut self, notes: &[(Cell, Mask)], assists: &Assists) {
        let write = |squares: &mut [Square]| notes.iter().for_each(|&(cell, notes)| squares[cell].notes = notes);
        if let Some(changes) = self.changes(assists, write) {
            self.record(Event::Edit(Edit { changes, strikes: Vec::new() }));
        }
    }

    pub fn can_clear(&self, assists: &Assists) -> bool {
        let shows = |(now, fresh): (&Square, Square)| now.visible() != fresh;
        let is_written = self.squares().iter().zip(self.cleared(assists).squares).any(shows);
        (is_written || !self.position.struck.is_empty()) && !self.is_solved()
    }

    /// What hints proved goes too, since nothing on the tray would show it.
    pub fn clear(&mut self, assists: &Assists) {
        if self.can_clear(assists) {
            self.record(Event::Edit(self.position.edit_towards(&self.cleared(assists))));
        }
    }

    /// The tray as it would be opened anew.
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
                candidates[cell] = if both.is_empty() { candidates[cell] } else { both };
            }
        }
        let is_blank = |&(cell, _): &(Cell, Mask)| self.squares()[cell].writing() == (None, Mask::EMPTY);
        let notes: Vec<(Cell, Mask)> = candidates.into_iter().enumerate().filter(is_blank).collect();
        self.write_notes(&notes, assists);
    }

    /// Does what Tidy notes and Finish from notes would have done by now, as one move.
    pub fn catch_up(&mut self, assists: &Assists) {
        let mut next = self.squares().to_vec();
        if assists.contains(&Assist::TidyNotes) {
            self.tidy_notes(&vec![Square::default(); next.len()], &mut next);
        }
        let next = self.finished_from_notes(&next).filter(|_| assists.contains(&Assist::Finish)).unwrap_or(next);
        if let Some(changes) = self.changes(assists, |squares| squares.copy_from_slice(&next)) {
            self.record(Event::Setup(changes));
        }
    }

    /// A move that the player did not make, so it does not start the clock.
    pub fn fill_singles(&mut self, assists: &Assists) {
        if let Some(changes) = self.changes(assists, |squares| self.fill_singles_in(squares)) {
            self.record(Event::Setup(changes));
        }
    }

    fn fill_singles_in(&self, squares: &mut [Square]) {
        for cell in self.puzzle.cages().iter().filter(|cage| cage.is_single()).map(|cage| cage.cells[0]) {
            if squares[cell].number.is_none() && self.objection(squares, cell, self.answer[cell]).is_none() {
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
            let twins =
                layout.peers(cell).iter().filter(|&&peer| self.squares()[peer].number == self.squares()[cell].number);
            clashing.extend(twins.flat_map(|&peer| [cell, peer]));
        }
        clashing.into_iter().collect()
    }

    pub(super) fn ruled_out(&self) -> Vec<Mask> {
        self.squares().iter().map(|square| square.ruled_out).collect()
    }

    fn objection(&self, squares: &[Square], cell: Cell, digit: Digit) -> Option<Refusal> {
        let layout = self.puzzle.layout();
        layout.houses_of(cell).iter().find_map(|&house| {
            let holds = |&&other: &&Cell| other != cell && squares[other].number == Some(digit);
            layout.houses()[house].cells.iter().find(holds).map(|&holder| Refusal { house, holder })
        })
    }

    /// Taps, keys, hints and assists all make their move here, so one Undo takes back all that it did.
    pub(super) fn play(&mut self, assists: &Assists, hint: Option<String>, edit: impl FnOnce(&mut [Square])) {
        if let Some(changes) = self.changes(assists, edit) {
            self.record(match hint {
                Some(effect) => Event::Hint { effect, changes },
                None => Event::Move(changes),
            });
        }
    }

    /// What an edit changes, with all that the assists add to it. None if it changes nothing.
    fn changes(&self, assists: &Assists, edit: impl FnOnce(&mut [Square])) -> Option<Vec<Change>> {
        let mut next = self.squares().to_vec();
        edit(&mut next);
        if next.iter().zip(self.squares()).all(|(new, old)| Square { hidden: old.hidden, ..*new } == *old) {
            return None;
        }
        self.bring_back_notes(&mut next);
        if assists.contains(&Assist::TidyNotes) {
            self.tidy_notes(self.squares(), &mut next);
        }
        if assists.contains(&Assist::Finish) {
            next = self.finished_from_notes(&next).unwrap_or(next);
        }
        Some(self.position.changes_towards(&next))
    }

    /// The tray with each lone note as a number, if every empty square has one and none would be refused.
    fn finished_from_notes(&self, squares: &[Square]) -> Option<Vec<Square>> {
        // Notes that a wrong number has thinned out would make several mistakes of one.
        if !self.is_sound(squares) {
            return None;
        }
        let mut finished = squares.to_vec();
        for (cell, square) in squares.iter().enumerate().filter(|(_, square)| square.number.is_none()) {
            let digit = square.notes.single().filter(|&digit| self.objection(&finished, cell, digit).is_none())?;
            finished[cell].fill(digit);
        }
        Some(finished)
    }
}
