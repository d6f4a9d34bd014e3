//! The sum of some houses, up to a third of a grid, less their cages, gives the one cell that is left over or sticks
//! out.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::leftovers::{self, Leftovers, TotalKind};

pub(super) fn find(state: &State, area: usize, findings: &mut Findings) {
    let area = &state.lookups.areas[area];
    if area.houses.len() <= state.layout.width() / 3 {
        leftovers::each(state, area, TotalKind::Sum, 1, |leftovers| place_only_leftover(state, leftovers, findings));
    }
}

pub(super) fn place_only_leftover(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    let term = leftovers.terms[0];
    if let Some(digit) = state.layout.digit(term.sign * leftovers.sum_of_terms(state)) {
        findings.place(term.cell, digit, || leftovers.why_placed(state));
    }
}
