//! A cell that sees a number wherever a cage puts it cannot hold that number.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::group::CellGroup;
use crate::logic::wording::Why;
use crate::logic::wording::working::{Table, concluded};

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    let Some(group) = CellGroup::of_cage(state, cage) else { return };
    findings.narrow_all(state, group.eliminations_outside(state, group.permutations()).pairs(), |eliminations| {
        let working = Table::of_cage(state, cage).ruling_out(eliminations);
        let reason = concluded(working, state.group_conclusion(&group, eliminations));
        Why::of_cage(state, cage, reason).showing(state)
    });
}
