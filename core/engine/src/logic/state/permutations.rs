//! A *permutation* is one way to fill some cells: a combination, with each of its digits given a cell.

use std::cell::RefCell;
use std::rc::Rc;

use super::packed::PackedMasks;

/// Every permutation of some cells.
pub(crate) struct Permutations {
    /// None if there are too many to list.
    pub all: Option<Vec<PackedMasks>>,
    /// The candidates that they were made from.
    pub candidates: PackedMasks,
}

/// Keeps the permutations of some cells until their candidates change.
#[derive(Clone, Default)]
pub(crate) struct PermutationCache(RefCell<Option<Rc<Permutations>>>);

impl PermutationCache {
    pub fn get_or_list(
        &self,
        candidates: PackedMasks,
        list: impl FnOnce() -> Option<Vec<PackedMasks>>,
    ) -> Rc<Permutations> {
        let mut cached = self.0.borrow_mut();
        cached.take_if(|cached| cached.candidates != candidates);
        Rc::clone(cached.get_or_insert_with(|| Rc::new(Permutations { all: list(), candidates })))
    }

    pub fn clear(&mut self) {
        *self.0.get_mut() = None;
    }
}
