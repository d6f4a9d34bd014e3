//! Which square of a cage can take which number: a candidate stays only if the other squares can complete the cage.

use super::{Findings, State, Why};
use crate::logic::state::losses::Losses;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::state::squares::Packed;
use crate::logic::state::sums;
use crate::puzzle::{Cell, Combination, Mask, Op};
use crate::words::{Phrase, phrase};

pub fn find(state: &State, cage: usize, findings: &mut Findings) {
    match state.open_cage(cage) {
        Some(open) => {
            // A number in no combination at all has a simpler reason.
            let strays = Packed::everywhere(open.available - open.digits());
            let usable = open.usable_beside(strays);
            findings.keep(state, open.squares, usable, |losses| {
                let trial = match losses[..] {
                    [(cell, gone)] => trial_of_one(state, cage, open, cell, gone),
                    _ => trial_of_several(state, cage, open, losses.digits()),
                };
                why(state, cage, trial, losses)
            });
        }
        None if state.cage(cage).op == Op::Add => find_in_huge_sum(state, cage, findings),
        None => {}
    }
}

fn why(state: &State, cage: usize, trial: Phrase, losses: &Losses) -> Why {
    let conclusion = state.conclusions(losses);
    let reason = phrase!("hint-arrangement", needs = state.needs(cage), trial = trial, conclusion = conclusion);
    Why::of_cage(state, cage, reason).showing(state)
}

fn trial_of_one(state: &State, cage: usize, open: OpenCage, cell: Cell, gone: Mask) -> Phrase {
    let (square, values) = (state.square_name(cell), state.any_of(gone));
    match state.ways(cage, open.combinations().filter(|combination| !(combination.mask() & gone).is_empty())) {
        Some(ways) => phrase!("hint-arrangement-ways", square = square, values = values, ways = ways),
        None => phrase!("hint-arrangement-many", square = square, values = values),
    }
}

fn trial_of_several(state: &State, cage: usize, open: OpenCage, gone: Mask) -> Phrase {
    match state.ways(cage, open.fitting()) {
        Some(ways) if (Combination::digits_in(open.fitting()) & gone).is_empty() => {
            phrase!("hint-arrangement-fit", ways = ways)
        }
        Some(ways) => phrase!("hint-arrangement-order", ways = ways),
        None => phrase!("hint-arrangement-some"),
    }
}

/// Too many squares to try, so each is weighed against the highest and lowest that the others can make.
fn find_in_huge_sum(state: &State, cage: usize, findings: &mut Findings) {
    let needed = state.sum_needed(state.cage(cage));
    let terms = state.empty_of(&state.cage(cage).cells).map(|cell| (cell, 1));
    let beyond = sums::others_spans(state, terms.clone())
        .map(|((cell, _), others)| (cell, state.mask(cell) - sums::within_reach(state, 1, needed, others)));
    findings.narrow_all(state, beyond, |losses| {
        let [least, most] = sums::total_span(state, terms.clone());
        why(state, cage, phrase!("hint-whole-span", least = least, most = most), losses)
    });
}
