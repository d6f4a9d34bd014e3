//! A quad's numbers must be among its four cells.

use smallvec::SmallVec;

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::logic::wording::arithmetic::in_words;
use crate::puzzle::{Cell, Constraint, Digit, MAX_WIDTH, Mask};
use crate::words::{Phrase, phrase};

pub(super) fn find(state: &State, clue: &Constraint, values: &[i8], findings: &mut Findings) {
    let mut missing = Mask::EMPTY;
    let mut missing_count = 0;
    for repeats in values.chunk_by(i8::eq) {
        let value = repeats[0];
        let Some(digit) = state.layout.digit(value) else { continue };
        let times =
            repeats.len().saturating_sub(state.entered(&clue.cells).filter(|&entered| entered == value).count());
        if times > 0 {
            missing |= Mask::of(digit);
            missing_count += times;
            let needs = || phrase!("hint-includes-needs", value = value, times = times, count = in_words(times));
            locate_digit(state, clue, digit, times, findings, needs);
        }
    }
    // If the missing numbers need every cell that can take one, those cells hold nothing else.
    let takers = state.empty_of(&clue.cells).filter(|&cell| !(state.mask(cell) & missing).is_empty());
    if missing_count > 0 && takers.clone().count() <= missing_count {
        findings.eliminate(state, takers.clone(), state.layout.all_digits() - missing, |_| {
            let names = state.square_names(takers);
            let reason =
                phrase!("hint-includes-full", values = state.all_of(missing), squares = names, count = missing_count);
            Why::of_constraint(state, clue, reason).showing(state)
        });
    }
}

/// A clue needs a digit so many more `times`, as `needs` says in words. The digit goes in the only cells that can take
/// it, and in no cell that sees them all.
pub(super) fn locate_digit(
    state: &State,
    clue: &Constraint,
    digit: Digit,
    times: usize,
    findings: &mut Findings,
    needs: impl Fn() -> Phrase,
) {
    let takers: SmallVec<[Cell; MAX_WIDTH]> =
        state.empty_of(&clue.cells).filter(|&cell| state.mask(cell).has(digit)).collect();
    if takers.len() < times {
        // The clue cannot be kept. Only a supposition, or a puzzle with no answer, gets here.
        return findings.eliminate(state, state.empty_of(&clue.cells), state.layout.all_digits(), |_| {
            Why::of_constraint(state, clue, needs())
        });
    }
    if takers.len() == times {
        for &cell in &takers {
            findings.place(cell, digit, || {
                let reason = phrase!(
                    "hint-clue-home",
                    needs = needs(),
                    times = times,
                    squares = state.square_names(takers.iter().copied()),
                    square = state.square_name(cell),
                    value = state.value(digit),
                );
                Why::of_constraint(state, clue, reason).showing(state)
            });
        }
        return;
    }
    let has_it = state.layout.peers(takers[0]).iter().copied().filter(|&peer| state.candidates(peer).has(digit));
    let common_peers = has_it.filter(|&peer| takers[1..].iter().all(|&cell| state.layout.sees(peer, cell)));
    findings.eliminate_each(&common_peers.map(|peer| (peer, Mask::of(digit))).collect(), |made| {
        let value = state.value(digit);
        let houses = state.common_houses(&takers);
        let reason = if houses.is_empty() {
            phrase!("hint-clue-watched", needs = needs(), value = value, squares = state.square_names(made.cells()))
        } else {
            phrase!("hint-clue-claim", needs = needs(), houses = state.each_house(&houses), value = value)
        };
        Why::of_constraint(state, clue, reason).showing_only(state, Mask::of(digit))
    });
}
