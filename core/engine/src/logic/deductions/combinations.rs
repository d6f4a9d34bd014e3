//! A number that is in none of a cage's combinations cannot be in the cage.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::wording::Why;
use crate::logic::wording::working::{Table, concluded};
use crate::puzzle::Mask;
use crate::words::phrase;

/// With more combinations than this, a factor or a bound is quicker to see.
const FEW_COMBINATIONS: usize = 3;

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    let Some(open) = state.open_cage(cage) else { return };
    let unused = open.available - open.digits();
    if !unused.is_empty() {
        findings.eliminate(state, open.cluster.cells().iter().copied(), unused, |eliminated| {
            why(state, cage, open, eliminated)
        });
    }
}

/// Whether `factors` and `bounds` should look at a cage. They find nothing that its combinations do not, so they serve
/// only where those are not listed, or in a hint where there are too many to read.
pub(super) fn allows_shortcut(state: &State, cage: usize, findings: &Findings) -> bool {
    let has_many = |open: OpenCage| open.combinations().count() > FEW_COMBINATIONS;
    !state.is_listed(cage) || (findings.is_for_hints && state.open_cage(cage).is_some_and(has_many))
}

/// Whether the cage's combinations would eliminate nothing more than these digits.
pub(super) fn would_add_nothing(state: &State, cage: usize, eliminated: Mask) -> bool {
    state.open_cage(cage).is_none_or(|open| open.available - eliminated == open.digits())
}

fn why(state: &State, cage: usize, open: OpenCage, eliminated: Mask) -> Why {
    let eliminations = open.cluster.cells().iter().map(|&cell| (cell, eliminated)).collect();
    let working = Table::of_cage(state, cage).in_any_order().ruling_out(&eliminations);
    let reason = concluded(working, phrase!("hint-combinations", values = state.any_of(eliminated)));
    let why = Why::of_cage(state, cage, reason);
    let is_untouched = state.empty_in_cage(cage) == state.cage(cage).cells.len();
    if is_untouched && (open.listed_digits() - open.available).is_empty() { why } else { why.showing(state) }
}
