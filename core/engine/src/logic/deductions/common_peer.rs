//! A cell that sees every place for a number in a house cannot hold that number.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::puzzle::{HouseKind, Mask};
use crate::words::{Arg, phrase};

pub(super) fn find(state: &State, house: usize, findings: &mut Findings) {
    let layout = state.layout;
    // With only rows, columns and boxes, such a cell shares a house with all the places, and `box_line` finds it.
    let has_regions = || layout.box_families().any(|family| family.kind == HouseKind::Region);
    if layout.apart().is_empty() && layout.diagonals().is_empty() && !has_regions() {
        return;
    }
    for (digit, positions) in (0..).zip(state.positions(house)) {
        let cells = state.cells_at(house, positions);
        let Some(first) = cells.clone().next() else { continue };
        let has_it = layout.peers(first).iter().copied().filter(|&cell| state.candidates(cell).has(digit));
        let common_peers = has_it.filter(|&peer| cells.clone().all(|cell| layout.sees(peer, cell)));
        findings.narrow_all(state, common_peers.map(|cell| (cell, Mask::of(digit))), |eliminations| {
            let reason = phrase!(
                "hint-common-peer",
                house = state.house_name(house),
                value = state.value(digit),
                positions = Arg::or(cells.clone().map(|cell| state.square_name(cell))),
                squares = state.square_names(eliminations.cells()),
                count = eliminations.len(),
                conclusion = state.conclusions(eliminations),
            );
            Why::of_house(state, house, reason).showing_only(state, Mask::of(digit))
        });
    }
}
