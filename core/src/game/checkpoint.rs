//! A position to come back to after trying something. Setting one is no move, so Undo leaves it alone.

use calcudoku_engine::puzzle::Cell;

use super::event::Event;
use super::state::Game;

impl Game {
    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// Whether there is a checkpoint, and the board differs from it.
    pub fn has_left_checkpoint(&self) -> bool {
        self.checkpoint.as_ref().is_some_and(|checkpoint| *checkpoint != self.position)
    }

    /// The new checkpoint replaces any earlier one.
    pub fn set_checkpoint(&mut self) {
        if self.checkpoint.as_ref() != Some(&self.position) {
            self.record(Event::Checkpoint(true));
        }
    }

    pub fn remove_checkpoint(&mut self) {
        if self.has_checkpoint() {
            self.record(Event::Checkpoint(false));
        }
    }

    /// This is one move, and it ends the trial. A `Return` alone leaves the checkpoint, as it does in older journals.
    pub fn return_to_checkpoint(&mut self) {
        if self.has_left_checkpoint() {
            self.record(Event::Return);
        }
        self.remove_checkpoint();
    }

    /// The squares with a number that they did not have at the checkpoint.
    pub fn trial(&self) -> Vec<Cell> {
        let Some(checkpoint) = self.checkpoint.as_ref().filter(|_| !self.is_solved()) else { return Vec::new() };
        let is_new = |&cell: &Cell| {
            let number = self.squares()[cell].number;
            number.is_some() && number != checkpoint.squares[cell].number
        };
        self.puzzle.layout().cells().filter(is_new).collect()
    }
}
