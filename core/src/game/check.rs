//! Check, which marks what is wrong.

use calcudoku_engine::puzzle::Cell;

use super::event::Event;
use super::state::Game;

impl Game {
    /// Whether a square has notes, and they leave out its number.
    pub(super) fn has_wrong_notes(&self, cell: Cell) -> bool {
        let notes = self.squares()[cell].notes;
        !notes.is_empty() && !notes.has(self.answer[cell])
    }

    /// Marks the wrong numbers, and the notes that leave out the right one.
    pub fn check(&mut self) {
        // A note that a wrong number hides is not the player's doing, and comes back when that number goes.
        let has_mistake = !self.is_sound(self.squares());
        let is_hidden = |cell: Cell| has_mistake && self.squares()[cell].hidden.has(self.answer[cell]);
        let is_marked = |&cell: &Cell| self.is_wrong(cell) || (self.has_wrong_notes(cell) && !is_hidden(cell));
        let cells: Vec<Cell> = self.puzzle.layout().cells().filter(is_marked).collect();
        if !self.marks.shown.iter().eq(&cells) {
            self.record(Event::Marks(cells));
        }
    }

    /// The numbers that are marked as wrong, in reading order.
    pub fn marked(&self) -> Vec<Cell> {
        self.marks.shown.iter().copied().filter(|&cell| self.squares()[cell].number.is_some()).collect()
    }

    /// The notes that are marked as leaving out the answer, in reading order.
    pub fn doubted(&self) -> Vec<Cell> {
        self.marks.shown.iter().copied().filter(|&cell| self.squares()[cell].number.is_none()).collect()
    }
}
