//! If a house can have a number only where it crosses another, the rest of that other house cannot.

use super::{Findings, State, Why};
use crate::puzzle::{HouseKind, Mask};
use crate::words::{Arg, phrase};

pub fn find(state: &State, house: usize, findings: &mut Findings) {
    for crossing in &state.lookups.crossings[house] {
        let [mut inside, mut outside] = [Mask::EMPTY; 2];
        for (at, &cell) in (0..).zip(state.house(house)) {
            *if crossing.shared.has(at) { &mut inside } else { &mut outside } |= state.candidates(cell);
        }
        let locked = inside - outside;
        if !locked.is_empty() {
            findings
                .remove(state, crossing.beyond.iter().copied(), locked, |gone| why(state, house, crossing.house, gone));
        }
    }
}

fn why(state: &State, house: usize, other: usize, gone: Mask) -> Why {
    let homes: Vec<_> =
        state.house(house).iter().copied().filter(|&cell| !(state.candidates(cell) & gone).is_empty()).collect();
    let title = match state.layout.houses()[house].kind {
        HouseKind::Box | HouseKind::Region => phrase!("title-pointing", squares = homes.len()),
        _ => phrase!("title-claiming"),
    };
    let reason = phrase!(
        "hint-box-line",
        house = state.house_name(house),
        other = state.crossing_name(&[other], &[house]),
        values = state.all_of(gone),
        count = gone.len(),
        squares = Arg::or(homes.into_iter().map(|cell| state.square_name(cell))),
    );
    Why::of_house(state, house, reason).titled(title).showing_only(state, gone)
}
