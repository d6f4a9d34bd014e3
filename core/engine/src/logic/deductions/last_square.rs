//! The last empty cell of a cage must complete the target.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Digit, Mask};
use crate::words::{Arg, Phrase, phrase};

/// A reason names a cage's numbers only if it has no more than this.
const MAX_SPELLED: usize = 3;

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    if state.empty_in_cage(cage) != 1 || !state.cage(cage).has_target() {
        return;
    }
    let Some(open) = state.open_cage(cage) else { return };
    let cell = open.cluster.cells()[0];
    let completing = open.listed_digits();
    match (completing & state.mask(cell)).single() {
        Some(digit) if completing.len() == 1 => findings.place(cell, digit, || why_only(state, cage, cell, digit)),
        Some(digit) => findings.place(cell, digit, || why_chosen(state, cage, cell, completing, digit)),
        None => findings.eliminate(state, [cell], state.mask(cell) - completing, |_| {
            Why::of_cage(state, cage, must_be(state, cage, cell, completing))
        }),
    }
}

/// Only one number completes the cage.
fn why_only(state: &State, index: usize, cell: Cell, digit: Digit) -> Why {
    let cage = state.cage(index);
    let value = state.layout.value(digit);
    let working = state.calculation(index, state.entered(&cage.cells).chain([value]).collect());
    let reason = phrase!(
        "hint-last-square-only",
        so_far = so_far(state, index),
        square = state.square_names([cell]),
        value = value,
        sum = Arg::equation([working.into(), Arg::from(cage.target)]),
    );
    Why::of_cage(state, index, reason)
}

/// Several numbers would complete the cage, but its cell can take only one.
fn why_chosen(state: &State, cage: usize, cell: Cell, completing: Mask, digit: Digit) -> Why {
    let others = completing - Mask::of(digit);
    let blockers: Vec<Cell> = state.blockers(cell, others).collect();
    let choice = must_be(state, cage, cell, completing);
    let value = state.value(digit);
    let reason = if blockers.len() == others.len() {
        let places = state.shared_with(cell, &blockers);
        let others = state.all_of(others);
        phrase!("hint-last-square-taken", choice = choice, places = places, others = others, value = value)
    } else {
        phrase!("hint-last-square-notes", choice = choice, value = value)
    };
    Why::of_cage(state, cage, reason).showing(state).on(blockers)
}

fn must_be(state: &State, cage: usize, cell: Cell, completing: Mask) -> Phrase {
    phrase!(
        "hint-last-square",
        so_far = so_far(state, cage),
        square = state.square_names([cell]),
        values = state.any_of(completing),
        target = state.cage(cage).target,
    )
}

/// Says what the cage holds so far.
fn so_far(state: &State, cage: usize) -> Phrase {
    let name = state.cage_name(cage);
    let entered: Vec<i8> = state.entered(&state.cage(cage).cells).collect();
    if (1..=MAX_SPELLED).contains(&entered.len()) {
        phrase!("hint-cage-holds", cage = name, values = Arg::and(entered))
    } else {
        phrase!("hint-cage-nearly-full", cage = name)
    }
}
