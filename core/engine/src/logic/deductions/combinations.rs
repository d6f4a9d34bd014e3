//! A number that is in none of a cage's combinations cannot be in the cage.

use super::{Findings, State, Why};
use crate::logic::state::open_cage::OpenCage;
use crate::logic::wording::names::FEW;
use crate::puzzle::{Combination, Mask};
use crate::words::phrase;

pub fn find(state: &State, cage: usize, findings: &mut Findings) {
    let Some(open) = state.open_cage(cage) else { return };
    let unused = open.available - open.digits();
    if !unused.is_empty() {
        findings.remove(state, open.squares.cells().iter().copied(), unused, |gone| why(state, cage, open, gone));
    }
}

/// Factors and bounds find nothing that a cage's combinations do not. They serve where there is no list, and in a
/// hint where they do the whole work of a list too long to read.
pub fn has_a_shortcut(state: &State, cage: usize, findings: &Findings) -> bool {
    !state.is_listed(cage)
        || findings.is_for_hints && state.open_cage(cage).is_some_and(|open| open.combinations().count() > FEW)
}

/// Whether ruling out these digits leaves the cage's combinations nothing to add.
pub fn is_all_there_is(state: &State, cage: usize, gone: Mask) -> bool {
    state.open_cage(cage).is_none_or(|open| open.available - gone == open.digits())
}

fn why(state: &State, cage: usize, open: OpenCage, gone: Mask) -> Why {
    let (needs, values) = (state.needs(cage), state.any_of(gone));
    // Only the numbers whose lack matters: those that share a combination with a number that goes.
    let dropped = open.listed.iter().copied().filter(|combination| !(combination.mask() & gone).is_empty());
    let ways = state.ways(cage, open.combinations());
    let relevant = if ways.is_some() { open.listed_digits() } else { Combination::digits_in(dropped) };
    let missing = relevant - open.available;
    let lacks = state.any_of(missing);
    let reason = match ways {
        Some(ways) if missing.is_empty() => phrase!("hint-combinations", needs = needs, ways = ways, values = values),
        Some(ways) => {
            phrase!("hint-combinations-left", needs = needs, lacks = lacks, ways = ways, values = state.all_of(gone))
        }
        None if missing.is_empty() => phrase!("hint-combinations-many", needs = needs, values = values),
        None => phrase!("hint-combinations-many-left", needs = needs, lacks = lacks, values = values),
    };
    let why = Why::of_cage(state, cage, reason);
    if missing.is_empty() { why } else { why.showing(state) }
}
