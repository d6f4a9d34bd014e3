//! If a house can have a number only where it crosses another, the rest of that other house cannot.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::puzzle::{HouseKind, Mask};
use crate::words::{Arg, phrase};

pub(super) fn find(state: &State, house: usize, findings: &mut Findings) {
    for crossing in &state.lookups.crossings[house] {
        let mut inside = Mask::EMPTY;
        let mut outside = Mask::EMPTY;
        for (position, &cell) in (0..).zip(state.house(house)) {
            if crossing.shared.has(position) {
                inside |= state.candidates(cell);
            } else {
                outside |= state.candidates(cell);
            }
        }
        let locked = inside - outside;
        if !locked.is_empty() {
            let beyond = crossing.beyond.iter().copied();
            findings.eliminate(state, beyond, locked, |eliminated| why(state, house, crossing.house, eliminated));
        }
    }
}

fn why(state: &State, house: usize, other: usize, eliminated: Mask) -> Why {
    let positions: Vec<_> =
        state.house(house).iter().copied().filter(|&cell| !(state.candidates(cell) & eliminated).is_empty()).collect();
    let title = match state.layout.houses()[house].kind {
        HouseKind::Box | HouseKind::Region => phrase!("title-pointing", squares = positions.len()),
        _ => phrase!("title-claiming"),
    };
    let reason = phrase!(
        "hint-box-line",
        house = state.house_name(house),
        other = state.crossing_name(&[other], &[house]),
        values = state.all_of(eliminated),
        count = eliminated.len(),
        squares = Arg::or(positions.into_iter().map(|cell| state.square_name(cell))),
    );
    Why::of_house(state, house, reason).titled(title).showing_only(state, eliminated)
}
