//! Whether a puzzle is pleasant to solve: its level is needed twice, and there is always a short way to a number.

use super::unweighed::next_deduction;
use crate::logic::state::State;
use crate::puzzle::{Level, Puzzle};

/// Returns whether the plans take two steps of a level, and never more than `longest_run` in a row that place nothing.
/// It costs as much as several grades.
pub(crate) fn hints_flow(puzzle: &Puzzle, level: Level, longest_run: usize) -> bool {
    let mut state = State::new(puzzle, puzzle.givens(), &[]);
    let mut plan = None;
    let mut run = 0;
    let mut steps_of_level = 0;
    // A board that is more than a third full seldom has a long run left.
    while (steps_of_level < 2 || 3 * state.fill_order().len() <= state.layout.len())
        && let Some(deduction) = next_deduction(&state, &mut plan)
    {
        if let Some((cell, digit)) = deduction.outline.place {
            state.place(cell, digit);
            plan = None;
            run = 0;
        } else {
            // A run is seldom shorter than its plan, so a long plan fails at once.
            let has_long_plan = run == 0 && plan.as_ref().is_some_and(|plan| plan.steps.len() > longest_run);
            run += 1;
            if has_long_plan || run > longest_run {
                return false;
            }
            for (cell, digits) in deduction.outline.remove.pairs() {
                state.remove(cell, digits);
            }
        }
        if deduction.technique.level() == level {
            steps_of_level += 1;
        }
    }
    steps_of_level >= 2
}
