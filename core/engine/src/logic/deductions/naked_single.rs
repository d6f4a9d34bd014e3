//! A cell with one candidate left holds it.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Digit, Mask};
use crate::words::phrase;

pub(super) fn find(state: &State, cell: Cell, findings: &mut Findings) {
    if let Some(digit) = state.candidates(cell).single() {
        findings.place(cell, digit, || why(state, cell, digit));
    }
}

fn why(state: &State, cell: Cell, digit: Digit) -> Why {
    let square = state.square_name(cell);
    let value = state.value(digit);
    let is_last_in = |&house: &usize| state.empty_of(state.house(house)).count() == 1;
    if let Some(house) = state.layout.houses_of(cell).iter().copied().find(is_last_in) {
        let reason = phrase!("hint-last-in-house", house = state.house_name(house), value = value);
        return Why::of_house(state, house, reason);
    }
    let others = state.layout.all_digits() - Mask::of(digit);
    let blockers: Vec<Cell> = state.blockers(cell, others).collect();
    let seen: Mask = blockers.iter().filter_map(|&blocker| state.number(blocker)).collect();
    let taken = state.any_of(seen);
    let struck = state.all_of(others - seen);
    let places = || state.shared_with(cell, &blockers);
    let reason = if seen == others {
        phrase!("hint-naked-single", square = square, taken = taken, places = places(), value = value)
    } else if seen.is_empty() {
        phrase!("hint-naked-single-struck", square = square, struck = struck, value = value)
    } else {
        phrase!(
            "hint-naked-single-both",
            square = square,
            taken = taken,
            places = places(),
            struck = struck,
            value = value
        )
    };
    Why::of_cell(state, cell, reason).showing(state).on(blockers)
}
