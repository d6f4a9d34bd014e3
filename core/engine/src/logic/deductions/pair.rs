//! Where a clue or an unmarked edge relates two cells, each candidate needs a partner in the other cell.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::wording::Why;
use crate::puzzle::{Constraint, Partners};
use crate::words::{Arg, phrase};

pub(super) fn find(state: &State, constraint: &Constraint, partners: &Partners, findings: &mut Findings) {
    let cells = &constraint.cells;
    let partners = if state.differ(cells[0], cells[1]) { &partners.distinct() } else { partners };
    let unpartnered = |side: usize| {
        let supported = partners.supported(side, state.mask(cells[1 - side]));
        (cells[side], state.candidates(cells[side]) - supported)
    };
    findings.narrow_all(state, [unpartnered(0), unpartnered(1)], |eliminations| why(state, constraint, eliminations));
}

fn why(state: &State, constraint: &Constraint, eliminations: &Eliminations) -> Why {
    let mut cells = [constraint.cells[0], constraint.cells[1]];
    cells.sort_unstable();
    let mut facts = Vec::new();
    for cell in cells {
        let narrows_the_other = eliminations.cells().any(|narrowed| narrowed != cell);
        if narrows_the_other && state.mask(cell) != state.layout.all_digits() {
            facts.push(phrase!("hint-is", square = state.square_name(cell), values = state.any_of(state.mask(cell))));
        }
    }
    let conclusion = state.conclusions(eliminations);
    let rest = if facts.is_empty() {
        phrase!("hint-no-partner", conclusion = conclusion)
    } else {
        phrase!("hint-neighbour", facts = Arg::and(facts), conclusion = conclusion)
    };
    Why::of_constraint(state, constraint, rest).showing(state)
}
