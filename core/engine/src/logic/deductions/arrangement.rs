//! Which cell of a cage can take which number: a candidate stays only if the other cells can complete the cage.

use super::findings::Findings;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::state::packed::PackedMasks;
use crate::logic::state::terms::{Interval, SignedCell};
use crate::logic::state::{State, sums};
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Combination, Mask, Op};
use crate::words::{Phrase, phrase};

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    match state.open_cage(cage) {
        Some(open) => {
            // A number in no combination at all has a simpler reason.
            let in_no_combination = PackedMasks::everywhere(open.available - open.digits());
            let usable = open.add_usable(in_no_combination);
            findings.narrow_to(state, open.cluster, usable, |eliminations| {
                let trial = match eliminations[..] {
                    [(cell, eliminated)] => trial_of_one(state, cage, open, cell, eliminated),
                    _ => trial_of_several(state, cage, open, eliminations.digits()),
                };
                why(state, cage, trial, eliminations)
            });
        }
        None if state.cage(cage).op == Op::Add => find_in_huge_sum(state, cage, findings),
        None => {}
    }
}

fn why(state: &State, cage: usize, trial: Phrase, eliminations: &Eliminations) -> Why {
    let conclusion = state.conclusions(eliminations);
    let reason = phrase!("hint-arrangement", needs = state.cage_needs(cage), trial = trial, conclusion = conclusion);
    Why::of_cage(state, cage, reason).showing(state)
}

/// Says why one cell cannot hold some digits.
fn trial_of_one(state: &State, cage: usize, open: OpenCage, cell: Cell, eliminated: Mask) -> Phrase {
    let square = state.square_name(cell);
    let values = state.any_of(eliminated);
    let with_them = open.combinations().filter(|combination| !(combination.mask() & eliminated).is_empty());
    match state.spell_combinations(cage, with_them) {
        Some(spelled) => {
            phrase!("hint-arrangement-combinations", square = square, values = values, combinations = spelled)
        }
        None => phrase!("hint-arrangement-many", square = square, values = values),
    }
}

/// Says why several cells cannot hold some digits.
fn trial_of_several(state: &State, cage: usize, open: OpenCage, eliminated: Mask) -> Phrase {
    match state.spell_combinations(cage, open.fitting()) {
        Some(spelled) if (Combination::digits_in(open.fitting()) & eliminated).is_empty() => {
            phrase!("hint-arrangement-fit", combinations = spelled)
        }
        Some(spelled) => phrase!("hint-arrangement-order", combinations = spelled),
        None => phrase!("hint-arrangement-some"),
    }
}

/// The cage has too many cells to try, so each is weighed against the least and the most that the others can make.
fn find_in_huge_sum(state: &State, cage: usize, findings: &mut Findings) {
    let needed = state.sum_needed(state.cage(cage));
    let terms = state.empty_of(&state.cage(cage).cells).map(SignedCell::added);
    findings.narrow_all(state, sums::out_of_reach(state, terms.clone(), needed), |eliminations| {
        let Interval { least, most } = sums::total_span(state, terms.clone());
        why(state, cage, phrase!("hint-whole-span", least = least, most = most), eliminations)
    });
}
