//! The innies or outies of some houses are treated as a cage. It is found anew for each step that uses it.

use super::findings::Findings;
use super::shared_numbers;
use crate::logic::state::State;
use crate::logic::state::group::CellGroup;

/// A kept cage with more cells is harder to follow than a chain.
const MAX_SMALL: usize = 5;

pub(super) fn find_small(state: &State, index: usize, findings: &mut Findings) {
    if state.kept_cages()[index].cells().len() <= MAX_SMALL {
        find(state, index, findings);
    }
}

pub(super) fn find_large(state: &State, index: usize, findings: &mut Findings) {
    if state.kept_cages()[index].cells().len() > MAX_SMALL {
        find(state, index, findings);
    }
}

fn find(state: &State, index: usize, findings: &mut Findings) {
    if let Some(group) = CellGroup::of_kept(state, index) {
        shared_numbers::find_with_kept(state, index, &group, findings);
    }
    if let Some(group) = CellGroup::of_split(state, index) {
        shared_numbers::find_with_kept(state, index, &group, findings);
    }
}

/// A kept cage lies inside one drawn cage, whose other cells then have a total too.
pub(super) fn find_split(state: &State, index: usize, findings: &mut Findings) {
    if let Some(group) = CellGroup::of_split(state, index) {
        shared_numbers::find_by_itself(state, index, &group, findings);
    }
}
