//! A square that sees a number wherever a cage puts it cannot hold that number.

use super::{Findings, State, Why};
use crate::logic::state::group::Group;

pub fn find(state: &State, cage: usize, findings: &mut Findings) {
    let Some(group) = Group::of_cage(state, cage) else { return };
    findings.narrow_all(state, group.losses_around(state, group.fillings()).pairs(), |losses| {
        Why::of_cage(state, cage, state.group_conclusion(&group, group.fillings(), false, losses)).showing(state)
    });
}
