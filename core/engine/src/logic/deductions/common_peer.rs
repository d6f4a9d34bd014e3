//! A square that sees every place for a number in a house cannot hold that number.

use super::{Findings, State, Why};
use crate::puzzle::{HouseKind, Mask};
use crate::words::{Arg, phrase};

pub fn find(state: &State, house: usize, findings: &mut Findings) {
    let layout = state.layout;
    // With only rows, columns and boxes, such a square lies in one house with all of them, which is the box and line.
    let has_regions = || layout.box_families().any(|family| family.kind == HouseKind::Region);
    if layout.apart().is_empty() && layout.diagonals().is_empty() && !has_regions() {
        return;
    }
    for (digit, positions) in (0..).zip(state.homes(house)) {
        let homes = state.cells_at(house, positions);
        let Some(first) = homes.clone().next() else { continue };
        let has_it = layout.peers(first).iter().copied().filter(|&cell| state.candidates(cell).has(digit));
        let watchers = has_it.filter(|&cell| homes.clone().all(|home| layout.sees(cell, home)));
        findings.narrow_all(state, watchers.map(|cell| (cell, Mask::of(digit))), |losses| {
            let reason = phrase!(
                "hint-common-peer",
                house = state.house_name(house),
                value = state.value(digit),
                homes = Arg::or(homes.clone().map(|home| state.square_name(home))),
                squares = state.square_names(losses.cells()),
                count = losses.len(),
                conclusion = state.conclusions(losses),
            );
            Why::of_house(state, house, reason).showing_only(state, Mask::of(digit))
        });
    }
}
