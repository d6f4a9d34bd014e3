//! Numbers that have only as many places in a house as they are fill those squares.

use super::locked_sets::each_locked_set;
use super::{Findings, State, Why};
use crate::words::phrase;

const MAX_SIZE: usize = 4;

pub fn find(state: &State, house: usize, findings: &mut Findings) {
    let (homes, empty) = (state.homes(house), state.empty_of(state.house(house)).count());
    // With more than half of the empty squares, the others are a smaller naked subset.
    for size in 2..=MAX_SIZE.min(empty / 2) {
        each_locked_set(&homes, size, |digits, positions| {
            findings.remove(state, state.cells_at(house, positions), state.layout.all_digits() - digits, |_| {
                let (name, values) = (state.house_name(house), state.all_of(digits));
                let squares = state.square_names(state.cells_at(house, positions));
                let reason = phrase!("hint-hidden-subset", house = name, squares = squares, values = values);
                Why::of_house(state, house, reason).titled(phrase!("title-hidden", size = size)).showing(state)
            });
        });
    }
}
