//! Givens: the last resort, where no clue helps.

use super::draft::{Draft, Stall};
use super::rng::SeededRng;
use crate::puzzle::{Cell, Level, Shape};

const OPEN_CELLS_PER_GIVEN: usize = 16;

impl Draft<'_> {
    /// With no other clue, a gentle tray keeps more than it needs, so that there is always a square to fill.
    pub fn fewest_givens(&self) -> usize {
        let is_plain = self.template.proposers.is_empty() && self.layout.apart().is_empty();
        if is_plain && self.template.level == Level::Gentle { self.layout.len() * 2 / 5 } else { 0 }
    }

    pub fn has_too_many_givens(&self) -> bool {
        let maps = self.layout.has_tenth_box() && !self.template.proposers.is_empty();
        maps && self.givens.len() > if self.template.level == Level::Gentle { 30 } else { 20 }
    }

    /// Gives some of the squares that are most in doubt.
    pub fn add_givens(&mut self, stall: &Stall, rng: &mut SeededRng) {
        let count = if self.template.recipe.is_tiled() { 1 } else { 1 + stall.open.len() / OPEN_CELLS_PER_GIVEN };
        for _ in 0..count.max(self.fewest_givens().saturating_sub(self.givens.len())) {
            let open = stall.open.iter().filter(|&&cell| self.may_give(cell));
            let chosen = rng.weighted(open.map(|&cell| (cell, stall.candidates[cell].len().pow(3))));
            self.givens.extend(chosen);
        }
    }

    /// The Tenth Box's own squares are what the mapping is for, and an even or odd square would have nothing to say.
    fn may_give(&self, cell: Cell) -> bool {
        let is_mapped =
            self.layout.has_tenth_box() && self.layout.houses_of(cell).contains(&(self.layout.houses().len() - 1));
        let is_marked = || self.clues.iter().any(|clue| clue.kind.shape() == Shape::Square && clue.cells[0] == cell);
        (!is_mapped || self.template.proposers.is_empty()) && !self.givens.contains(&cell) && !is_marked()
    }

    pub fn drop_a_given(&mut self, rng: &mut SeededRng) {
        if !self.givens.is_empty() {
            self.givens.swap_remove(rng.below(self.givens.len()));
        }
    }
}
