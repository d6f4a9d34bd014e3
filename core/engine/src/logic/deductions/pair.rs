//! Two squares that a clue relates, or the lack of a mark, each need a partner in the other.

use super::{Findings, State, Why};
use crate::puzzle::{Constraint, Partners};
use crate::words::{Arg, phrase};

pub fn find(state: &State, constraint: &Constraint, partners: &Partners, findings: &mut Findings) {
    let cells = &constraint.cells;
    let partners = if state.differ(cells[0], cells[1]) { &partners.distinct() } else { partners };
    let lost = |side: usize| {
        (cells[side], state.candidates(cells[side]) - partners.supported(side, state.mask(cells[1 - side])))
    };
    findings.narrow_all(state, [0, 1].map(lost), |losses| {
        let others = [cells[0].min(cells[1]), cells[0].max(cells[1])]
            .into_iter()
            .filter(|&other| losses.cells().any(|cell| cell != other));
        let known = others.filter(|&other| state.mask(other) != state.layout.all_digits());
        let is =
            |other| phrase!("hint-is", square = state.square_name(other), values = state.any_of(state.mask(other)));
        let (facts, conclusion): (Vec<_>, _) = (known.map(is).collect(), state.conclusions(losses));
        let rest = if facts.is_empty() {
            phrase!("hint-no-partner", conclusion = conclusion)
        } else {
            phrase!("hint-neighbour", facts = Arg::and(facts), conclusion = conclusion)
        };
        Why::of_constraint(state, constraint, rest).showing(state)
    });
}
