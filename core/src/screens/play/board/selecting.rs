//! What a tap, a drag or an arrow key does to the selection.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::Cell;

use super::state::GameBoard;
use crate::game::{Assists, Mode};
use crate::ui::Context;
use crate::ui::board::{Select, Selecting};
use crate::words::{Arg, phrase};

/// A larger selection is spoken as a count.
const MOST_NAMED: usize = 4;

impl GameBoard {
    pub(super) fn select(&mut self, select: Select, assists: &Assists, cx: &mut Context) {
        let Select { cell, how, with_key } = select;
        // With a number armed, two quick taps write twice.
        let is_tap = how == Selecting::Tap || (how == Selecting::DoubleTap && !with_key);
        if is_tap
            && self.mode != Mode::Colour
            && !self.selection.adding
            && let Some(digit) = self.armed(assists)
        {
            self.choose(cell);
            self.write(digit, self.written_as(), assists, cx);
        } else if how == Selecting::Tap && self.selection.adding {
            self.change_selection(Select::plain(cell, Selecting::Toggle), assists, cx);
        } else if matches!(how, Selecting::Tap | Selecting::Focus) || !self.selects_several {
            self.choose(cell);
        } else {
            self.change_selection(select, assists, cx);
        }
    }

    pub(super) fn select_all(&mut self, cells: BTreeSet<Cell>, assists: &Assists, cx: &mut Context) {
        self.selection.cells = cells;
        self.announce_selection(assists, cx);
    }

    fn change_selection(&mut self, select: Select, assists: &Assists, cx: &mut Context) {
        self.selection.change(self.game.puzzle(), self.game.kept(), select);
        if matches!(select.how, Selecting::DragStart | Selecting::DragOver) {
            // Moving the view would move the board from under the finger.
            self.camera.chosen = Some(select.cell);
        } else {
            self.camera.choose(select.cell);
            self.announce_selection(assists, cx);
        }
        // A ring on a square that a finger has just let go would look as if it were still chosen.
        if !select.with_key && !self.selection.cells.contains(&select.cell) {
            self.camera.chosen = self.selection.cells.last().copied();
        }
    }

    fn announce_selection(&self, assists: &Assists, cx: &mut Context) {
        if let Some(cage) = self.selected_kept() {
            return cx.announce(&self.spoken_kept(cage));
        }
        let cells = &self.selection.cells;
        if (1..=MOST_NAMED).contains(&cells.len()) {
            let names = Arg::and(cells.iter().map(|&cell| self.game.puzzle().layout().square_name(cell)));
            cx.announce(&phrase!("spoken-selection-named", count = cells.len(), squares = names));
        } else {
            cx.announce(&phrase!("spoken-selection", count = cells.len()));
        }
        if self.has_workbench(assists)
            && self.selection.is_several()
            && let Some(total) = self.reckon().spoken()
        {
            cx.announce(&total);
        }
    }
}
