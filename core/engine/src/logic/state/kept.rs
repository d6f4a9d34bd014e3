//! The innies or the outies of some houses have a known total, so they can be *kept* as a cage that is not drawn.

use smallvec::SmallVec;

use super::cluster::Cluster;
use super::permutations::PermutationCache;
use super::terms::{CountedCage, SignedCell};
use crate::puzzle::Cell;

pub(crate) struct KeptCage {
    pub total: i64,
    /// The houses that it comes from, as an index into `Lookups::all_areas`.
    pub(super) area: usize,
    /// Its cells are all added, or all subtracted.
    pub(super) terms: SmallVec<[SignedCell; 4]>,
    /// The drawn cages that were taken from the area's total.
    pub(super) counted: SmallVec<[CountedCage; 24]>,
    pub(super) cluster: Cluster,
    pub(super) permutations: PermutationCache,
}

impl KeptCage {
    pub fn cells(&self) -> &[Cell] {
        self.cluster.cells()
    }
}
