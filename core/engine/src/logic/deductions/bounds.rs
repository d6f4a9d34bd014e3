//! A number too high or too low for the rest of a sum cannot be in its cage.

use super::combinations;
use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::terms::Interval;
use crate::logic::wording::Why;
use crate::logic::wording::arithmetic::in_words;
use crate::puzzle::Op;
use crate::words::{Arg, phrase};

pub(super) fn find(state: &State, index: usize, findings: &mut Findings) {
    let cage = state.cage(index);
    if cage.op != Op::Add || !combinations::allows_shortcut(state, index, findings) {
        return;
    }
    let others = state.empty_in_cage(index) - 1;
    let Some(Interval { least, most }) = span_of_others(state, index, others) else { return };
    let needed = state.sum_needed(cage);
    let too_high = state.lookups.between(needed - least + 1, i8::MAX.into());
    let too_low = state.lookups.between(i8::MIN.into(), needed - most - 1);
    if !combinations::would_add_nothing(state, index, too_high | too_low) {
        return;
    }
    findings.eliminate(state, state.empty_of(&cage.cells), too_high | too_low, |eliminated| {
        let mut sentences = Vec::new();
        for (side, limit, digits) in [("high", least, too_high), ("low", most, too_low)] {
            if !(digits & eliminated).is_empty() {
                let count = in_words(others);
                let bound = needed - limit;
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

/// The least and the most that some of a cage's empty cells can make. None if the cage has no candidates.
fn span_of_others(state: &State, cage: usize, count: usize) -> Option<Interval> {
    let cells = &state.cage(cage).cells;
    let values: Vec<i64> = state.layout.values_in(state.candidates_of(cells)).map(i64::from).collect();
    let lowest = values.first()?;
    let highest = values.last()?;
    let empty = state.empty_of(cells);
    let all_differ =
        count < state.layout.width() && empty.clone().all(|a| empty.clone().all(|b| a == b || state.differ(a, b)));
    Some(if all_differ {
        Interval { least: values.iter().take(count).sum(), most: values.iter().rev().take(count).sum() }
    } else {
        Interval { least: lowest * count as i64, most: highest * count as i64 }
    })
}
