//! The last empty square of a cage must complete the target.

use super::{Findings, State, Why};
use crate::puzzle::{Cell, Digit, Mask};
use crate::words::{Arg, Phrase, phrase};

/// The numbers of a larger cage are not listed.
const MAX_SPELLED: usize = 3;

pub fn find(state: &State, cage: usize, findings: &mut Findings) {
    if state.empty_in_cage(cage) != 1 || !state.cage(cage).has_target() {
        return;
    }
    let Some(open) = state.open_cage(cage) else { return };
    let (cell, completing) = (open.squares.cells()[0], open.listed_digits());
    match (completing & state.mask(cell)).single() {
        Some(digit) if completing.len() == 1 => findings.place(cell, digit, || why_only(state, cage, digit)),
        Some(digit) => findings.place(cell, digit, || why_chosen(state, cage, cell, completing, digit)),
        None => findings.remove(state, [cell], state.mask(cell) - completing, |_| {
            Why::of_cage(state, cage, must_be(state, cage, completing))
        }),
    }
}

fn why_only(state: &State, index: usize, digit: Digit) -> Why {
    let cage = state.cage(index);
    let value = state.layout.value(digit);
    let working = state.calculation(index, state.entered(&cage.cells).chain([value]).collect());
    let so_far = so_far(state, index);
    let (square, sum) = (last_square(state, index), Arg::equation([working.into(), Arg::from(cage.target)]));
    let reason = phrase!("hint-last-square-only", so_far = so_far, square = square, value = value, sum = sum);
    Why::of_cage(state, index, reason)
}

/// Several numbers would complete the cage, but its square can take only one.
fn why_chosen(state: &State, cage: usize, cell: Cell, completing: Mask, digit: Digit) -> Why {
    let others = completing - Mask::of(digit);
    let blockers: Vec<Cell> = state.blockers(cell, others).collect();
    let (choice, value) = (must_be(state, cage, completing), state.value(digit));
    let reason = if blockers.len() == others.len() {
        let (places, others) = (state.shared_with(cell, &blockers), state.all_of(others));
        phrase!("hint-last-square-taken", choice = choice, places = places, others = others, value = value)
    } else {
        phrase!("hint-last-square-notes", choice = choice, value = value)
    };
    Why::of_cage(state, cage, reason).showing(state).on(blockers)
}

fn must_be(state: &State, cage: usize, completing: Mask) -> Phrase {
    let (values, target) = (state.any_of(completing), state.cage(cage).target);
    let (so_far, square) = (so_far(state, cage), last_square(state, cage));
    phrase!("hint-last-square", so_far = so_far, square = square, values = values, target = target)
}

fn last_square(state: &State, cage: usize) -> Arg {
    state.square_names(state.empty_of(&state.cage(cage).cells))
}

fn so_far(state: &State, index: usize) -> Phrase {
    let (cage, name) = (state.cage(index), state.cage_name(index));
    let entered: Vec<i8> = state.entered(&cage.cells).collect();
    if (1..=MAX_SPELLED).contains(&entered.len()) {
        phrase!("hint-cage-holds", cage = name, values = Arg::and(entered))
    } else {
        phrase!("hint-cage-nearly-full", cage = name)
    }
}
