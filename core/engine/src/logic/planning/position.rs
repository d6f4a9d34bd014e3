//! The board as the player sees it.

use crate::logic::state::State;
use crate::logic::step::Step;
use crate::puzzle::{Cell, Digit, Mask, Puzzle};

/// The most squares without notes that a hint should write into, unless they are all of one cage.
const MAX_BLANKS: usize = 4;

/// A state, and which of its squares show their candidates as notes.
#[derive(Clone)]
pub(super) struct Position<'p> {
    pub state: State<'p>,
    pub has_notes: Vec<bool>,
}

impl<'p> Position<'p> {
    /// The squares from which earlier hints have ruled something out have notes.
    pub fn new(puzzle: &'p Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Self {
        let has_lost_some = |cell: Cell| ruled_out.get(cell).is_some_and(|digits| !digits.is_empty());
        let has_notes = puzzle.layout().cells().map(has_lost_some).collect();
        Self { state: State::new(puzzle, numbers, ruled_out), has_notes }
    }

    /// Adds the player's own notes, which rule out whatever they leave out.
    pub fn with_notes(mut self, notes: &[Mask]) -> Self {
        for (cell, &noted) in notes.iter().enumerate() {
            if !noted.is_empty() && self.state.is_empty(cell) {
                self.state.remove(cell, self.state.mask(cell) - noted);
                self.has_notes[cell] = true;
            }
        }
        self
    }

    pub fn apply(&mut self, step: &Step) {
        for &(cell, digits) in &step.remove {
            self.state.remove(cell, digits);
            self.has_notes[cell] = true;
        }
        if let Some((cell, digit)) = step.place {
            self.state.place(cell, digit);
        }
    }

    /// Whether a step would give notes to too many squares at once.
    pub fn is_crowded_by(&self, step: &Step) -> bool {
        let changed = step.remove.iter().map(|&(cell, _)| cell);
        let blanks: Vec<Cell> = changed.filter(|&cell| !self.has_notes[cell]).collect();
        let holds_all = |cage| blanks.iter().all(|cell| self.state.cage(cage).cells.contains(cell));
        blanks.len() > MAX_BLANKS && !self.state.puzzle.cage_of(blanks[0]).is_some_and(holds_all)
    }
}
