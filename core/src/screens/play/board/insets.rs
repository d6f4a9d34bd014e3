//! The small pictures beside the workbench: a Samurai's map, and the Tenth Box.

use calcudoku_engine::draw::{self, EnlargedTenthBox, Frame, Scene};

use super::message::{Message, ViewChange};
use super::state::GameBoard;
use crate::ui::Ui;
use crate::ui::board::Camera;
use crate::view::{Inset, InsetSpot};
use crate::words::phrase;

impl GameBoard {
    /// `is_narrow` is whether they share their room with the workbench.
    pub(super) fn insets(&self, ui: &Ui<'_, Message>, scene: &Scene, is_narrow: bool) -> Vec<Inset> {
        [self.map(ui), self.tenth_box(ui, scene, is_narrow)].into_iter().flatten().collect()
    }

    pub(super) fn enlarge_tenth_box(&mut self, is_enlarged: bool) {
        let puzzle = self.game.puzzle();
        self.enlarged = None;
        if is_enlarged && puzzle.layout().has_tenth_box() {
            let tenth_box = EnlargedTenthBox::of(puzzle);
            self.enlarged = Some(Camera::showing(tenth_box.fixed(), tenth_box.squares()));
        }
    }

    /// None for a puzzle of one grid.
    pub(super) fn next_grid_message(&self) -> Option<Message> {
        Some(Message::View(ViewChange::ShowGrid(self.next_grid()?)))
    }

    /// None for a puzzle with no Tenth Box.
    pub(super) fn tenth_box_message(&self) -> Option<Message> {
        self.game.puzzle().layout().has_tenth_box().then(|| Message::EnlargeTenthBox(self.enlarged.is_none()))
    }

    fn next_grid(&self) -> Option<usize> {
        self.camera.grid_in_view().map_or(0, |index| index + 1).checked_rem(self.camera.grids().len())
    }

    fn map(&self, ui: &Ui<'_, Message>) -> Option<Inset> {
        let next = self.next_grid()?;
        let grids = self.camera.grids();
        let show = |index: usize| {
            ui.button(phrase!("show-grid", grid = index + 1), Message::View(ViewChange::ShowGrid(index)))
        };
        // A grid's middle is its own, whatever the others overlap.
        let spot =
            |(index, grid): (usize, &Frame)| InsetSpot { frame: grid.grown(-grid.width / 6.0), control: show(index) };
        let in_view = self.camera.zoom().map(|[x, y, side]| Frame::new(x, y, side, side));
        Some(Inset {
            drawing: draw::map(grids, in_view),
            spoken: ui.say(phrase!("spoken-map", grid = self.camera.grid_in_view().map_or(0, |index| index + 1))),
            control: Some(show(next)),
            spots: grids.iter().enumerate().map(spot).collect(),
        })
    }

    /// While the Tenth Box is enlarged, the inset is the whole board.
    fn tenth_box(&self, ui: &Ui<'_, Message>, scene: &Scene, is_narrow: bool) -> Option<Inset> {
        let message = self.tenth_box_message()?;
        let puzzle = self.game.puzzle();
        let (drawing, spoken, label) = if self.enlarged.is_some() {
            // Notes would be too small to read.
            let whole = draw::still(puzzle, &Scene { chosen: scene.chosen, ..Scene::of(scene.numbers.clone()) });
            (whole, phrase!("show-whole-tray"), phrase!("show-whole-tray"))
        } else {
            let drawing = draw::tenth_box_inset(puzzle, scene, if is_narrow { 1 } else { 2 });
            (drawing, phrase!("spoken-panel"), phrase!("enlarge-tenth-box"))
        };
        Some(Inset { drawing, spoken: ui.say(spoken), control: Some(ui.button(label, message)), spots: Vec::new() })
    }
}
