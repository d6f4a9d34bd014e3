//! A puzzle in the making, which is always true of its answer. Its proposers add, drop and change its clues.

use std::rc::Rc;
use std::sync::Arc;

use super::Feature;
use super::cages::Cages;
use super::fill::fill;
use super::proposers::Proposer;
use super::rng::SeededRng;
use super::swap::Swaps;
use super::template::Template;
use crate::puzzle::{Cell, Clue, Digit, Layout, Mask, Parts, Puzzle};

/// How often each proposer is asked for one of its first clues.
const LAYING_ROUNDS: usize = 40;
/// With fewer, a Tenth Box has too little to map.
const FEWEST_MAPPED: usize = 5;
const OPEN_CELLS_PER_TIGHTENING: usize = 30;

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub template: &'a Template,
    pub layout: Arc<Layout>,
    pub answer: Rc<[Digit]>,
    pub cages: Cages,
    pub clues: Vec<Clue>,
    pub givens: Vec<Cell>,
    /// Listed only where cages cover the tray.
    pub swaps: Rc<Swaps>,
}

/// Where the ladder ended.
pub(super) struct Stall {
    pub candidates: Vec<Mask>,
    /// The cells with several candidates.
    pub open: Vec<Cell>,
}

impl Stall {
    pub fn new(candidates: Vec<Mask>) -> Self {
        Self { open: (0..candidates.len()).filter(|&cell| candidates[cell].len() > 1).collect(), candidates }
    }

    /// How many candidates are still to be struck out.
    pub fn doubt(&self) -> usize {
        self.open.iter().map(|&cell| self.candidates[cell].len() - 1).sum()
    }
}

impl<'a> Draft<'a> {
    /// With the first clues of every family, as far as they could be laid.
    pub fn new(template: &'a Template, layout: Arc<Layout>, answer: Vec<Digit>, rng: &mut SeededRng) -> Self {
        let (cages, swaps) = (Cages::new(template), Rc::default());
        let mut draft =
            Self { template, layout, answer: answer.into(), cages, clues: Vec::new(), givens: Vec::new(), swaps };
        let mut laying: Vec<&dyn Proposer> = template.proposers.iter().map(Box::as_ref).collect();
        for _ in 0..LAYING_ROUNDS {
            laying.retain(|proposer| {
                draft.fill_around_clues(rng);
                proposer.lay(&mut draft, rng)
            });
        }
        draft
    }

    /// Few clues hold twice in a random grid. So with a Tenth Box, those found keep their squares and the rest change.
    fn fill_around_clues(&mut self, rng: &mut SeededRng) {
        if self.layout.has_tenth_box() {
            let cages = self.cages.list().iter().map(|cage| cage.cells.iter().collect());
            let held = cages.chain(self.clues.iter().map(|clue| clue.cells.clone()));
            let cells = held
                .flat_map(|cells: Vec<Cell>| [self.layout.tenth_box_image(&cells).unwrap_or_default(), cells].concat());
            let pinned: Vec<(Cell, Digit)> = cells.map(|cell| (cell, self.answer[cell])).collect();
            if let Some(answer) = fill(&self.layout, &pinned, rng) {
                self.answer = answer.into();
            }
        }
    }

    /// Whether every family is on the tray in its due number.
    pub fn shows_its_recipe(&self) -> bool {
        let maps = self.layout.has_tenth_box() && !self.template.proposers.is_empty();
        self.template.proposers.iter().all(|proposer| proposer.is_shown(self))
            && (!maps || self.cages.list().len() + self.clues.len() >= FEWEST_MAPPED)
    }

    /// In the units of a budget. A draft that could not be laid has had all its tries.
    pub fn work_of_laying(&self) -> usize {
        let per_cell = match (self.layout.has_tenth_box(), self.shows_its_recipe()) {
            (true, _) => 40,
            (false, false) => 10,
            (false, true) => 1,
        };
        per_cell * self.layout.len()
    }

    pub fn values(&self, cells: &[Cell]) -> Vec<i8> {
        cells.iter().map(|&cell| self.layout.value(self.answer[cell])).collect()
    }

    /// Whether the values of some cells pass a test, and those at the same positions of a Tenth Box too.
    pub fn holds(&self, cells: &[Cell], passes: impl Fn(&[i8]) -> bool) -> bool {
        let holds_there = || self.layout.tenth_box_image(cells).is_some_and(|image| passes(&self.values(&image)));
        passes(&self.values(cells)) && (!self.layout.has_tenth_box() || holds_there())
    }

    pub fn parts(&self) -> Parts {
        let mut cages: Vec<_> = self.cages.list().iter().map(|cage| cage.to_cage(self.template)).collect();
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        let givens = self.givens.iter().map(|&cell| (cell, self.answer[cell])).collect();
        Parts { cages, givens, clues: self.clues.clone(), ..self.template.blank.clone() }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::assemble(Arc::clone(&self.layout), self.parts())
    }

    /// Tells the player more where the ladder stalled, by a family that is still idle if one can. False if none can.
    pub fn tighten(&mut self, stall: &Stall, idle: &[Feature], rng: &mut SeededRng) -> bool {
        let mut proposers: Vec<&dyn Proposer> = self.template.proposers.iter().map(Box::as_ref).collect();
        let mut changed = false;
        for _ in 0..=stall.open.len() / OPEN_CELLS_PER_TIGHTENING {
            rng.shuffle(&mut proposers);
            proposers.sort_by_key(|proposer| !idle.contains(&proposer.feature()));
            changed |= proposers.iter().any(|proposer| proposer.tighten(self, stall, rng));
        }
        changed
    }

    /// Tells the player less. `way_in` has the cells that the ladder filled first.
    pub fn loosen(&mut self, way_in: &[Cell], idle: &[Feature], rng: &mut SeededRng) {
        let busy = self.template.proposers.iter().filter(|proposer| !idle.contains(&proposer.feature()));
        let proposer = rng.weighted(busy.map(|proposer| (proposer, proposer.count(self) + 1)));
        match proposer.or_else(|| rng.among(self.template.proposers.iter())) {
            Some(proposer) if self.givens.is_empty() || rng.below(3) == 0 => proposer.loosen(self, way_in, rng),
            _ => self.drop_a_given(rng),
        }
    }
}
