//! Some rows hold the same numbers as any equal count of jigsaw regions. So the rows' squares that those regions leave
//! over hold the same numbers as the regions' squares that stick out.

use super::{Findings, State, Why};
use crate::logic::state::lookups::Mismatch;
use crate::puzzle::Mask;
use crate::words::{Phrase, phrase};

pub fn find(state: &State, index: usize, findings: &mut Findings) {
    let mismatch = &state.lookups.mismatches[index];
    for side in [0, 1] {
        let (ours, theirs) = (&mismatch.sides[side], &mismatch.sides[1 - side]);
        let possible = theirs.iter().fold(Mask::EMPTY, |all, &cell| all | state.mask(cell));
        let (count, others) = (theirs.len(), || state.square_names(theirs.iter().copied()));
        findings.narrow_all(state, state.empty_of(ours).map(|cell| (cell, state.mask(cell) - possible)), |losses| {
            let (values, conclusion) = (state.any_of(losses.digits()), state.conclusions(losses));
            why(state, mismatch, phrase!("hint-law-lacks", others = others(), values = values, conclusion = conclusion))
        });
        for digit in theirs.iter().filter_map(|&cell| state.number(cell)).collect::<Mask>().digits() {
            let mut homes = ours.iter().copied().filter(|&cell| state.mask(cell).has(digit));
            if let (Some(cell), None) = (homes.next(), homes.next())
                && state.is_empty(cell)
                && count > 1
            {
                findings.place(cell, digit, || {
                    let (value, square) = (state.value(digit), state.square_name(cell));
                    why(state, mismatch, phrase!("hint-law-has", others = others(), value = value, square = square))
                });
            }
        }
    }
}

fn why(state: &State, Mismatch { lines, sides }: &Mismatch, rest: Phrase) -> Why {
    let name = state.houses_name(lines);
    let [inside, outside] = sides.each_ref().map(|side| state.square_names(side.iter().copied()));
    let reason = phrase!(
        "hint-law",
        lines = name.clone(),
        regions = lines.len(),
        count = sides[0].len(),
        inside = inside,
        outside = outside,
        rest = rest,
    );
    Why::new(name, reason).on(sides.concat()).showing(state)
}
