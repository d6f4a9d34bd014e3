//! A tray as shapes with roles. The same drawing makes the screen, the SVG and the PDF.
//! The square in row `r` and column `c`, from 0, spans `c..c + 1` across and `r..r + 1` down.

mod board;
mod clue;
mod colour;
mod contents;
mod figure;
mod ink;
mod inset;
mod lettering;
mod lines;
mod map;
mod marks;
mod miniature;
mod outline;
mod plan;
mod progress;
mod scene;
#[cfg(test)]
pub(crate) mod specimens;
mod state;
mod target;
mod tenth_box;
#[cfg(test)]
mod tests;
mod theme;
mod tints;

pub use colour::Colour;
pub use figure::{Drawing, Figure, Frame, Layers, Photo, Point};
pub use ink::Ink;
pub use inset::{excerpt, is_crowded};
pub use map::map;
pub use miniature::{MiniatureStyle, miniature};
pub use plan::CageStyle;
use plan::Plan;
pub use progress::progress;
pub use scene::{HintScene, Scene};
pub use target::draw_badge;
pub use tenth_box::{EnlargedTenthBox, tenth_box_inset, tenth_box_panel};
pub use theme::{Palette, Theme};

use crate::puzzle::{Digit, Puzzle};

/// The part of a tray that play never changes, as it is shown on a screen.
pub fn fixed(puzzle: &Puzzle) -> Drawing {
    let plan = Plan::of(puzzle);
    let mut drawing = board::draw(&plan);
    drawing.under.extend(tints::draw(&plan));
    drawing
}

/// The part that it does, and the lines and arrows, which change colour under the numbers. This runs on every tap.
pub fn layers(puzzle: &Puzzle, scene: &Scene) -> Layers {
    state::draw(&Plan::of(puzzle), scene)
}

/// Both parts as one still picture.
pub fn still(puzzle: &Puzzle, scene: &Scene) -> Drawing {
    Plan::of(puzzle).still(scene)
}

/// A still picture for paper, where no cage turns green or red.
pub(crate) fn for_paper(puzzle: &Puzzle, numbers: Vec<Option<Digit>>) -> Drawing {
    for_paper_with_targets(puzzle, numbers, 0.0)
}

/// The same, with targets of at least this size as far as their squares have room.
pub(crate) fn for_paper_with_targets(puzzle: &Puzzle, numbers: Vec<Option<Digit>>, least_target: f32) -> Drawing {
    /// A larger one would touch the square's number.
    const LARGEST: f32 = 0.33;
    let usual = Plan::of(puzzle);
    let target_size = least_target.clamp(usual.target_size, LARGEST);
    Plan { is_on_screen: false, target_size, least_target, ..usual }.still(&Scene::of(numbers))
}

/// Whether a cage runs off one edge and goes on at the opposite one.
pub(crate) fn has_wrapped_cage(puzzle: &Puzzle) -> bool {
    let plan = Plan::of(puzzle);
    plan.cages().any(|cage| !plan.exits(cage).is_empty())
}

impl Plan<'_> {
    fn still(&self, scene: &Scene) -> Drawing {
        board::draw(self).with(state::draw(self, scene))
    }
}
