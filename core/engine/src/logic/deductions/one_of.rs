//! A clue on one cell rules out numbers there, such as the odd ones.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::wording::Why;
use crate::puzzle::{Constraint, Form, Mask, Source};
use crate::words::phrase;

pub(super) fn find(state: &State, constraint: &Constraint, allowed: Mask, findings: &mut Findings) {
    // One hint serves all the cells that have the same clue.
    let all = if findings.is_for_hints { state.puzzle.constraints() } else { std::slice::from_ref(constraint) };
    let alike = || all.iter().filter(|other| matches!(other.form, Form::OneOf(digits) if digits == allowed));
    let ruled_out = alike().map(|other| (other.cells[0], state.candidates(other.cells[0]) - allowed));
    findings.narrow_all(state, ruled_out, |eliminations| {
        let mut used = alike().filter(|other| !eliminations.of(other.cells[0]).is_empty());
        let rest = phrase!("hint-so", conclusion = state.conclusions(eliminations));
        let mut why = Why::of_constraint(state, used.next().unwrap_or(constraint), rest);
        for other in used {
            if let Source::Clue(clue) = other.source {
                why = why.with_clue(state, clue);
            }
        }
        why.showing(state)
    });
}
