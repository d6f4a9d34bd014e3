//! A few squares with two or three candidates, of which one must hold some number. No square that sees them all has it.

use smallvec::SmallVec;

use super::{Findings, State, Why};
use crate::logic::state::losses::Losses;
use crate::puzzle::{Cell, Mask};
use crate::words::{Phrase, phrase};

/// Either candidate of the pivot forces the same number into one of two wings.
pub fn find_xy(state: &State, pivot: Cell, findings: &mut Findings) {
    let both = state.candidates(pivot);
    if both.len() != 2 {
        return;
    }
    let wings = pairs_around(state, pivot, |pair| (pair & both).len() == 1);
    for &first in &wings {
        let forced = state.mask(first) - both;
        let other_half = (both - state.mask(first)) | forced;
        for &second in wings.iter().filter(|&&second| second > first && state.mask(second) == other_half) {
            findings.narrow_all(state, state.seeing_all(&[first, second], forced), |losses| {
                why(state, pivot, [first, second], forced, losses)
            });
        }
    }
}

/// The same, where the pivot may also hold that number itself.
pub fn find_xyz(state: &State, pivot: Cell, findings: &mut Findings) {
    let three = state.candidates(pivot);
    if three.len() != 3 {
        return;
    }
    let wings = pairs_around(state, pivot, |pair| (pair - three).is_empty());
    for &first in &wings {
        for &second in wings.iter().filter(|&&second| second > first && state.mask(second) != state.mask(first)) {
            let forced = state.mask(first) & state.mask(second);
            findings.narrow_all(state, state.seeing_all(&[first, second, pivot], forced), |losses| {
                why(state, pivot, [first, second], forced, losses)
            });
        }
    }
}

/// Two squares have the same two candidates. If both held one of them, some house would have no place for it.
pub fn find_w(state: &State, first: Cell, findings: &mut Findings) {
    let both = state.candidates(first);
    if both.len() != 2 {
        return;
    }
    for second in (first + 1..state.layout.len()).filter(|&cell| state.candidates(cell) == both) {
        for digit in both.digits() {
            let (wings, forced) = ([first, second], both - Mask::of(digit));
            if state.seeing_all(&wings, forced).next().is_none() {
                continue;
            }
            let is_blocked = |&house: &usize| {
                let mut homes = state.house(house).iter().filter(|&&cell| state.mask(cell).has(digit));
                homes.all(|&home| wings.iter().any(|&wing| state.differ(wing, home)))
            };
            let Some(house) = (0..state.layout.houses().len()).find(is_blocked) else { continue };
            findings.narrow_all(state, state.seeing_all(&wings, forced), |losses| {
                let reason = phrase!(
                    "hint-w-wing",
                    wings = state.square_names(wings),
                    values = state.any_of(both),
                    value = state.value(digit),
                    house = state.house_name(house),
                    forced = state.any_of(forced),
                    ending = ending(state, 2, losses),
                );
                let why = Why::of_square(state, first, reason).on([second]);
                why.on(state.house(house).iter().copied()).showing(state)
            });
        }
    }
}

/// The squares with two candidates that must differ from the pivot.
fn pairs_around(state: &State, pivot: Cell, suits: impl Fn(Mask) -> bool) -> SmallVec<[Cell; 8]> {
    let is_wing = |&cell: &Cell| state.candidates(cell).len() == 2 && suits(state.mask(cell));
    let mut wings: SmallVec<[Cell; 8]> = state.puzzle.rivals(pivot).filter(is_wing).collect();
    wings.sort_unstable();
    wings.dedup();
    wings
}

/// "D sees both, so D cannot be 5."
pub fn ending(state: &State, seen: usize, losses: &Losses) -> Phrase {
    let (squares, conclusion) = (state.square_names(losses.cells()), state.conclusions(losses));
    phrase!("hint-sees-them", squares = squares, count = losses.len(), seen = seen, conclusion = conclusion)
}

fn why(state: &State, pivot: Cell, wings: [Cell; 2], forced: Mask, losses: &Losses) -> Why {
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
        ending = ending(state, state.mask(pivot).len(), losses),
    );
    Why::of_square(state, pivot, reason).on(wings).showing(state)
}
