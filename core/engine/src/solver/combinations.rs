//! Cells that may repeat a digit, and hold one of a short list of combinations.

use crate::puzzle::{Combination, Mask};

pub(super) struct Combinations(pub Vec<Combination>);

impl Combinations {
    /// Beyond this, there are too many to list.
    pub const MOST_CELLS: usize = Combination::MAX_REPEATS;

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn narrow(&self, masks: &mut [Mask]) {
        let (mut placed, mut offered) = (Combination::default(), Combination::default());
        let (mut once, mut twice) = (Mask::EMPTY, Mask::EMPTY);
        for &mask in &*masks {
            offered = offered.with(mask);
            if mask.single().is_some() {
                placed = placed.with(mask);
            } else {
                twice |= once & mask;
                once |= mask;
            }
        }
        let (mut possible, mut needed, mut any) = (Mask::EMPTY, once - twice, false);
        for combination in
            self.0.iter().filter(|&&combination| combination.contains(placed) && offered.contains(combination))
        {
            let rest = combination.digits_beyond(placed);
            possible |= rest;
            needed &= rest;
            any = true;
        }
        for mask in masks.iter_mut().filter(|mask| !any || mask.single().is_none()) {
            *mask &= possible;
            if !(*mask & needed).is_empty() {
                *mask &= needed;
            }
        }
    }
}
