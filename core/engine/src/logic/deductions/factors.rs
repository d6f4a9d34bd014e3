//! A number that does not divide a product cannot be in its cage.

use super::{Findings, State, Why, combinations};
use crate::puzzle::{Mask, Op};
use crate::words::phrase;

pub fn find(state: &State, index: usize, findings: &mut Findings) {
    let cage = state.cage(index);
    if cage.op != Op::Multiply || !combinations::has_a_shortcut(state, index, findings) {
        return;
    }
    let Some(needed) = state.product_needed(cage).filter(|&needed| needed != 0) else { return };
    let strangers: Mask =
        state.layout.all_digits().digits().filter(|&d| needed.checked_rem(state.value(d)) != Some(0)).collect();
    if !combinations::is_all_there_is(state, index, strangers) {
        return;
    }
    findings.remove(state, state.empty_of(&cage.cells), strangers, |gone| {
        let reason = phrase!("hint-factors", needs = state.needs(index), needed = needed, values = state.any_of(gone));
        Why::of_cage(state, index, reason)
    });
}
