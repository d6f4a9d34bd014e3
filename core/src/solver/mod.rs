//! Search: how many answers a puzzle has, and which. `docs/solver.md` explains the terms.

mod bags;
mod balance;
mod compile;
mod guesser;
mod implied;
mod outlook;
mod propagate;
mod rule;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod totals;

use guesser::Guesser;
use propagate::Propagator;
use tables::Tables;

use crate::Cancel;
use crate::puzzle::{Digit, Puzzle};

/// What a search found. Each answer has a digit for every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    None,
    One(Vec<Digit>),
    Several([Vec<Digit>; 2]),
    /// The budget ran out, or the search was cancelled.
    Unknown,
}

/// Looks for two answers.
///
/// `budget` counts work, in units of a few microseconds, and never the clock, so that every phone gives one verdict.
pub(crate) fn search(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Found {
    let tables = Tables::new(puzzle.layout());
    let model = compile::model(puzzle, &tables);
    let Some(propagator) = Propagator::new(&model, &tables) else { return Found::None };
    search::run(propagator, Guesser::new(&model.tables), puzzle.layout().len(), budget, cancel)
}

/// The budget for a puzzle that a player opens or types: a few seconds on a desktop core at the worst.
pub(crate) const PATIENT: u64 = 1_000_000;

/// None, one or two of a puzzle's answers, each with every square's value in reading order. Two means several.
pub fn solve(puzzle: &Puzzle) -> Vec<Vec<i8>> {
    let answers = match search(puzzle, u64::MAX, &Cancel::default()) {
        Found::None | Found::Unknown => Vec::new(),
        Found::One(answer) => vec![answer],
        Found::Several(answers) => answers.into(),
    };
    answers.iter().map(|answer| answer.iter().map(|&digit| puzzle.layout().value(digit)).collect()).collect()
}
