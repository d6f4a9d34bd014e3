//! The small pictures beside the workbench: a Samurai's map, and the Tenth Box.

use calcudoku_engine::draw::{self, EnlargedTenthBox, Frame, Scene};

use super::Play;
use crate::Language;
use crate::boards::Camera;
use crate::view::{Gesture, Inset, InsetSpot, Tool, Wording};
use crate::words::phrase;

impl Play {
    /// `is_narrow` is whether they share their room with the workbench.
    pub(super) fn insets(&self, scene: &Scene, is_narrow: bool, words: Language) -> Vec<Inset> {
        let has_tenth_box = self.game.puzzle().layout().has_tenth_box();
        self.map(words).into_iter().chain(has_tenth_box.then(|| self.tenth_box(scene, is_narrow, words))).collect()
    }

    pub(super) fn enlarge_tenth_box(&mut self, is_enlarged: bool) {
        let puzzle = self.game.puzzle();
        self.enlarged = (is_enlarged && puzzle.layout().has_tenth_box()).then(|| {
            let panel = EnlargedTenthBox::of(puzzle);
            Camera::showing(panel.fixed(), panel.squares())
        });
    }

    fn map(&self, words: Language) -> Option<Inset> {
        let (grids, nearest) = (self.camera.grids(), self.camera.grid_in_view());
        let show = |index: usize| words.control(phrase!("show-grid", grid = index + 1), Gesture::ShowGrid(index));
        // A grid's middle is its own, whatever the others overlap.
        let spot =
            |(index, grid): (usize, &Frame)| InsetSpot { frame: grid.grown(-grid.width / 6.0), control: show(index) };
        let next = nearest.map_or(0, |index| index + 1).checked_rem(grids.len())?;
        Some(Inset {
            drawing: draw::map(grids, self.camera.zoom().map(|[x, y, side]| Frame::new(x, y, side, side))),
            spoken: phrase!("spoken-map", grid = nearest.map_or(0, |index| index + 1)).say(words),
            control: Some(show(next).being(Tool::Inset)),
            spots: grids.iter().enumerate().map(spot).collect(),
        })
    }

    fn tenth_box(&self, scene: &Scene, is_narrow: bool, words: Language) -> Inset {
        let (drawing, spoken, label) = if self.enlarged.is_some() {
            // Notes would be too small to read.
            let whole =
                draw::still(self.game.puzzle(), &Scene { chosen: scene.chosen, ..Scene::of(scene.numbers.clone()) });
            (whole, phrase!("show-whole-tray"), phrase!("show-whole-tray"))
        } else {
            let drawing = draw::tenth_box_inset(self.game.puzzle(), scene, if is_narrow { 1 } else { 2 });
            (drawing, phrase!("spoken-panel"), phrase!("enlarge-tenth-box"))
        };
        let control = words.control(label, Gesture::Enlarge(self.enlarged.is_none())).being(Tool::Inset);
        Inset { drawing, spoken: spoken.say(words), control: Some(control), spots: Vec::new() }
    }
}
