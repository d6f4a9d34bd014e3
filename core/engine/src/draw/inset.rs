//! How much of a tray a picture can show.

use super::lettering::Lettering;
use super::outline::{Region, square};
use super::plan::Plan;
use super::target::Target;
use super::{Drawing, Frame, Scene};
use crate::puzzle::Puzzle;

/// Whether a whole tray on a phone is too small to read, so that it zooms and repeats the chosen target.
pub fn is_crowded(puzzle: &Puzzle) -> bool {
    // Lengths are shares of the tray's side, which is about 340 points.
    const LEGIBLE: f32 = 9.5 / 340.0;
    let plan = Plan::of(puzzle);
    let span = plan.extent().width.max(plan.extent().height);
    let note_size = Lettering::of(&plan).fixed(plan.target_size).size;
    let sizes = plan.cages().flat_map(|cage| Target::all(&plan, cage)).map(|target| target.size).chain([note_size]);
    span >= 8.0 || sizes.into_iter().any(|size| size / span < LEGIBLE)
}

/// As an example of a rule, the squares that hold a number. A clue, or a cage in pieces, keeps those in between too.
pub fn excerpt(puzzle: &Puzzle, scene: &Scene) -> Drawing {
    let mut plan = Plan { target_size: 0.25, tinted: Region::default(), ..Plan::of(puzzle) };
    let filled = plan.cells().filter(|&(cell, _)| scene.numbers[cell].is_some());
    let around = filled.map(|(_, spot)| square(spot)).reduce(Frame::joined).unwrap_or_default();
    let keeps_gaps = !puzzle.clues().is_empty() || puzzle.cages().iter().any(|cage| puzzle.is_in_pieces(cage));
    for (spot, number) in plan.spots.iter_mut().zip(&scene.numbers) {
        *spot = spot.filter(|&spot| number.is_some() || (keeps_gaps && around.holds(square(spot).centre())));
    }
    plan.still(scene)
}
