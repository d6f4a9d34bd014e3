//! A number too high or too low for the rest of a sum cannot be in its cage.

use super::{Findings, State, Why, combinations};
use crate::logic::wording::names::in_words;
use crate::puzzle::Op;
use crate::words::{Arg, phrase};

pub fn find(state: &State, index: usize, findings: &mut Findings) {
    let cage = state.cage(index);
    if cage.op != Op::Add || !combinations::has_a_shortcut(state, index, findings) {
        return;
    }
    let (empty, others) = (state.empty_of(&cage.cells), state.empty_in_cage(index) - 1);
    let distinct =
        others < state.layout.width() && empty.clone().all(|a| empty.clone().all(|b| a == b || state.differ(a, b)));
    let values: Vec<i64> = state.layout.values_in(state.candidates_of(&cage.cells)).map(i64::from).collect();
    let (Some(&lowest), Some(&highest)) = (values.first(), values.last()) else { return };
    let (least, most) = if distinct {
        (values.iter().take(others).sum(), values.iter().rev().take(others).sum())
    } else {
        (lowest * others as i64, highest * others as i64)
    };
    let needed = state.sum_needed(cage);

    let (too_high, too_low) = (
        state.lookups.between(needed - least + 1, i8::MAX.into()),
        state.lookups.between(i8::MIN.into(), needed - most - 1),
    );
    if !combinations::is_all_there_is(state, index, too_high | too_low) {
        return;
    }
    findings.remove(state, empty, too_high | too_low, |gone| {
        let sides = [("high", least, too_high), ("low", most, too_low)];
        let sentences = sides.into_iter().filter(|side| !(side.2 & gone).is_empty()).map(|(side, limit, _)| {
            let (count, bound) = (in_words(others), needed - limit);
            phrase!("hint-bounds", side = side, others = others, count = count, limit = limit, bound = bound)
        });
        let reason = phrase!("hint-sentences", first = state.needs(index), second = Arg::joined(sentences, " "));
        Why::of_cage(state, index, reason).showing(state)
    });
}
