//! What both kinds of table are made from, and what they offer the search.

use crate::puzzle::{Layout, Mask};
use crate::solver::bounds::{Bounds, Domain};

/// The sets of digits that the rules leave one group.
#[derive(Clone)]
pub(crate) struct GroupSets {
    /// How many cells the group has.
    pub size: usize,
    /// None if any set of that size will do.
    pub allowed: Option<Vec<Mask>>,
}

/// Every group's sets, in a form that is quick to filter.
pub(in crate::solver) trait Tables {
    fn new(layout: &Layout, groups: &[GroupSets]) -> Self;

    /// The domain of those of the group's sets that lie within the bounds. None if no set does.
    fn tighten(&self, group: usize, bounds: &Bounds) -> Option<Domain>;

    /// The work of one tightening, beyond what running a constraint is charged.
    fn cost(&self, group: usize) -> u64;
}

/// Every set of `size` digits, in ascending order of their bits.
pub(super) fn all_sets(width: usize, size: usize) -> impl Iterator<Item = Mask> {
    (0..1 << width).map(Mask).filter(move |set| set.len() == size)
}
