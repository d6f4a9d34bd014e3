//! If some cells of a house have only as many candidates as there are cells, they use those numbers up.

use super::findings::Findings;
use super::locked_sets::each_locked_set;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, MAX_WIDTH, Mask};
use crate::words::{Arg, phrase};

pub(super) fn find_pairs(state: &State, house: usize, findings: &mut Findings) {
    find(state, house, 2, findings);
}

/// Finds triples and quads. In a house of nine, a larger naked subset leaves a hidden one of four or fewer.
pub(super) fn find_larger(state: &State, house: usize, findings: &mut Findings) {
    find(state, house, 3, findings);
    find(state, house, 4, findings);
}

fn find(state: &State, house: usize, size: usize, findings: &mut Findings) {
    let mut candidates = [Mask::EMPTY; MAX_WIDTH];
    let mut empty = Mask::EMPTY;
    for (position, &cell) in (0..).zip(state.house(house)).filter(|&(_, &cell)| state.is_empty(cell)) {
        candidates[usize::from(position)] = state.mask(cell);
        empty |= Mask::of(position);
    }
    if empty.len() <= size {
        return;
    }
    each_locked_set(&candidates, size, |positions, digits| {
        let subset = || state.cells_at(house, positions).collect::<Vec<_>>();
        // A hint covers every house that holds the subset at once. A grade comes to each in turn.
        let houses = if findings.is_for_hints { state.common_houses(&subset()) } else { Vec::new() };
        let beyond = houses.iter().flat_map(|&other| state.empty_of(state.house(other)));
        let beyond = beyond.filter(|&cell| !state.is_in_house(cell, house));
        let others = state.cells_at(house, empty - positions).chain(beyond);
        let eliminations = others.map(|cell| (cell, state.mask(cell) & digits)).collect();
        findings.eliminate_each(&eliminations, |made| why(state, house, &houses, subset(), digits, made));
    });
}

/// The subset was found in `house`, and lies in all of `houses`.
fn why(state: &State, house: usize, houses: &[usize], subset: Vec<Cell>, digits: Mask, made: &Eliminations) -> Why {
    let loses = |&cell: &Cell| !made.of(cell).is_empty();
    let affected = houses.iter().filter(|&&house| state.house(house).iter().any(loses));
    let reason = phrase!(
        "hint-naked-subset",
        houses = Arg::or(affected.map(|&house| state.house_name(house))),
        squares = state.square_names(subset.iter().copied()),
        values = state.any_of(digits),
    );
    let title = phrase!("title-naked", size = subset.len());
    Why::new(state.house_name(house), reason).titled(title).on(subset).showing(state)
}
