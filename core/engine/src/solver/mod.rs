//! Search: how many answers a puzzle has, and which. `docs/solver.md` explains the terms.

mod bounds;
mod brancher;
mod cell_constraint;
mod combinations;
mod compile;
mod conflict;
mod equation;
mod implied;
mod propagate;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod totals;

use brancher::Brancher;
pub use conflict::{Element, smallest_conflict};
use propagate::Propagator;
pub use search::Found;
use tables::{IndexedTables, ListedTables, Tables};

use crate::Cancel;
use crate::puzzle::{Digit, Puzzle};

/// The budget for a puzzle that a player opens or types: a few seconds on a desktop core at the worst.
pub const PATIENT: u64 = 1_000_000;

/// The budget that the app gives [`solve_within`] for an opened puzzle: a few seconds on a desktop core at the worst.
pub const DEFAULT_BUDGET: u64 = PATIENT;

/// Looks for two answers. `budget` is that of [`solve_within`].
pub fn search(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Found {
    if IndexedTables::suit(puzzle.layout()) {
        search_with::<IndexedTables>(puzzle, budget, cancel)
    } else {
        search_with::<ListedTables>(puzzle, budget, cancel)
    }
}

fn search_with<T: Tables>(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Found {
    let (layout, model) = (puzzle.layout(), compile::model(puzzle));
    let Some(propagator) = Propagator::new(&model, T::new(layout, &model.groups)) else { return Found::None };
    search::run(propagator, Brancher::new(&model.groups, layout.width()), layout.len(), budget, cancel)
}

/// How many answers a puzzle has. Each answer has every square's value, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    /// The rules contradict each other.
    None,
    /// This answer, and no other.
    One(Vec<i8>),
    /// These two, and perhaps more.
    Several([Vec<i8>; 2]),
    /// The budget ran out, or the search was cancelled, so nothing is proved.
    Unknown,
}

/// Searches for a puzzle's answers until it knows, the budget runs out, or it is cancelled.
///
/// `budget` counts work, in units of a few microseconds. It never reads the clock, so every machine gives one verdict.
pub fn solve_within(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Answers {
    let values = |answer: Vec<Digit>| puzzle.layout().values_of(&answer);
    match search(puzzle, budget, cancel) {
        Found::None => Answers::None,
        Found::One(answer) => Answers::One(values(answer)),
        Found::Several(answers) => Answers::Several(answers.map(values)),
        Found::Unknown => Answers::Unknown,
    }
}

/// None, one or two of a puzzle's answers, each with every square's value in reading order. Two means several.
///
/// It takes as long as that needs. [`solve_within`] has a limit.
pub fn solve(puzzle: &Puzzle) -> Vec<Vec<i8>> {
    match solve_within(puzzle, u64::MAX, &Cancel::default()) {
        Answers::None | Answers::Unknown => Vec::new(),
        Answers::One(answer) => vec![answer],
        Answers::Several(answers) => answers.into(),
    }
}
