//! A number that is in none of a cage's combinations cannot be in the cage.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::wording::Why;
use crate::logic::wording::lists::MAX_SPELLED_COMBINATIONS;
use crate::puzzle::{Combination, Mask};
use crate::words::phrase;

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    let Some(open) = state.open_cage(cage) else { return };
    let unused = open.available - open.digits();
    if !unused.is_empty() {
        findings.eliminate(state, open.cluster.cells().iter().copied(), unused, |eliminated| {
            why(state, cage, open, eliminated)
        });
    }
}

/// Whether `factors` and `bounds` should look at a cage. They find nothing that its combinations do not, so they serve
/// only where those are not listed, or in a hint where there are too many to read.
pub(super) fn allows_shortcut(state: &State, cage: usize, findings: &Findings) -> bool {
    let has_many = |open: OpenCage| open.combinations().count() > MAX_SPELLED_COMBINATIONS;
    !state.is_listed(cage) || (findings.is_for_hints && state.open_cage(cage).is_some_and(has_many))
}

/// Whether the cage's combinations would eliminate nothing more than these digits.
pub(super) fn would_add_nothing(state: &State, cage: usize, eliminated: Mask) -> bool {
    state.open_cage(cage).is_none_or(|open| open.available - eliminated == open.digits())
}

fn why(state: &State, cage: usize, open: OpenCage, eliminated: Mask) -> Why {
    let needs = state.cage_needs(cage);
    let values = state.any_of(eliminated);
    // Without a list, the reason names only the missing numbers that share a combination with an eliminated one.
    let dropped = open.listed.iter().copied().filter(|combination| !(combination.mask() & eliminated).is_empty());
    let spelled = state.spell_combinations(cage, open.combinations());
    let relevant = if spelled.is_some() { open.listed_digits() } else { Combination::digits_in(dropped) };
    let missing = relevant - open.available;
    let lacks = state.any_of(missing);
    let reason = match spelled {
        Some(spelled) if missing.is_empty() => {
            phrase!("hint-combinations", needs = needs, combinations = spelled, values = values)
        }
        Some(spelled) => {
            phrase!(
                "hint-combinations-left",
                needs = needs,
                lacks = lacks,
                combinations = spelled,
                values = state.all_of(eliminated)
            )
        }
        None if missing.is_empty() => phrase!("hint-combinations-many", needs = needs, values = values),
        None => phrase!("hint-combinations-many-left", needs = needs, lacks = lacks, values = values),
    };
    let why = Why::of_cage(state, cage, reason);
    if missing.is_empty() { why } else { why.showing(state) }
}
