//! What the panel shows while nothing is being said: the chosen cage, the workbench, and buttons at their side.

use calcudoku_engine::puzzle::Cell;

use super::broken_cage::why_red;
use super::message::{Message, ViewChange};
use super::state::GameBoard;
use crate::game::{Assists, Mode};
use crate::ui::Ui;
use crate::view::{Control, Pictogram, WorkbenchView};
use crate::words::phrase;

/// From this width the squares are small enough for the magnifier to be always at hand.
const MAGNIFIER_FROM: usize = 10;
/// More would leave the combinations no room.
const MOST_BUTTONS: usize = 2;

impl GameBoard {
    /// Also gives the cells that the selection's sum leaves over, for the board to light.
    pub(super) fn panel(&self, ui: &Ui<'_, Message>, assists: &Assists) -> (WorkbenchView, Vec<Cell>) {
        let has_workbench = self.has_workbench(assists);
        let cage = self.selected_cage();
        let is_sum = has_workbench && cage.is_none() && self.selection.is_several();
        let (mut view, left_over) = match cage {
            Some(index) => (self.cage_panel(index, ui, assists), Vec::new()),
            None if is_sum => self.sum_bench(ui),
            None => (WorkbenchView::saying(self.advice(ui, has_workbench)), Vec::new()),
        };
        view.controls.splice(..0, self.buttons_in_use(ui));
        let layout = self.game.puzzle().layout();
        if layout.width() >= MAGNIFIER_FROM && layout.grids().len() == 1 {
            view.controls.extend(ui.zoom_button(&self.camera, Message::View(ViewChange::Zoom)));
        }
        if is_sum && !self.selection.adding {
            view.controls.push(self.several_button(ui, phrase!("several")));
        }
        view.controls.truncate(MOST_BUTTONS);
        (view, left_over)
    }

    pub(super) fn lists_combinations(&self, assists: &Assists) -> bool {
        self.has_workbench(assists) || (self.looked_up.is_some() && self.looked_up == self.selected_cage())
    }

    fn cage_panel(&self, index: usize, ui: &Ui<'_, Message>, assists: &Assists) -> WorkbenchView {
        let puzzle = self.game.puzzle();
        let cage = &puzzle.all_cages()[index];
        let heading = puzzle.cage_label(cage);
        if let Some(why) = why_red(puzzle, cage, &self.game.numbers()) {
            return WorkbenchView { heading, detail: ui.say(why), is_wrong: true, ..WorkbenchView::default() };
        }
        let title = WorkbenchView { heading, detail: ui.say(self.what_is_left(cage)), ..WorkbenchView::default() };
        if self.lists_combinations(assists) {
            return self.with_combinations(title, index, ui);
        }
        let is_open =
            cage.sign().is_some() && cage.cells.iter().any(|&cell| self.game.squares()[cell].number.is_none());
        let look_up = ui.button(phrase!("combinations"), Message::LookUpCage).showing(Pictogram::Combinations);
        WorkbenchView { look_up: is_open.then_some(look_up), ..title }
    }

    fn advice(&self, ui: &Ui<'_, Message>, has_workbench: bool) -> String {
        ui.say(match self.selection.cells.len() {
            _ if self.mode == Mode::Colour => phrase!("panel-colour"),
            _ if self.mode == Mode::Corner => phrase!("panel-corner"),
            0 if has_workbench => phrase!("workbench-empty"),
            0 => phrase!("panel-empty"),
            1 if has_workbench => phrase!("workbench-no-cage"),
            1 if self.mode == Mode::Notes => phrase!("panel-notes"),
            1 => phrase!("panel-one-square"),
            count => phrase!("panel-several", count = count),
        })
    }

    /// What was turned on in the menu can be turned off here.
    fn buttons_in_use(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        let mut buttons = Vec::new();
        if !self.has_switch() && self.mode == Mode::Corner {
            buttons.push(self.corner_button(ui, phrase!("corner")));
        }
        if !self.has_switch() && self.mode == Mode::Colour {
            buttons.push(self.colour_button(ui, phrase!("colour")));
        }
        if !self.has_switch() && self.game.has_checkpoint() {
            buttons.push(self.checkpoint_button(ui));
        }
        if self.selection.adding {
            buttons.push(self.several_button(ui, phrase!("several")));
        }
        buttons
    }
}
