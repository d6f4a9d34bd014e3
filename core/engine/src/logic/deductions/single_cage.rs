//! A cage of one cell holds its target.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::words::phrase;

pub(super) fn find(state: &State, index: usize, findings: &mut Findings) {
    let cage = state.cage(index);
    if let [cell] = cage.cells[..]
        && cage.has_target()
        && let Some(digit) = state.layout.digit(cage.target)
    {
        findings.place(cell, digit, || {
            let square = state.square_name(cell);
            let reason = phrase!("hint-single-cage", square = square.clone(), value = cage.target);
            Why::new(square, state.cage_mapping(index, reason)).with_cage(state, index)
        });
    }
}
