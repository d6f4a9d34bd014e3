//! The sum of some houses, less their cages, gives the total of a few leftover cells. The more cells are left over, the
//! harder that is to use.

use super::findings::Findings;
use super::house_sum;
use crate::logic::state::leftovers::{self, Leftovers, TotalKind};
use crate::logic::state::{State, sums};

/// The most leftovers of a region sum.
pub(super) const PAIR: usize = 2;
/// The most leftovers of a wide sum. More are used as a kept cage.
pub(super) const SEVERAL: usize = 3;
/// Where one innie stands against the outies, or one outie against the innies, a person can handle more leftovers.
pub(super) const AGAINST_ONE: usize = 7;

pub(super) fn find(state: &State, area: usize, findings: &mut Findings) {
    let area = &state.lookups.areas[area];
    leftovers::each(state, area, TotalKind::Sum, PAIR, |leftovers| narrow(state, leftovers, findings));
}

/// Takes up to three innies, or as many outies. `area` is an index into `Lookups::all_areas`.
pub(super) fn find_wide(state: &State, area: usize, findings: &mut Findings) {
    narrow_beyond_pairs(state, area, SEVERAL, |leftovers| smaller_side(leftovers) == 0, findings);
}

/// Compares one innie with some outies or the other way round, or else a pair of each.
pub(super) fn find_difference(state: &State, area: usize, findings: &mut Findings) {
    // A grade stops at a wide sum's size, so that a wide sum can take over once a player has filled one side.
    let most = if findings.is_for_hints { AGAINST_ONE } else { SEVERAL };
    let is_difference = |leftovers: &Leftovers| match smaller_side(leftovers) {
        0 => false,
        1 => true,
        _ => leftovers.terms.len() == 2 * PAIR,
    };
    narrow_beyond_pairs(state, area, most, is_difference, findings);
}

/// Narrows the wanted leftovers of an area, but for those that [`find`] takes.
fn narrow_beyond_pairs(
    state: &State,
    area: usize,
    most: usize,
    is_wanted: impl Fn(&Leftovers) -> bool,
    findings: &mut Findings,
) {
    let is_wider = area >= state.lookups.areas.len();
    leftovers::each(state, &state.lookups.all_areas()[area], TotalKind::Sum, most, |leftovers| {
        if (is_wider || leftovers.terms.len() > PAIR) && is_wanted(leftovers) {
            narrow(state, leftovers, findings);
        }
    });
}

/// The number of innies or of outies, whichever is less.
fn smaller_side(leftovers: &Leftovers) -> usize {
    leftovers.innies().count().min(leftovers.outies().count())
}

fn narrow(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    if leftovers.terms.len() == 1 {
        return house_sum::place_only_leftover(state, leftovers, findings);
    }
    let (cluster, usable) = sums::usable(state, &leftovers.terms, leftovers.sum_of_terms(state));
    findings.narrow_to(state, &cluster, usable, |eliminations| leftovers.why_narrowed(state, eliminations));
}
