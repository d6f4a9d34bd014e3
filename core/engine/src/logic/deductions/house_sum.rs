//! A house's sum, less its cages, gives the one cell that is left over or sticks out.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::leftovers::{self, Leftovers, TotalKind};

pub(super) fn find(state: &State, house: usize, findings: &mut Findings) {
    leftovers::each(state, &state.lookups.areas[house], TotalKind::Sum, 1, |leftovers| {
        place_only_leftover(state, leftovers, findings);
    });
}

pub(super) fn place_only_leftover(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    let term = leftovers.terms[0];
    if let Some(digit) = state.layout.digit(term.sign * leftovers.sum_of_terms(state)) {
        findings.place(term.cell, digit, || leftovers.why_placed(state));
    }
}
