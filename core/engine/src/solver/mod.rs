//! Search: how many answers a puzzle has, and which. `docs/solver.md` explains the terms.

mod answers;
mod bounds;
mod brancher;
mod cell_constraint;
mod combinations;
mod compile;
mod conflict;
mod equation;
mod implied;
mod large_cage;
mod model;
mod primes;
mod propagate;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod weighted_sum;

pub use answers::Answers;
pub use conflict::{Element, smallest_conflict};
pub use search::{DEFAULT_BUDGET, search};

use crate::Cancel;
use crate::puzzle::{Digit, Puzzle};

/// Searches for a puzzle's answers until it knows, the budget runs out, or it is cancelled.
///
/// `budget` counts work, in units of a few microseconds. It never reads the clock, so every machine gives one verdict.
pub fn solve_within(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Answers {
    let values = |answer: Vec<Digit>| puzzle.layout().values_of(&answer);
    match search(puzzle, budget, cancel) {
        Answers::None => Answers::None,
        Answers::One(answer) => Answers::One(values(answer)),
        Answers::Several(answers) => Answers::Several(answers.map(values)),
        Answers::Unknown => Answers::Unknown,
    }
}

/// None, one or two of a puzzle's answers, each with every square's value in reading order. Two means several.
///
/// The search has no limit. [`solve_within`] takes a budget.
pub fn solve(puzzle: &Puzzle) -> Vec<Vec<i8>> {
    match solve_within(puzzle, u64::MAX, &Cancel::default()) {
        Answers::None | Answers::Unknown => Vec::new(),
        Answers::One(answer) => vec![answer],
        Answers::Several(answers) => answers.into(),
    }
}
