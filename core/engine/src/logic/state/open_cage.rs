//! A cage that is not full yet, with its combinations.

use super::cluster::Cluster;
use super::packed::PackedMasks;
use crate::puzzle::{Combination, Mask};

/// The empty cells of a cage, and what they could hold.
#[derive(Clone, Copy)]
pub(crate) struct OpenCage<'b> {
    pub cluster: &'b Cluster,
    pub candidates: PackedMasks,
    /// The digits that at least one of the cells can take.
    pub available: Mask,
    /// Every combination that reaches the target, whatever the candidates.
    pub listed: &'b [Combination],
}

impl OpenCage<'_> {
    /// The listed combinations whose digits are all available.
    pub fn combinations(self) -> impl Iterator<Item = Combination> + Clone {
        self.listed.iter().copied().filter(move |combination| (combination.mask() - self.available).is_empty())
    }

    /// The digits of [`Self::combinations`].
    pub fn digits(self) -> Mask {
        Combination::digits_in(self.combinations())
    }

    /// The digits of every combination, whatever the candidates.
    pub fn listed_digits(self) -> Mask {
        Combination::digits_in(self.listed.iter().copied())
    }

    /// The combinations whose digits can each be given a cell.
    pub fn fitting(self) -> impl Iterator<Item = Combination> {
        self.combinations().filter(move |&combination| self.fits(combination))
    }

    pub fn fits(self, combination: Combination) -> bool {
        self.takes_any_order(combination) || self.cluster.can_fill(self.candidates_for(combination), combination)
    }

    /// Whether every cell can take every digit of a combination. Early in a puzzle, this spares most searches.
    fn takes_any_order(self, combination: Combination) -> bool {
        !combination.repeats() && self.candidates_for(combination) == self.cluster.each_with(combination.mask())
    }

    /// The candidates that some permutation uses.
    pub fn usable(self) -> PackedMasks {
        self.add_usable(PackedMasks::NONE)
    }

    /// Adds the candidates that some permutation uses to `usable`. Those that it has already are not searched for.
    pub fn add_usable(self, mut usable: PackedMasks) -> PackedMasks {
        for combination in self.combinations() {
            let candidates = self.candidates_for(combination);
            usable = if self.takes_any_order(combination) {
                usable | candidates
            } else {
                self.cluster.add_usable(candidates, combination, usable)
            };
        }
        usable
    }

    /// None if there are too many to list.
    pub fn permutations(self) -> Option<Vec<PackedMasks>> {
        let mut all = Vec::with_capacity(32);
        for combination in self.combinations() {
            if !self.cluster.append_permutations(self.candidates_for(combination), combination, &mut all) {
                return None;
            }
        }
        Some(all)
    }

    pub fn with_candidates(self, candidates: PackedMasks) -> Self {
        Self { candidates, ..self }
    }

    /// The cells' candidates that are digits of a combination.
    pub fn candidates_for(self, combination: Combination) -> PackedMasks {
        self.candidates & PackedMasks::everywhere(combination.mask())
    }
}
