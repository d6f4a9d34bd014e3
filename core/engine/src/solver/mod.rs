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
mod propagate;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod totals;

pub use answers::Answers;
use brancher::Brancher;
pub use conflict::{Element, smallest_conflict};
use propagate::Propagator;
use tables::{IndexedTables, ListedTables, Tables};

use crate::Cancel;
use crate::puzzle::{Digit, Puzzle};

/// The budget that the app gives [`solve_within`] for an opened puzzle: a few seconds on a desktop core at the worst.
pub const DEFAULT_BUDGET: u64 = 1_000_000;

/// Looks for two answers. `budget` is that of [`solve_within`].
pub fn search(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Answers<Digit> {
    if IndexedTables::suit(puzzle.layout()) {
        search_with::<IndexedTables>(puzzle, budget, cancel)
    } else {
        search_with::<ListedTables>(puzzle, budget, cancel)
    }
}

fn search_with<T: Tables>(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Answers<Digit> {
    let (layout, model) = (puzzle.layout(), compile::model(puzzle));
    let Some(propagator) = Propagator::new(&model, T::new(layout, &model.groups)) else { return Answers::None };
    search::run(propagator, Brancher::new(&model.groups, layout.width()), layout.len(), budget, cancel)
}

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
/// It takes as long as that needs. [`solve_within`] has a limit.
pub fn solve(puzzle: &Puzzle) -> Vec<Vec<i8>> {
    match solve_within(puzzle, u64::MAX, &Cancel::default()) {
        Answers::None | Answers::Unknown => Vec::new(),
        Answers::One(answer) => vec![answer],
        Answers::Several(answers) => answers.into(),
    }
}
