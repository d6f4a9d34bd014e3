//! A clue's cells add up to its target, or to the first of them, as an arrow's shaft does to its circle.

use smallvec::SmallVec;

use super::findings::Findings;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::terms::SignedCell;
use crate::logic::state::{State, sums};
use crate::logic::wording::Why;
use crate::logic::wording::arithmetic::{Term, expression, joined};
use crate::logic::wording::working::{Equation, concluded};
use crate::puzzle::{Cell, Constraint, Op};
use crate::words::{Arg, phrase};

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
    let (shaft, total) = match target {
        Some(target) => (&constraint.cells[..], Some(target)),
        None => (&constraint.cells[1..], state.number(constraint.cells[0]).map(|digit| state.value(digit))),
    };
    let empty: Vec<Cell> = state.empty_of(shaft).collect();
    let entered = || state.entered(shaft).map(i64::from);
    let entered_sum: i64 = entered().sum();
    let mut letters = state.letters(&empty.iter().copied().map(SignedCell::added).collect::<Vec<_>>());
    let (sides, equation) = if let Some(total) = total {
        let mut sides = vec![expression(Op::Add, letters)];
        if entered().next().is_some() {
            sides.push(joined(Op::Subtract, [total].into_iter().chain(entered())).into());
        }
        sides.push((total - entered_sum).into());
        (sides, Equation::new(state, &empty, &[], total - entered_sum))
    } else {
        let circle = constraint.cells[0];
        letters.extend(entered().map(|value| Term::number(true, value)));
        let mut sides = vec![state.square_name(circle), expression(Op::Add, letters)];
        if empty.is_empty() && shaft.len() > 1 {
            sides.push(entered_sum.into());
        }
        (sides, Equation::new(state, &[circle], &empty, entered_sum))
    };
    let mut working = vec![phrase!("hint-sum-here").into(), Arg::equation(sides)];
    working.extend(equation.ruling_out(eliminations));
    Why::of_constraint(state, constraint, concluded(working, state.so(eliminations))).showing(state)
}
