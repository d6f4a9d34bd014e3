//! The sum of one house or several, less their cages, gives the total of a few leftover squares.

use super::{Findings, State, house_sum};
use crate::logic::state::leftovers::{self, Leftovers, Total};
use crate::logic::state::sums;

const MAX_LEFTOVERS: usize = 4;
/// With a single square on one side, a person can weigh more on the other.
const MAX_AGAINST_ONE: usize = 7;

pub fn find(state: &State, area: usize, findings: &mut Findings) {
    let area = &state.lookups.areas[area];
    leftovers::each(state, area, Total::Sum, MAX_LEFTOVERS, |leftovers| narrow(state, leftovers, findings));
}

/// The same for an index into `Lookups::all_areas` that is not among the usual ones.
pub fn find_wide(state: &State, area: usize, findings: &mut Findings) {
    if area >= state.lookups.areas.len() {
        let area = &state.lookups.all_areas()[area];
        leftovers::each(state, area, Total::Sum, MAX_LEFTOVERS, |leftovers| narrow(state, leftovers, findings));
    }
}

/// Compares one innie with several outies, or the other way round.
pub fn find_difference(state: &State, area: usize, findings: &mut Findings) {
    leftovers::each(state, &state.lookups.all_areas()[area], Total::Sum, MAX_AGAINST_ONE, |leftovers| {
        let (all, innies) = (leftovers.terms.len(), leftovers.terms.iter().filter(|term| term.1 > 0).count());
        if all > MAX_LEFTOVERS && innies.min(all - innies) == 1 {
            narrow(state, leftovers, findings);
        }
    });
}

fn narrow(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    if leftovers.terms.len() == 1 {
        return house_sum::place_only_leftover(state, leftovers, findings);
    }
    let total = leftovers.whole(state) - leftovers.known(state);
    let (squares, usable) = sums::usable(state, &leftovers.terms, total);
    findings.keep(state, &squares, usable, |losses| leftovers.why_narrowed(state, losses));
}
