//! What the panel shows while nothing is being said: the chosen cage, the workbench, and buttons at their side.

use std::sync::Arc;

use calcudoku_engine::puzzle::{Cage, Cell};

use super::broken_cage::why_red;
use super::message::{Message, ViewChange};
use super::state::GameBoard;
use super::sums::{PanelSquares, Reckoning};
use crate::game::{Assists, Mode};
use crate::ui::Ui;
use crate::view::{Control, Pictogram, WorkbenchView};
use crate::words::phrase;

/// From this width the squares are small enough for the magnifier to be always at hand.
const MAGNIFIER_FROM: usize = 10;
/// More buttons would leave the words no room. Over combinations they stand in the title's row, and are narrower.
const MOST_BESIDE_WORDS: usize = 2;
const MOST_OVER_COMBINATIONS: usize = 3;

impl GameBoard {
    pub(super) fn panel(&self, ui: &Ui<'_, Message>, assists: &Assists) -> (WorkbenchView, PanelSquares) {
        let reckoning = self.shown_reckoning(assists);
        let (mut view, squares) = if let Some(reckoning) = &reckoning {
            self.sum_panel(reckoning, ui)
        } else {
            let mut view = match (self.selected_kept(), self.selected_cage()) {
                (Some(kept), _) => self.kept_panel(kept, ui),
                (None, Some(index)) => self.cage_panel(index, ui, assists),
                (None, None) => WorkbenchView::saying(self.advice(ui, self.has_workbench(assists))),
            };
            view.controls.splice(..0, self.kept_link(ui));
            (view, PanelSquares::default())
        };

        // What is turned on must stay within reach, and so must Remove.
        view.icons.splice(..0, self.buttons_in_use(ui));
        let most = if view.combinations.is_empty() { MOST_BESIDE_WORDS } else { MOST_OVER_COMBINATIONS };
        view.controls.truncate(most.saturating_sub(view.icons.len()).max(1));
        let layout = self.game.puzzle().layout();
        let has_magnifier = layout.width() >= MAGNIFIER_FROM && layout.grids().len() == 1;
        let magnifier = ui.zoom_button(&self.camera, Message::View(ViewChange::Zoom)).filter(|_| has_magnifier);
        let several =
            (reckoning.is_some() && !self.selection.adding).then(|| self.several_button(ui, phrase!("several")));
        let room = most.saturating_sub(view.controls.len() + view.icons.len());
        view.icons.extend(magnifier.into_iter().chain(several).take(room));
        (view, squares)
    }

    /// Whether the workbench has a cage or a sum to show for the selection.
    pub fn has_working(&self) -> bool {
        let is_sum = self.selection.is_several() && !self.game.puzzle().cages().is_empty();
        is_sum || self.selected_cage().is_some()
    }

    /// The one cage that holds every selected square. One that is mapped to the Tenth Box counts too.
    pub(super) fn selected_cage(&self) -> Option<usize> {
        let cells = &self.selection.cells;
        let holds_all =
            |cage: &Cage| cells.len() <= cage.cells.len() && cells.iter().all(|cell| cage.cells.contains(cell));
        self.game.puzzle().all_cages().iter().position(holds_all).filter(|_| !cells.is_empty())
    }

    /// None unless the panel shows a sum. A part of one cage has that only where the cage alone would not give it.
    pub(super) fn shown_reckoning(&self, assists: &Assists) -> Option<Arc<Reckoning>> {
        if !self.has_workbench(assists) || !self.selection.is_several() || self.selected_kept().is_some() {
            return None;
        }
        let Some(index) = self.selected_cage() else { return Some(self.reckon()) };
        let is_empty = |cell: &&Cell| self.game.squares()[**cell].number.is_none();
        let empty = self.game.puzzle().all_cages()[index].cells.iter().filter(is_empty).count();
        let is_part = (1..empty).contains(&self.selection.cells.iter().filter(is_empty).count());
        is_part.then(|| self.reckon()).filter(|reckoning| reckoning.is_settled())
    }

    pub(super) fn lists_combinations(&self, assists: &Assists) -> bool {
        self.has_workbench(assists)
            || self.selected_kept().is_some()
            || (self.looked_up.is_some() && self.looked_up == self.selected_cage())
    }

    fn cage_panel(&self, index: usize, ui: &Ui<'_, Message>, assists: &Assists) -> WorkbenchView {
        let puzzle = self.game.puzzle();
        let cage = &puzzle.all_cages()[index];
        let heading = puzzle.cage_label(cage);
        if let Some(why) = why_red(puzzle, cage, &self.game.numbers()) {
            return WorkbenchView { heading, detail: ui.say(why), is_wrong: true, ..WorkbenchView::default() };
        }
        let detail = ui.say(self.what_is_left(&cage.cells, cage.op, cage.target));
        let title = WorkbenchView { heading, detail, ..WorkbenchView::default() };
        if self.lists_combinations(assists) {
            return self.with_combinations(title, ui);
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
