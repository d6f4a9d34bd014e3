//! Which cell of a cage can take which number: a candidate stays only if the other cells can complete the cage.

use super::findings::Findings;
use crate::logic::state::packed::PackedMasks;
use crate::logic::state::terms::SignedCell;
use crate::logic::state::{State, sums};
use crate::logic::wording::Why;
use crate::logic::wording::working::{Equation, Table, concluded};
use crate::puzzle::{Cell, Op};

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    match state.open_cage(cage) {
        Some(open) => {
            // A number in no combination at all has a simpler reason.
            let in_no_combination = PackedMasks::everywhere(open.available - open.digits());
            let usable = open.add_usable(in_no_combination);
            findings.narrow_to(state, open.cluster, usable, |eliminations| {
                let working = Table::of_cage(state, cage).ruling_out(eliminations);
                Why::of_cage(state, cage, concluded(working, state.so(eliminations))).showing(state)
            });
        }
        None if state.cage(cage).op == Op::Add => find_in_huge_sum(state, cage, findings),
        None => {}
    }
}

/// The cage has too many cells to try, so each is weighed against the least and the most that the others can make.
fn find_in_huge_sum(state: &State, cage: usize, findings: &mut Findings) {
    let needed = state.sum_needed(state.cage(cage));
    let empty = state.empty_of(&state.cage(cage).cells);
    findings.narrow_all(
        state,
        sums::out_of_reach(state, empty.clone().map(SignedCell::added), needed),
        |eliminations| {
            let cells: Vec<Cell> = empty.clone().collect();
            let mut working = vec![state.cage_needs(cage).into()];
            working.extend(Equation::new(state, &cells, &[], needed).ruling_out(eliminations));
            Why::of_cage(state, cage, concluded(working, state.so(eliminations))).showing(state)
        },
    );
}
