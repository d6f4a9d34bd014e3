//! Some rows hold the same numbers as any equal count of jigsaw regions. So the rows' cells that those regions leave
//! over hold the same numbers as the regions' cells that stick out.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::shapes::Mismatch;
use crate::logic::wording::Why;
use crate::puzzle::Mask;
use crate::words::{Phrase, phrase};

pub(super) fn find(state: &State, index: usize, findings: &mut Findings) {
    let mismatch = &state.lookups.mismatches[index];
    for (ours, theirs) in [(&mismatch.innies, &mismatch.outies), (&mismatch.outies, &mismatch.innies)] {
        let others = || state.square_names(theirs.iter().copied());

        // A number that the other side cannot have is not on this side either.
        let possible = theirs.iter().fold(Mask::EMPTY, |all, &cell| all | state.mask(cell));
        findings.narrow_all(
            state,
            state.empty_of(ours).map(|cell| (cell, state.mask(cell) - possible)),
            |eliminations| {
                let values = state.any_of(eliminations.digits());
                let conclusion = state.conclusions(eliminations);
                why(
                    state,
                    mismatch,
                    phrase!("hint-law-lacks", others = others(), values = values, conclusion = conclusion),
                )
            },
        );

        // A number that the other side has goes in the only cell of this side that can take it.
        let entered: Mask = theirs.iter().filter_map(|&cell| state.number(cell)).collect();
        for digit in entered.digits() {
            let mut takers = ours.iter().copied().filter(|&cell| state.mask(cell).has(digit));
            if let Some(cell) = takers.next()
                && takers.next().is_none()
                && state.is_empty(cell)
                && theirs.len() > 1
            {
                findings.place(cell, digit, || {
                    let value = state.value(digit);
                    let square = state.square_name(cell);
                    why(state, mismatch, phrase!("hint-law-has", others = others(), value = value, square = square))
                });
            }
        }
    }
}

fn why(state: &State, Mismatch { lines, innies, outies }: &Mismatch, rest: Phrase) -> Why {
    let name = state.houses_name(lines);
    let reason = phrase!(
        "hint-law",
        lines = name.clone(),
        regions = lines.len(),
        count = innies.len(),
        inside = state.square_names(innies.iter().copied()),
        outside = state.square_names(outies.iter().copied()),
        rest = rest,
    );
    Why::new(name, reason).on(innies.iter().chain(outies).copied()).showing(state)
}
