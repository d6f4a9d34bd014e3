//! Cells that may repeat a digit, and hold one of a short list of combinations.

use crate::puzzle::{Combination, Mask};

pub(super) struct CombinationList(pub Vec<Combination>);

impl CombinationList {
    /// More cells than this have too many combinations to list.
    pub const MAX_CELLS: usize = Combination::MAX_REPEATS;

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn narrow(&self, masks: &mut [Mask]) {
        let mut placed = Combination::default();
        let mut offered = Combination::default();
        // The digits that at least one open cell can take, and those that at least two can.
        let mut once = Mask::EMPTY;
        let mut twice = Mask::EMPTY;
        for &mask in &*masks {
            offered = offered.with(mask);
            if mask.single().is_some() {
                placed = placed.with(mask);
            } else {
                twice |= once & mask;
                once |= mask;
            }
        }

        let mut possible = Mask::EMPTY;
        // The digits that every combination needs and only one cell can take.
        let mut hidden_singles = once - twice;
        let mut any_fits = false;
        for &combination in &self.0 {
            if combination.contains(placed) && offered.contains(combination) {
                let rest = combination.digits_beyond(placed);
                possible |= rest;
                hidden_singles &= rest;
                any_fits = true;
            }
        }
        if !any_fits {
            masks.fill(Mask::EMPTY);
            return;
        }

        for mask in masks.iter_mut().filter(|mask| mask.single().is_none()) {
            *mask &= possible;
            if !(*mask & hidden_singles).is_empty() {
                *mask &= hidden_singles;
            }
        }
    }
}
