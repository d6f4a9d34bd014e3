//! In a cage of two, each candidate needs a partner in the other cell.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::wording::Why;
use crate::puzzle::Mask;
use crate::words::{Arg, phrase};

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    let [a, b] = state.cage(cage).cells[..] else { return };
    if state.empty_in_cage(cage) != 2 || !state.cage(cage).has_target() {
        return;
    }
    let Some(open) = state.open_cage(cage) else { return };
    let other = |cell| if cell == a { b } else { a };
    // A number with no partner at all is left to the cage's combinations.
    let unpartnered = [a, b].map(|cell| (cell, open.listed_digits() - partners_of(open, state.mask(other(cell)))));
    findings.narrow_all(state, unpartnered, |eliminations| {
        let lacks = eliminations.pairs().map(|(cell, eliminated)| {
            phrase!(
                "hint-partner-lacking",
                values = state.any_of(eliminated),
                square = state.square_name(cell),
                partners = state.any_of(partners_of(open, eliminated)),
                other = state.square_name(other(cell)),
            )
        });
        let reason = phrase!(
            "hint-partners",
            cage = state.cage_name(cage),
            lacks = Arg::joined(lacks, " "),
            conclusion = state.conclusions(eliminations),
        );
        Why::of_cage(state, cage, reason).showing(state)
    });
}

/// The digits that reach the cage's target together with one of these.
fn partners_of(open: OpenCage, digits: Mask) -> Mask {
    let mut partners = Mask::EMPTY;
    for pair in open.listed {
        for digit in (pair.mask() & digits).digits() {
            partners |= pair.without(digit).mask();
        }
    }
    partners
}
