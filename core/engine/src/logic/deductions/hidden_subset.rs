//! If some numbers have only as many places in a house as there are numbers, those cells hold nothing else.

use super::findings::Findings;
use super::locked_sets::each_locked_set;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::words::phrase;

const MAX_SIZE: usize = 4;

pub(super) fn find(state: &State, house: usize, findings: &mut Findings) {
    let by_digit = state.positions(house);
    let empty_count = state.empty_of(state.house(house)).count();
    // If a subset has more than half of the empty cells, the others are a smaller naked subset.
    for size in 2..=MAX_SIZE.min(empty_count / 2) {
        each_locked_set(&by_digit, size, |digits, positions| {
            findings.eliminate(state, state.cells_at(house, positions), state.layout.all_digits() - digits, |_| {
                let reason = phrase!(
                    "hint-hidden-subset",
                    house = state.house_name(house),
                    squares = state.square_names(state.cells_at(house, positions)),
                    values = state.all_of(digits),
                );
                Why::of_house(state, house, reason).titled(phrase!("title-hidden", size = size)).showing(state)
            });
        });
    }
}
