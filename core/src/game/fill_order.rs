//! The order in which a board was filled, as its history tells it.

use calcudoku_engine::puzzle::Cell;
use calcudoku_engine::sorting::sort_by_key;

use super::state::Game;

impl Game {
    /// The cages, and each square outside them that the player filled, in the order in which they were finished.
    pub fn groups_as_finished(&self) -> Vec<Vec<Cell>> {
        let mut filled_at = vec![0; self.squares().len()];
        for (edit, count) in self.undo_stack.iter().zip(1..) {
            // An edit of this stack holds each square as it was before the move.
            for change in edit.changes.iter().filter(|it| it.square.number != self.squares()[it.cell].number) {
                filled_at[change.cell] = count;
            }
        }
        let puzzle = self.puzzle();
        let loose = puzzle.layout().cells().filter(|&cell| puzzle.cage_of(cell).is_none() && !self.is_given(cell));
        let mut groups: Vec<Vec<Cell>> = puzzle.cages().iter().map(|cage| cage.cells.clone()).collect();
        groups.extend(loose.map(|cell| vec![cell]));
        sort_by_key(&mut groups, |cells| cells.iter().map(|&cell| filled_at[cell]).max());
        groups
    }
}
