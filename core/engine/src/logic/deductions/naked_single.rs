//! A square with one candidate left holds it.

use super::{Findings, State, Why};
use crate::puzzle::{Cell, Digit, Mask};
use crate::words::phrase;

pub fn find(state: &State, cell: Cell, findings: &mut Findings) {
    if let Some(digit) = state.candidates(cell).single() {
        findings.place(cell, digit, || why(state, cell, digit));
    }
}

fn why(state: &State, cell: Cell, digit: Digit) -> Why {
    let (square, value) = (state.square_name(cell), state.value(digit));
    if let Some(&house) = state.layout.houses_of(cell).iter().find(|&&h| state.empty_of(state.house(h)).count() == 1) {
        let reason = phrase!("hint-last-in-house", house = state.house_name(house), value = value);
        return Why::of_house(state, house, reason);
    }
    let others = state.layout.all_digits() - Mask::of(digit);
    let blockers: Vec<Cell> = state.blockers(cell, others).collect();
    let seen: Mask = blockers.iter().filter_map(|&blocker| state.number(blocker)).collect();
    let (taken, struck) = (state.any_of(seen), state.all_of(others - seen));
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
    Why::of_square(state, cell, reason).showing(state).on(blockers)
}
