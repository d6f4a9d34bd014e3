//! A renban line holds one run of numbers, which has to suit every one of its cells.

use super::findings::Findings;
use super::includes;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::logic::wording::arithmetic::in_words;
use crate::puzzle::{Constraint, Mask};
use crate::words::{Arg, phrase};

pub(super) fn find(state: &State, clue: &Constraint, findings: &mut Findings) {
    let entered: Mask = clue.cells.iter().filter_map(|&cell| state.number(cell)).collect();
    let available = state.candidates_of(&clue.cells) | entered;
    let length = clue.cells.len();
    let run_from = |&low: &i8| state.lookups.between(low.into(), i64::from(low) + length as i64 - 1);
    let suits = |&run: &Mask| {
        (run & available).len() == length && clue.cells.iter().all(|&cell| !(state.mask(cell) & run).is_empty())
    };
    let runs = state.layout.values().iter().map(run_from).filter(suits);
    // The digits that are in at least one of the runs, and those that are in all of them.
    let mut in_any = Mask::EMPTY;
    let mut in_all = available;
    for run in runs.clone() {
        in_any |= run;
        in_all &= run;
    }

    findings.eliminate(state, state.empty_of(&clue.cells), entered, |eliminated| {
        Why::of_constraint(state, clue, phrase!("hint-run-repeat", values = state.all_of(eliminated)))
    });
    findings.eliminate(state, state.empty_of(&clue.cells), available - in_any - entered, |eliminated| {
        let starts = Arg::or(runs.filter_map(|run| state.layout.values_in(run).next()));
        let reason = phrase!("hint-run", length = in_words(length), starts = starts, values = state.all_of(eliminated));
        Why::of_constraint(state, clue, reason).showing(state)
    });
    for digit in ((in_all & in_any) - entered).digits() {
        includes::locate_digit(state, clue, digit, 1, findings, || {
            phrase!("hint-run-needs", value = state.value(digit))
        });
    }
}
