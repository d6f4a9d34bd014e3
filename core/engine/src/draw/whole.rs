//! Draws a puzzle's whole board, for a screen or for paper.

use super::figure::{Drawing, Layers};
use super::lettering::Lettering;
use super::plan::{BoardPlan, Finish};
use super::scene::Scene;
use super::target::TargetLabel;
use super::{board, play};
use crate::puzzle::{Digit, Puzzle};

/// The part of a board that play never changes, as it is shown on a screen.
pub fn fixed(puzzle: &Puzzle) -> Drawing {
    board::draw(&BoardPlan::of(puzzle))
}

/// The part that play changes. It includes lines and arrows, which turn red under the numbers. This runs on every tap.
pub fn layers(puzzle: &Puzzle, scene: &Scene) -> Layers {
    play::draw(&BoardPlan::of(puzzle), scene)
}

/// Both parts as one still picture.
pub fn still(puzzle: &Puzzle, scene: &Scene) -> Drawing {
    draw_still(&BoardPlan::of(puzzle), scene)
}

pub(super) fn draw_still(plan: &BoardPlan<'_>, scene: &Scene) -> Drawing {
    board::draw(plan).with(play::draw(plan, scene))
}

/// A still picture in which no cage turns green or red.
pub(crate) fn for_paper(puzzle: &Puzzle, numbers: Vec<Option<Digit>>) -> Drawing {
    for_paper_with_targets(puzzle, numbers, 0.0)
}

/// A picture for paper whose targets have at least this size, as far as their squares have room.
pub(crate) fn for_paper_with_targets(puzzle: &Puzzle, numbers: Vec<Option<Digit>>, least_target: f32) -> Drawing {
    /// A larger target would touch the square's number.
    const LARGEST: f32 = 0.33;
    let usual = BoardPlan::of(puzzle);
    let target_size = least_target.clamp(usual.target_size, LARGEST);
    draw_still(&BoardPlan { finish: Finish::Paper, target_size, least_target, ..usual }, &Scene::of(numbers))
}

/// Whether a cage runs off one edge and goes on at the opposite one.
pub(crate) fn has_wrapped_cage(puzzle: &Puzzle) -> bool {
    let plan = BoardPlan::of(puzzle);
    plan.cages().any(|cage| !plan.exits(cage).is_empty())
}

/// Whether the whole board is too small to read on a phone, so that it zooms and repeats the chosen target.
pub fn is_crowded(puzzle: &Puzzle) -> bool {
    /// The smallest legible type, as a share of the board's side, which is about 340 points.
    const LEGIBLE: f32 = 9.5 / 340.0;
    let plan = BoardPlan::of(puzzle);
    let span = plan.span;
    let lettering = Lettering::of(&plan);
    let note_size = lettering.fixed(lettering.area, plan.target_size).size;
    let target_sizes = plan.cages().flat_map(|cage| TargetLabel::all(&plan, cage)).map(|target| target.size);
    span >= 8.0 || target_sizes.chain([note_size]).any(|size| size / span < LEGIBLE)
}
