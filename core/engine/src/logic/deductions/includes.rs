//! A quad's numbers must be among its four squares.

use smallvec::SmallVec;

use super::{Findings, State, Why};
use crate::logic::wording::names::in_words;
use crate::puzzle::{Cell, Constraint, Digit, MAX_WIDTH, Mask};
use crate::words::{Phrase, phrase};

pub fn find(state: &State, clue: &Constraint, values: &[i8], findings: &mut Findings) {
    let (mut missing, mut still_needed) = (Mask::EMPTY, 0);
    for listed in values.chunk_by(i8::eq) {
        let Some(digit) = state.layout.digit(listed[0]) else { continue };
        let times = listed.len().saturating_sub(state.entered(&clue.cells).filter(|&value| value == listed[0]).count());
        if times > 0 {
            missing |= Mask::of(digit);
            still_needed += times;
            let needs = || phrase!("hint-includes-needs", value = listed[0], times = times, count = in_words(times));
            find_home(state, clue, digit, times, findings, needs);
        }
    }
    let takers = state.empty_of(&clue.cells).filter(|&cell| !(state.mask(cell) & missing).is_empty());
    if still_needed > 0 && takers.clone().count() <= still_needed {
        findings.remove(state, takers.clone(), state.layout.all_digits() - missing, |_| {
            let (values, squares) = (state.all_of(missing), state.square_names(takers));
            let reason = phrase!("hint-includes-full", values = values, squares = squares, count = still_needed);
            Why::of_constraint(state, clue, reason).showing(state)
        });
    }
}

/// A clue needs a digit so many more times. It goes in the only squares that can take it, and in none that sees them all.
pub fn find_home(
    state: &State,
    clue: &Constraint,
    digit: Digit,
    times: usize,
    findings: &mut Findings,
    needs: impl Fn() -> Phrase,
) {
    let cells = &clue.cells;
    let homes: SmallVec<[Cell; MAX_WIDTH]> =
        state.empty_of(cells).filter(|&cell| state.mask(cell).has(digit)).collect();
    if homes.len() < times {
        // Only a supposition, or a puzzle with no answer, gets here.
        return findings.remove(state, state.empty_of(cells), state.layout.all_digits(), |_| {
            Why::of_constraint(state, clue, needs())
        });
    }
    if homes.len() == times {
        for &cell in &homes {
            findings.place(cell, digit, || {
                let (square, squares) = (state.square_name(cell), state.square_names(homes.iter().copied()));
                let value = state.value(digit);
                let reason = phrase!(
                    "hint-clue-home",
                    needs = needs(),
                    times = times,
                    squares = squares,
                    square = square,
                    value = value
                );
                Why::of_constraint(state, clue, reason).showing(state)
            });
        }
        return;
    }
    let has_it = state.layout.peers(homes[0]).iter().copied().filter(|&cell| state.candidates(cell).has(digit));
    let watchers = has_it.filter(|&cell| homes[1..].iter().all(|&home| state.layout.sees(cell, home)));
    findings.remove(state, watchers.clone(), Mask::of(digit), |_| {
        let value = state.value(digit);
        let reason = match state.common_houses(&homes)[..] {
            [] => phrase!("hint-clue-watched", needs = needs(), value = value, squares = state.square_names(watchers)),
            ref houses => phrase!("hint-clue-claim", needs = needs(), houses = state.each_house(houses), value = value),
        };
        Why::of_constraint(state, clue, reason).showing_only(state, Mask::of(digit))
    });
}
