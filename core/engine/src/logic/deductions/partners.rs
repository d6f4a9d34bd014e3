//! In a cage of two, each candidate needs a partner in the other square.

use super::{Findings, State, Why};
use crate::puzzle::Mask;
use crate::words::{Arg, phrase};

pub fn find(state: &State, cage: usize, findings: &mut Findings) {
    let [a, b] = state.cage(cage).cells[..] else { return };
    let Some(open) = state.open_cage(cage).filter(|_| state.empty_in_cage(cage) == 2 && state.cage(cage).has_target())
    else {
        return;
    };
    let partners_of = |digits: Mask| {
        let pairs = open.listed.iter().flat_map(|&pair| (pair.mask() & digits).digits().map(move |d| pair.without(d)));
        pairs.fold(Mask::EMPTY, |all, partner| all | partner.mask())
    };
    let other = |cell| if cell == a { b } else { a };
    // A number with no partner at all is left to the cage's combinations.
    let lost = [a, b].map(|cell| (cell, open.listed_digits() - partners_of(state.mask(other(cell)))));
    findings.narrow_all(state, lost, |losses| {
        let lacks = losses.pairs().map(|(cell, gone)| {
            phrase!(
                "hint-partner-lacking",
                values = state.any_of(gone),
                square = state.square_name(cell),
                partners = state.any_of(partners_of(gone)),
                other = state.square_name(other(cell)),
            )
        });
        let (lacks, conclusion) = (Arg::joined(lacks, " "), state.conclusions(losses));
        let reason = phrase!("hint-partners", cage = state.cage_name(cage), lacks = lacks, conclusion = conclusion);
        Why::of_cage(state, cage, reason).showing(state)
    });
}
