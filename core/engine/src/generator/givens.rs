//! Givens: the last resort, where no clue helps.

use super::draft::{DraftPuzzle, Stall};
use super::rng::SeededRng;
use crate::puzzle::{Cell, Level, Shape};

const OPEN_CELLS_PER_GIVEN: usize = 16;

impl DraftPuzzle<'_> {
    /// The givens with their images.
    pub fn given_cells(&self) -> impl Iterator<Item = Cell> {
        self.givens.iter().flat_map(|&cell| self.symmetry.orbit(cell))
    }

    /// A gentle puzzle with no other clue keeps more givens than it needs, so that there is always a square to fill.
    pub fn fewest_givens(&self) -> usize {
        let is_plain = self.template.has_only_givens() && self.layout.apart().is_empty();
        if is_plain && self.template.level == Level::Gentle { self.layout.len() * 2 / 5 } else { 0 }
    }

    /// Only a puzzle that maps clues to a Tenth Box has a limit.
    pub fn has_too_many_givens(&self) -> bool {
        let most = if self.template.level == Level::Gentle { 30 } else { 20 };
        self.template.maps_clues() && self.given_cells().count() > most
    }

    /// Gives some of the open cells, preferring those with many candidates.
    pub fn add_givens(&mut self, stall: &Stall, rng: &mut SeededRng) {
        let count = if self.template.recipe.is_tiled() { 1 } else { 1 + stall.open.len() / OPEN_CELLS_PER_GIVEN };
        let wanted = self.fewest_givens().max(self.given_cells().count() + count);
        let may_give_all = |cell: Cell| self.symmetry.orbit(cell).all(|image| self.may_give(image));
        let mut open: Vec<Cell> = stall.open.iter().copied().filter(|&cell| may_give_all(cell)).collect();
        while self.given_cells().count() < wanted
            && let Some(cell) = rng.weighted(open.iter().map(|&cell| (cell, stall.candidates[cell].len().pow(3))))
        {
            self.givens.push(cell);
            open.retain(|&other| self.symmetry.orbit(cell).all(|image| image != other));
        }
    }

    /// The Tenth Box's own cells are left for the mapping to find, and a given would make an even or odd mark useless.
    fn may_give(&self, cell: Cell) -> bool {
        let is_left_to_mapping =
            self.template.maps_clues() && self.layout.tenth_box().is_some_and(|house| house.cells.contains(&cell));
        let is_marked = || self.clues.iter().any(|clue| clue.kind.shape() == Shape::Square && clue.cells[0] == cell);
        !is_left_to_mapping && !self.givens.contains(&cell) && !is_marked()
    }

    pub fn drop_a_given(&mut self, rng: &mut SeededRng) {
        if !self.givens.is_empty() {
            self.givens.swap_remove(rng.below(self.givens.len()));
        }
    }
}
