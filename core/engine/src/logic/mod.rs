//! Solves as a person does. One engine gives the hints, grades the puzzles and feeds the lessons.
//!
//! Each module uses only those listed before it.

mod technique;

mod step;

mod state;

mod wording;

mod deductions;

mod planning;

#[cfg(test)]
mod tests;

pub use planning::drill::Drill;
pub(crate) use planning::drill::DrillSearch;
pub use planning::effort::effort;
pub use planning::explain::{ExplainedLink, ExplainedStep, Explanation, explain};
pub use planning::grade::level;
pub(crate) use planning::grade::{Grade, Limits, grade, grade_within, needs_two_steps};
pub use planning::guide::{Guide, NotedStep};
pub use planning::mistake::why_wrong;
pub use planning::practice::Practice;
pub(crate) use planning::rehearsal::{LongRun, has_plain_clues, rehearse};
use state::State;
pub use step::Step;
pub use technique::Technique;

use crate::puzzle::{Digit, Mask, Puzzle};

/// What each cell can still hold, given the numbers (givens included) and what earlier steps ruled out.
pub fn candidates(puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Vec<Mask> {
    State::new(puzzle, numbers, ruled_out).into_masks()
}
