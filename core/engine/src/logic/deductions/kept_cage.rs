//! The innies or outies of some houses are treated as a cage. It is found anew for each step that uses it.

use super::{Findings, State, shared_numbers};
use crate::logic::state::group::Group;

/// A kept cage with more squares is harder to follow than a chain.
const MAX_SMALL: usize = 5;

pub fn find<const IS_LARGE: bool>(state: &State, index: usize, findings: &mut Findings) {
    if (state.kept()[index].cells().len() > MAX_SMALL) == IS_LARGE
        && let Some(group) = Group::of_kept(state, index)
    {
        shared_numbers::find_with_kept(state, index, &group, findings);
    }
}

/// They lie in one drawn cage, whose other squares then have a total too.
pub fn find_split(state: &State, index: usize, findings: &mut Findings) {
    if let Some(group) = Group::of_split(state, index) {
        shared_numbers::find_with_kept(state, index, &group, findings);
    }
}
