//! Squares of a house that have only as many candidates as they are use those numbers up.

use super::locked_sets::each_locked_set;
use super::{Findings, State, Why};
use crate::puzzle::{Cell, MAX_WIDTH, Mask};
use crate::words::{Arg, phrase};

pub fn find_pairs(state: &State, house: usize, findings: &mut Findings) {
    find(state, house, 2, findings);
}

/// In a house of nine, five squares or more leave a hidden subset of four or fewer.
pub fn find_larger(state: &State, house: usize, findings: &mut Findings) {
    find(state, house, 3, findings);
    find(state, house, 4, findings);
}

fn find(state: &State, house: usize, size: usize, findings: &mut Findings) {
    let (mut candidates, mut empty) = ([Mask::EMPTY; MAX_WIDTH], Mask::EMPTY);
    for (at, &cell) in (0..).zip(state.house(house)).filter(|&(_, &cell)| state.is_empty(cell)) {
        candidates[usize::from(at)] = state.mask(cell);
        empty |= Mask::of(at);
    }
    if empty.len() <= size {
        return;
    }
    each_locked_set(&candidates, size, |positions, digits| {
        let subset = || state.cells_at(house, positions).collect::<Vec<_>>();
        // A grade comes to their other houses in turn. A hint takes them all at once.
        let further = if findings.is_for_hints { state.common_houses(&subset()) } else { Vec::new() };
        let beyond = further.iter().flat_map(|&other| state.empty_of(state.house(other)));
        let beyond = beyond.filter(|&cell| !state.lookups.areas[house].holds(cell));
        findings.remove(state, state.cells_at(house, empty - positions).chain(beyond), digits, |_| {
            let subset = subset();
            let loses = |&cell: &Cell| !subset.contains(&cell) && !(state.candidates(cell) & digits).is_empty();
            let houses: Vec<usize> =
                further.iter().copied().filter(|&one| state.house(one).iter().any(loses)).collect();
            let (squares, values) = (state.square_names(subset.iter().copied()), state.any_of(digits));
            let reason = phrase!(
                "hint-naked-subset",
                houses = Arg::or(houses.iter().map(|&one| state.house_name(one))),
                squares = squares,
                values = values
            );
            Why::new(state.house_name(house), reason)
                .titled(phrase!("title-naked", size = size))
                .on(subset)
                .showing(state)
        });
    });
}
