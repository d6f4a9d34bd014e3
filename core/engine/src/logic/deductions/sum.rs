//! A clue's squares add up to its target, or to the first of them, as an arrow's shaft does to its circle.

use smallvec::SmallVec;

use super::{Findings, State, Why};
use crate::logic::state::losses::Losses;
use crate::logic::state::sums::{self, Term};
use crate::puzzle::Constraint;
use crate::words::phrase;

/// With more empty squares than this, only the highest and lowest totals are weighed.
const MAX_TRIED: usize = 5;

/// With no `target`, the first square holds the sum.
pub fn find(state: &State, constraint: &Constraint, target: Option<i64>, findings: &mut Findings) {
    let is_total = |cell| target.is_none() && cell == constraint.cells[0];
    let terms = constraint.cells.iter().map(|&cell| (cell, if is_total(cell) { -1 } else { 1 }));
    let empty: SmallVec<[Term; MAX_TRIED]> = terms.clone().filter(|term| state.is_empty(term.0)).collect();
    let total = target.unwrap_or(0) - sums::total_span(state, terms.filter(|term| !state.is_empty(term.0)))[0];
    let why = |losses: &Losses| why(state, constraint, target, losses);
    if (1..=MAX_TRIED).contains(&empty.len()) {
        let (squares, usable) = sums::usable(state, &empty, total);
        findings.keep(state, &squares, usable, why);
    } else {
        let beyond = sums::others_spans(state, empty.iter().copied())
            .map(|((cell, sign), others)| (cell, state.mask(cell) - sums::within_reach(state, sign, total, others)));
        findings.narrow_all(state, beyond, why);
    }
}

fn why(state: &State, constraint: &Constraint, target: Option<i64>, losses: &Losses) -> Why {
    let (cell, gone) = losses[0];
    let (first, added) = (constraint.cells[0], &constraint.cells[usize::from(target.is_none())..]);
    let [least, most] = sums::total_span(state, added.iter().filter(|&&other| other != cell).map(|&other| (other, 1)));
    let total = target.map_or_else(|| state.any_of(state.mask(first)), Into::into);
    let [lowest, highest] = target.map_or_else(|| sums::span(state, (first, 1)), |target| [target; 2]);
    let (conclusion, values, square) = (state.conclusions(losses), state.any_of(gone), state.square_name(cell));
    let rest = match (added.contains(&cell), least == most) {
        _ if losses.len() > 1 => {
            let [least, most] = sums::total_span(state, added.iter().map(|&other| (other, 1)));
            phrase!("hint-sum-several", total = total, least = least, most = most, conclusion = conclusion)
        }
        (false, true) => phrase!("hint-sum-known", total = least, conclusion = conclusion),
        (false, false) => phrase!("hint-sum-never", values = values, conclusion = conclusion),
        _ if added.len() == 1 => phrase!("hint-sum-alone", total = total, conclusion = conclusion),
        (true, true) => phrase!("hint-sum-rest", total = total, square = square, rest = least, conclusion = conclusion),
        _ if (gone & state.lookups.between(lowest - most, highest - least)).is_empty() => {
            phrase!(
                "hint-sum-span",
                total = total,
                square = square,
                least = least,
                most = most,
                conclusion = conclusion
            )
        }
        _ => phrase!("hint-sum-trial", total = total, values = values, square = square, conclusion = conclusion),
    };
    Why::of_constraint(state, constraint, rest).showing(state)
}
