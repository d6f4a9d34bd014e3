//! A clue on one square rules out numbers there, such as the odd ones.

use super::{Findings, State, Why};
use crate::puzzle::{Constraint, Form, Mask, Source};
use crate::words::phrase;

pub fn find(state: &State, constraint: &Constraint, allowed: Mask, findings: &mut Findings) {
    // One hint serves all the squares that have the same clue.
    let all = if findings.is_for_hints { state.puzzle.constraints() } else { std::slice::from_ref(constraint) };
    let alike = || all.iter().filter(|other| matches!(other.form, Form::OneOf(digits) if digits == allowed));
    let lost = alike().map(|other| (other.cells[0], state.candidates(other.cells[0]) - allowed));
    findings.narrow_all(state, lost, |losses| {
        let mut used = alike().filter(|other| !losses.of(other.cells[0]).is_empty());
        let rest = phrase!("hint-so", conclusion = state.conclusions(losses));
        let why = Why::of_constraint(state, used.next().unwrap_or(constraint), rest);
        let add = |why: Why, other: &Constraint| match other.source {
            Source::Clue(clue) => why.with_clue(state, clue),
            Source::Unmarked(_) => why,
        };
        used.fold(why, add).showing(state)
    });
}
