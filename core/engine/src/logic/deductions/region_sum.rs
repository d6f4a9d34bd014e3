//! The sum of one house or several, less their cages, gives the total of a few leftover cells.

use super::findings::Findings;
use super::house_sum;
use crate::logic::state::leftovers::{self, Leftovers, TotalKind};
use crate::logic::state::{State, sums};

const MAX_LEFTOVERS: usize = 4;
/// Where one innie stands against the outies, or one outie against the innies, a person can handle more leftovers.
const MAX_AGAINST_ONE: usize = 7;

pub(super) fn find(state: &State, area: usize, findings: &mut Findings) {
    let area = &state.lookups.areas[area];
    leftovers::each(state, area, TotalKind::Sum, MAX_LEFTOVERS, |leftovers| narrow(state, leftovers, findings));
}

/// Adds up the wider areas that [`find`] leaves out. `area` is an index into `Lookups::all_areas`.
pub(super) fn find_wide(state: &State, area: usize, findings: &mut Findings) {
    if area >= state.lookups.areas.len() {
        let area = &state.lookups.all_areas()[area];
        leftovers::each(state, area, TotalKind::Sum, MAX_LEFTOVERS, |leftovers| narrow(state, leftovers, findings));
    }
}

/// Compares one innie with several outies, or the other way round.
pub(super) fn find_difference(state: &State, area: usize, findings: &mut Findings) {
    leftovers::each(state, &state.lookups.all_areas()[area], TotalKind::Sum, MAX_AGAINST_ONE, |leftovers| {
        let innies = leftovers.innies().count();
        let outies = leftovers.terms.len() - innies;
        if innies + outies > MAX_LEFTOVERS && innies.min(outies) == 1 {
            narrow(state, leftovers, findings);
        }
    });
}

fn narrow(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    if leftovers.terms.len() == 1 {
        return house_sum::place_only_leftover(state, leftovers, findings);
    }
    let (cluster, usable) = sums::usable(state, &leftovers.terms, leftovers.sum_of_terms(state));
    findings.narrow_to(state, &cluster, usable, |eliminations| leftovers.why_narrowed(state, eliminations));
}
