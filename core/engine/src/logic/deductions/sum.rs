//! A clue's cells add up to its target, or to the first of them, as an arrow's shaft does to its circle.

use smallvec::SmallVec;

use super::findings::Findings;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::terms::{Interval, SignedCell};
use crate::logic::state::{State, sums};
use crate::logic::wording::Why;
use crate::puzzle::Constraint;
use crate::words::phrase;

/// With more empty cells than this, only the highest and lowest totals are weighed.
const MAX_TRIED: usize = 5;

/// With no `target`, the first cell holds the sum of the others.
pub(super) fn find(state: &State, constraint: &Constraint, target: Option<i64>, findings: &mut Findings) {
    let mut empty: SmallVec<[SignedCell; MAX_TRIED]> = SmallVec::new();
    let mut needed = target.unwrap_or(0);
    for &cell in &constraint.cells {
        let holds_the_sum = target.is_none() && cell == constraint.cells[0];
        let term = if holds_the_sum { SignedCell::subtracted(cell) } else { SignedCell::added(cell) };
        if state.is_empty(cell) {
            empty.push(term);
        } else {
            needed -= sums::span(state, term).least;
        }
    }
    let why = |eliminations: &Eliminations| why(state, constraint, target, eliminations);
    if (1..=MAX_TRIED).contains(&empty.len()) {
        let (cluster, usable) = sums::usable(state, &empty, needed);
        findings.narrow_to(state, &cluster, usable, why);
    } else {
        findings.narrow_all(state, sums::out_of_reach(state, empty.iter().copied(), needed), why);
    }
}

fn why(state: &State, constraint: &Constraint, target: Option<i64>, eliminations: &Eliminations) -> Why {
    let circle = constraint.cells[0];
    let (added, total, total_span) = match target {
        Some(target) => (&constraint.cells[..], target.into(), Interval { least: target, most: target }),
        None => {
            (&constraint.cells[1..], state.any_of(state.mask(circle)), sums::span(state, SignedCell::added(circle)))
        }
    };
    let conclusion = state.conclusions(eliminations);
    let [(cell, eliminated)] = eliminations[..] else {
        let Interval { least, most } = sums::total_span(state, added.iter().copied().map(SignedCell::added));
        let rest = phrase!("hint-sum-several", total = total, least = least, most = most, conclusion = conclusion);
        return Why::of_constraint(state, constraint, rest).showing(state);
    };

    let others = added.iter().copied().filter(|&other| other != cell);
    let Interval { least, most } = sums::total_span(state, others.map(SignedCell::added));
    let in_reach = state.lookups.between(total_span.least - most, total_span.most - least);
    let is_circle = !added.contains(&cell);
    let values = state.any_of(eliminated);
    let square = state.square_name(cell);
    let rest = if is_circle && least == most {
        phrase!("hint-sum-known", total = least, conclusion = conclusion)
    } else if is_circle {
        phrase!("hint-sum-never", values = values, conclusion = conclusion)
    } else if added.len() == 1 {
        phrase!("hint-sum-alone", total = total, conclusion = conclusion)
    } else if least == most {
        phrase!("hint-sum-rest", total = total, square = square, rest = least, conclusion = conclusion)
    } else if (eliminated & in_reach).is_empty() {
        phrase!("hint-sum-span", total = total, square = square, least = least, most = most, conclusion = conclusion)
    } else {
        phrase!("hint-sum-trial", total = total, values = values, square = square, conclusion = conclusion)
    };
    Why::of_constraint(state, constraint, rest).showing(state)
}
