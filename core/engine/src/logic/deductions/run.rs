//! A renban line holds one run of numbers, which has to suit every one of its squares.

use super::{Findings, State, Why, includes};
use crate::logic::wording::names::in_words;
use crate::puzzle::{Constraint, Mask};
use crate::words::{Arg, phrase};

pub fn find(state: &State, clue: &Constraint, findings: &mut Findings) {
    let entered: Mask = clue.cells.iter().filter_map(|&cell| state.number(cell)).collect();
    let available = state.candidates_of(&clue.cells) | entered;
    let length = clue.cells.len();
    let run_from = |&low: &i8| state.lookups.between(low.into(), i64::from(low) + length as i64 - 1);
    let suits = |&run: &Mask| {
        (run & available).len() == length && clue.cells.iter().all(|&cell| !(state.mask(cell) & run).is_empty())
    };
    let runs = state.layout.values().iter().map(run_from).filter(suits);
    let (in_any, in_all) = runs.clone().fold((Mask::EMPTY, available), |(any, all), run| (any | run, all & run));
    findings.remove(state, state.empty_of(&clue.cells), entered, |gone| {
        Why::of_constraint(state, clue, phrase!("hint-run-repeat", values = state.all_of(gone)))
    });
    findings.remove(state, state.empty_of(&clue.cells), available - in_any - entered, |gone| {
        let starts = Arg::or(runs.filter_map(|run| state.layout.values_in(run).next()));
        let reason = phrase!("hint-run", length = in_words(length), starts = starts, values = state.all_of(gone));
        Why::of_constraint(state, clue, reason).showing(state)
    });
    for digit in ((in_all & in_any) - entered).digits() {
        includes::find_home(state, clue, digit, 1, findings, || phrase!("hint-run-needs", value = state.value(digit)));
    }
}
