//! A few cells with two or three candidates, of which one must hold some number. No cell that sees them all has it.

use smallvec::SmallVec;

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Mask};
use crate::words::{Phrase, phrase};

/// Either candidate of the pivot forces the same number into one of two wings.
pub(super) fn find_xy(state: &State, pivot: Cell, findings: &mut Findings) {
    let both = state.candidates(pivot);
    if both.len() != 2 {
        return;
    }
    let wings = pairs_around(state, pivot, |pair| (pair & both).len() == 1);
    for &first in &wings {
        let forced = state.mask(first) - both;
        let other_half = (both - state.mask(first)) | forced;
        for &second in wings.iter().filter(|&&second| second > first && state.mask(second) == other_half) {
            findings.narrow_all(state, state.seeing_all(&[first, second], forced), |eliminations| {
                why(state, pivot, [first, second], forced, eliminations)
            });
        }
    }
}

/// An XYZ-wing is an XY-wing whose pivot may also hold the forced number itself.
pub(super) fn find_xyz(state: &State, pivot: Cell, findings: &mut Findings) {
    let three = state.candidates(pivot);
    if three.len() != 3 {
        return;
    }
    let wings = pairs_around(state, pivot, |pair| (pair - three).is_empty());
    for &first in &wings {
        for &second in wings.iter().filter(|&&second| second > first && state.mask(second) != state.mask(first)) {
            let forced = state.mask(first) & state.mask(second);
            findings.narrow_all(state, state.seeing_all(&[first, second, pivot], forced), |eliminations| {
                why(state, pivot, [first, second], forced, eliminations)
            });
        }
    }
}

/// Two cells have the same two candidates. If both held one of them, some house would have no place for it.
pub(super) fn find_w(state: &State, first: Cell, findings: &mut Findings) {
    let both = state.candidates(first);
    if both.len() != 2 {
        return;
    }
    for second in (first + 1..state.layout.len()).filter(|&cell| state.candidates(cell) == both) {
        for digit in both.digits() {
            let wings = [first, second];
            let forced = both - Mask::of(digit);
            if state.seeing_all(&wings, forced).next().is_none() {
                continue;
            }
            let is_blocked = |&house: &usize| {
                let mut positions = state.house(house).iter().filter(|&&cell| state.mask(cell).has(digit));
                positions.all(|&cell| wings.iter().any(|&wing| state.differ(wing, cell)))
            };
            let Some(house) = (0..state.layout.houses().len()).find(is_blocked) else { continue };
            findings.narrow_all(state, state.seeing_all(&wings, forced), |eliminations| {
                let reason = phrase!(
                    "hint-w-wing",
                    wings = state.square_names(wings),
                    values = state.any_of(both),
                    value = state.value(digit),
                    house = state.house_name(house),
                    forced = state.any_of(forced),
                    ending = ending(state, 2, eliminations),
                );
                let why = Why::of_cell(state, first, reason).on([second]);
                why.on(state.house(house).iter().copied()).showing(state)
            });
        }
    }
}

/// The cells with two candidates that must differ from the pivot.
fn pairs_around(state: &State, pivot: Cell, suits: impl Fn(Mask) -> bool) -> SmallVec<[Cell; 8]> {
    let is_wing = |&cell: &Cell| state.candidates(cell).len() == 2 && suits(state.mask(cell));
    let mut wings: SmallVec<[Cell; 8]> = state.puzzle.rivals(pivot).filter(is_wing).collect();
    wings.sort_unstable();
    wings.dedup();
    wings
}

/// "D sees both, so D cannot be 5."
pub(super) fn ending(state: &State, seen: usize, eliminations: &Eliminations) -> Phrase {
    let names = state.square_names(eliminations.cells());
    let conclusion = state.conclusions(eliminations);
    phrase!("hint-sees-them", squares = names, count = eliminations.len(), seen = seen, conclusion = conclusion)
}

fn why(state: &State, pivot: Cell, wings: [Cell; 2], forced: Mask, eliminations: &Eliminations) -> Why {
    let [one, other] = wings.map(|wing| state.any_of(state.mask(wing) - forced));
    let reason = phrase!(
        "hint-wing",
        pivot = state.square_name(pivot),
        size = state.mask(pivot).len(),
        one = one,
        other = other,
        first = state.square_name(wings[0]),
        second = state.square_name(wings[1]),
        value = state.any_of(forced),
        ending = ending(state, state.mask(pivot).len(), eliminations),
    );
    Why::of_cell(state, pivot, reason).on(wings).showing(state)
}
