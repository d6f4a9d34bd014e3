//! A cage of one square holds its target.

use super::{Findings, State, Why};
use crate::words::phrase;

pub fn find(state: &State, index: usize, findings: &mut Findings) {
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
