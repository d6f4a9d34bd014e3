//! A house's sum, less its cages, gives the one square that is left over or sticks out.

use super::{Findings, State};
use crate::logic::state::leftovers::{self, Leftovers, Total};

pub fn find(state: &State, house: usize, findings: &mut Findings) {
    leftovers::each(state, &state.lookups.areas[house], Total::Sum, 1, |leftovers| {
        place_only_leftover(state, leftovers, findings);
    });
}

pub fn place_only_leftover(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    let (cell, sign) = leftovers.terms[0];
    let value = sign * (leftovers.whole(state) - leftovers.known(state));
    if let Some(digit) = state.layout.digit(value) {
        findings.place(cell, digit, || leftovers.why_placed(state));
    }
}
