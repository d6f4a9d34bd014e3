//! Grows the shape of a cage on a draft's answer.

use arrayvec::ArrayVec;

use super::draft::DraftPuzzle;
use super::draft_cage::DraftCage;
use super::rng::SeededRng;
use super::sets::{BitSet, DraftCells, MOST_CELLS};
use super::symmetry::MOST_IMAGES;
use crate::puzzle::{Cell, Mask};

impl DraftPuzzle<'_> {
    /// Up to `size` joined cells among the free ones, from `start` on. There are none unless it is free. They repeat a
    /// number only where a cage may, and so do their images.
    pub fn grow(&self, free: &BitSet, start: Cell, size: usize, rng: &mut SeededRng) -> DraftCells {
        // A cell is in the fringe once for each that it touches, which keeps cages compact.
        let mut fringe = [start as u16; 5 * MOST_CELLS];
        let mut count = usize::from(free.has(start));
        let mut cells = DraftCells::default();
        while count > 0 {
            let picked = rng.below(count);
            let cell = usize::from(fringe[picked]);
            count -= 1;
            fringe[picked] = fringe[count];
            let len_before = cells.len();
            if !self.extend(&mut cells, cell, size) {
                cells.truncate(len_before);
            } else if cells.len() == size {
                break;
            }
            for new in cells.iter().skip(len_before) {
                for &other in &self.template.neighbours[new] {
                    // Setters draw as many straight cages as bent ones, so the cell straight ahead counts twice.
                    let copies = if other + start == 2 * new { 2 } else { 1 };
                    // Writing first and counting only a free cell avoids a branch that is hard to predict.
                    fringe[count..count + 2].fill(other as u16);
                    count += copies * usize::from(free.has(other) & !cells.contains(other));
                }
            }
        }
        cells
    }

    /// Adds a cell, and whichever images it brings. False if the cells can then be no cage of up to `size`.
    #[inline]
    fn extend(&self, cells: &mut DraftCells, cell: Cell, size: usize) -> bool {
        let mut next = Some(cell).filter(|&cell| !cells.contains(cell));
        while let Some(cell) = next {
            if cells.len() == size {
                return false;
            }
            cells.push(cell);
            next = self.symmetry.missing_from(cells);
        }
        let digits = |map: &Vec<Cell>| cells.iter().map(|own| self.answer[map[own]]).collect::<Mask>();
        self.template.signs.rules.repeats || self.symmetry.maps().iter().all(|map| digits(map).len() == cells.len())
    }

    /// Gives some grown cells, and each of their images, a sign. None if the recipe allows no cage on one of them.
    pub fn cages_on(&self, cells: DraftCells, rng: &mut SeededRng) -> Option<Vec<DraftCage>> {
        self.symmetry.images(cells).map(|image| self.template.cage(&self.layout, &self.answer, image, rng)).collect()
    }

    /// The indices of a cage and its images.
    pub fn orbit_of_cage(&self, index: usize) -> ArrayVec<usize, MOST_IMAGES> {
        let first = self.cages.list()[index].cells.at(0);
        let mut orbit = ArrayVec::new();
        for image in self.symmetry.maps().iter().map(|map| self.cages.index_of(map[first])) {
            if !orbit.contains(&image) {
                orbit.push(image);
            }
        }
        orbit
    }
}
