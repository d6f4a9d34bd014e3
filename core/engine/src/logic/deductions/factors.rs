//! A number that does not divide a product cannot be in its cage.

use super::combinations;
use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::puzzle::{Mask, Op};
use crate::words::phrase;

pub(super) fn find(state: &State, index: usize, findings: &mut Findings) {
    let cage = state.cage(index);
    if cage.op != Op::Multiply || !combinations::allows_shortcut(state, index, findings) {
        return;
    }
    let Some(needed) = state.product_needed(cage).filter(|&needed| needed != 0) else { return };
    let non_factors: Mask =
        state.layout.all_digits().digits().filter(|&digit| needed.checked_rem(state.value(digit)) != Some(0)).collect();
    if !combinations::would_add_nothing(state, index, non_factors) {
        return;
    }
    findings.eliminate(state, state.empty_of(&cage.cells), non_factors, |eliminated| {
        let reason = phrase!(
            "hint-factors",
            needs = state.cage_needs(index),
            needed = needed,
            values = state.any_of(eliminated)
        );
        Why::of_cage(state, index, reason)
    });
}
