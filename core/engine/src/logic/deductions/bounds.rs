//! A number too high or too low for the rest of a sum cannot be in its cage.

use super::combinations;
use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::logic::wording::arithmetic::{in_words, joined};
use crate::puzzle::Op;
use crate::words::{Arg, phrase};

pub(super) fn find(state: &State, index: usize, findings: &mut Findings) {
    let cage = state.cage(index);
    if cage.op != Op::Add || !combinations::allows_shortcut(state, index, findings) {
        return;
    }
    let others = state.empty_in_cage(index) - 1;
    let Some((lowest, highest)) = extremes(state, index, others) else { return };
    let (least, most): (i64, i64) = (lowest.iter().sum(), highest.iter().sum());
    let needed = state.sum_needed(cage);
    let too_high = state.lookups.between(needed - least + 1, i8::MAX.into());
    let too_low = state.lookups.between(i8::MIN.into(), needed - most - 1);
    if !combinations::would_add_nothing(state, index, too_high | too_low) {
        return;
    }
    findings.eliminate(state, state.empty_of(&cage.cells), too_high | too_low, |eliminated| {
        let mut sentences = Vec::new();
        for (side, values, limit, digits) in [("high", &lowest, least, too_high), ("low", &highest, most, too_low)] {
            if !(digits & eliminated).is_empty() {
                let count = in_words(others);
                let bound = needed - limit;
                let sum = Arg::joined([joined(Op::Add, values.iter().copied()).into(), Arg::from(limit)], " = ");
                let limit = if others == 1 { limit.into() } else { sum };
                sentences.push(phrase!(
                    "hint-bounds",
                    side = side,
                    others = others,
                    count = count,
                    limit = limit,
                    bound = bound
                ));
            }
        }
        let reason = phrase!("hint-sentences", first = state.cage_needs(index), second = Arg::joined(sentences, " "));
        Why::of_cage(state, index, reason).showing(state)
    });
}

/// The lowest and the highest values that some of a cage's empty cells can hold. None if the cage has no candidates.
fn extremes(state: &State, cage: usize, count: usize) -> Option<(Vec<i64>, Vec<i64>)> {
    let cells = &state.cage(cage).cells;
    let values: Vec<i64> = state.layout.values_in(state.candidates_of(cells)).map(i64::from).collect();
    let lowest = values.first()?;
    let highest = values.last()?;
    let empty = state.empty_of(cells);
    let all_differ =
        count < state.layout.width() && empty.clone().all(|a| empty.clone().all(|b| a == b || state.differ(a, b)));
    Some(if all_differ {
        (values.iter().copied().take(count).collect(), values.iter().copied().rev().take(count).collect())
    } else {
        (vec![*lowest; count], vec![*highest; count])
    })
}
