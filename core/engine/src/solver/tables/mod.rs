//! The sets of digits that each group could be. They tie the lanes of its bounds to each other.

mod indexed;
mod listed;

pub(super) use indexed::IndexedTables;
pub(super) use listed::ListedTables;

use super::bounds::{Bounds, Domain};
use crate::puzzle::{Layout, Mask};

/// The sets that the rules leave one group.
#[derive(Clone)]
pub(super) struct Sets {
    /// How many cells it has.
    pub size: usize,
    /// None if any set of that size will do.
    pub allowed: Option<Vec<Mask>>,
}

/// Every group's sets, in a form that is quick to filter.
pub(super) trait Tables {
    fn new(layout: &Layout, groups: &[Sets]) -> Self;

    /// The tightest bounds around the group's sets that lie within these. None if no set does.
    fn tighten(&self, group: usize, bounds: &Bounds) -> Option<Domain>;

    /// The work of one tightening, beyond what running a constraint is charged.
    fn cost(&self, group: usize) -> u64;
}

/// In ascending order of their bits.
fn all_sets(width: usize, size: usize) -> impl Iterator<Item = Mask> {
    (0..1 << width).map(Mask).filter(move |set| set.len() == size)
}
