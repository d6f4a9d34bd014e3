//! A puzzle in the making, which is always true of its answer. The proposers add, drop and change its clues.

use std::rc::Rc;
use std::sync::Arc;

use super::cages::DraftCages;
use super::ingredient::Ingredient;
use super::swap::Swaps;
use super::symmetry::Symmetry;
use super::template::Template;
use crate::logic::LongRun;
use crate::puzzle::{Cell, Clue, ClueKind, Digit, Layout, Mask, Parts, Puzzle};

/// With fewer cages and clues than this, a Tenth Box has too little to map.
const FEWEST_MAPPED: usize = 5;

#[derive(Clone)]
pub(super) struct DraftPuzzle<'a> {
    pub template: &'a Template,
    pub layout: Arc<Layout>,
    pub answer: Rc<[Digit]>,
    /// The cages and the givens keep to this.
    pub symmetry: &'a Symmetry,
    pub cages: DraftCages,
    pub clues: Vec<Clue>,
    /// Each stands for its images too.
    pub givens: Vec<Cell>,
    /// These are listed only where cages cover the board.
    pub swaps: Rc<Swaps>,
}

/// Where the ladder got stuck on a draft.
pub(super) struct Stall {
    pub candidates: Vec<Mask>,
    /// The cells that need help. Each has several candidates.
    pub open: Vec<Cell>,
}

impl Stall {
    pub fn new(candidates: Vec<Mask>) -> Self {
        Self { open: (0..candidates.len()).filter(|&cell| candidates[cell].len() > 1).collect(), candidates }
    }

    /// Where the hints go on too long without a number, only the cells that they narrow need help.
    pub fn of_run(LongRun { candidates, cells }: LongRun) -> Self {
        if cells.is_empty() { Self::new(candidates) } else { Self { candidates, open: cells } }
    }

    /// How many candidates are still to be eliminated. The fewer, the nearer the draft is to being solved.
    pub fn eliminations_left(&self) -> usize {
        self.candidates.iter().map(|digits| digits.len().saturating_sub(1)).sum()
    }
}

impl<'a> DraftPuzzle<'a> {
    pub fn blank(template: &'a Template, layout: Arc<Layout>, answer: Vec<Digit>, symmetry: &'a Symmetry) -> Self {
        Self {
            template,
            layout,
            answer: answer.into(),
            symmetry,
            cages: DraftCages::new(template),
            clues: Vec::new(),
            givens: Vec::new(),
            swaps: Rc::default(),
        }
    }

    /// Whether it has enough of every ingredient.
    pub fn shows_its_recipe(&self) -> bool {
        self.template.ingredients.iter().all(|&ingredient| self.has_enough(ingredient))
            && (!self.template.maps_clues() || self.cages.list().len() + self.clues.len() >= FEWEST_MAPPED)
    }

    pub fn has_enough(&self, ingredient: Ingredient) -> bool {
        match ingredient {
            Ingredient::Tiling => self.cages.shortfall() == 0,
            Ingredient::ScatteredCages(amount) => {
                self.cages.list().len() >= amount.least && self.cages.shortfall() == 0
            }
            Ingredient::Bars => self.clues.iter().any(|clue| clue.kind == ClueKind::Bar),
            Ingredient::Clues(clues) => self.indices_of(clues.kind).count() >= clues.amount.least,
        }
    }

    /// How many cages or clues of an ingredient could be dropped one by one.
    pub fn droppable(&self, ingredient: Ingredient) -> usize {
        match ingredient {
            Ingredient::Tiling | Ingredient::Bars => 0,
            Ingredient::ScatteredCages(_) => self.first_images().count(),
            Ingredient::Clues(clues) => self.indices_of(clues.kind).count(),
        }
    }

    /// Drops one of those that [`Self::droppable`] counts. The ones before it keep their indices.
    pub fn drop_nth(&mut self, ingredient: Ingredient, nth: usize) {
        match ingredient {
            Ingredient::Tiling | Ingredient::Bars => {}
            Ingredient::ScatteredCages(_) => {
                let index = self.first_images().nth(nth).expect("it was counted");
                self.cages.exchange(&self.orbit_of_cage(index), &[]);
            }
            Ingredient::Clues(clues) => {
                let index = self.indices_of(clues.kind).nth(nth).expect("it was counted");
                self.clues.remove(index);
            }
        }
    }

    /// The index of each cage that comes before all its images, and so stands for them.
    fn first_images(&self) -> impl Iterator<Item = usize> {
        (0..self.cages.list().len()).filter(|&index| self.orbit_of_cage(index).iter().all(|&image| image >= index))
    }

    /// Where the clues of one kind are among all its clues.
    pub fn indices_of(&self, kind: ClueKind) -> impl Iterator<Item = usize> + Clone {
        (0..self.clues.len()).filter(move |&index| self.clues[index].kind == kind)
    }

    /// The answer's values in some cells.
    pub fn values(&self, cells: &[Cell]) -> Vec<i8> {
        cells.iter().map(|&cell| self.layout.value(self.answer[cell])).collect()
    }

    /// Whether the values of some cells pass a test. With a Tenth Box they must have an image there, which passes too.
    pub fn holds(&self, cells: &[Cell], passes: impl Fn(&[i8]) -> bool) -> bool {
        let image_passes = || self.layout.tenth_box_image(cells).is_some_and(|image| passes(&self.values(&image)));
        passes(&self.values(cells)) && (!self.layout.has_tenth_box() || image_passes())
    }

    pub fn parts(&self) -> Parts {
        let mut cages: Vec<_> = self.cages.list().iter().map(|cage| cage.to_cage(&self.template.signs)).collect();
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        let givens = self.given_cells().map(|cell| (cell, self.answer[cell])).collect();
        Parts { cages, givens, clues: self.clues.clone(), ..self.template.blank.clone() }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::assemble(Arc::clone(&self.layout), self.parts())
    }
}
