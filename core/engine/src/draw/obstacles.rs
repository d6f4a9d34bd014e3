//! What the player's own marks keep clear of.

use super::figure::{Figure, Frame};
use super::marks;
use super::plan::BoardPlan;
use super::target::TargetLabel;

/// Rings and outlines are larger than any sign, and leave room inside.
const LARGEST_SIGN: f32 = 0.55;

pub(super) struct Obstacles(Vec<Frame>);

impl Obstacles {
    /// The targets, and the clues that sit on the walls.
    pub fn of(plan: &BoardPlan<'_>) -> Self {
        let targets = plan.cages().flat_map(|cage| TargetLabel::all(plan, cage)).map(|target| target.frame());
        Self(targets.chain(plan.clues().filter_map(|clue| marks::room_on_walls(plan, clue))).collect())
    }

    pub fn add(&mut self, frame: Frame) {
        self.0.push(frame);
    }

    /// Adds those of these figures that are small signs, such as ticks and a hint's letters.
    pub fn add_signs(&mut self, figures: &[Figure]) {
        let frames = figures.iter().filter_map(Figure::extent);
        self.0.extend(frames.filter(|frame| frame.width.max(frame.height) < LARGEST_SIGN));
    }

    /// Those that reach into a frame.
    pub fn within(&self, frame: Frame) -> impl Iterator<Item = Frame> {
        self.0.iter().copied().filter(move |obstacle| obstacle.shared_with(frame).is_some())
    }
}
