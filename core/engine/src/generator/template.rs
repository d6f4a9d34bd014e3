//! What all puzzles of a recipe and level are made from.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::cage_rules::CageRules;
use super::proposers::{self, Proposer};
use super::quota::Quotas;
use super::rng::SeededRng;
use super::sets::{Bits, Cells, MOST_CELLS};
use super::signs::Signs;
use super::{Feature, Recipe};
use crate::puzzle::{Cell, Digit, Layout, Level, Parts, Puzzle};

pub(super) struct Template {
    pub recipe: Recipe,
    pub level: Level,
    /// A jigsaw's drafts have regions of their own, on the same cells.
    pub layout: Arc<Layout>,
    /// The recipe's switches, with nothing on the tray.
    pub blank: Parts,
    /// For each cell, those that a cage may go on to. At an edge, the cell itself stands in for those it lacks.
    pub neighbours: Vec<[Cell; 4]>,
    pub signs: Signs,
    /// With no cage counted yet.
    pub quotas: Quotas,
    pub proposers: Vec<Box<dyn Proposer>>,
}

impl Template {
    /// The last is kept, since a small puzzle takes less time to make than its template.
    pub fn of(recipe: &Recipe, level: Level) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Template>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|template| (&template.recipe, template.level) != (recipe, level));
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(recipe, level))))
        })
    }

    fn new(recipe: &Recipe, level: Level) -> Self {
        let blank = Puzzle::new(&recipe.blank()).expect("a recipe with no conflict is well formed");
        let layout = Arc::clone(blank.layout());
        let neighbours = |cell| {
            let mut found: Vec<Cell> = if recipe.has(Feature::Wrap) {
                layout.wrapping_neighbours(cell).collect()
            } else {
                layout.neighbours(cell).collect()
            };
            found.retain(|&other| !layout.has_tenth_box() || layout.box_of(other) == layout.box_of(cell));
            std::array::from_fn(|_| found.pop().unwrap_or(cell))
        };
        let signs = Signs::new(CageRules::new(recipe, level), &layout);
        Self {
            recipe: recipe.clone(),
            level,
            blank: Parts { cage_repeats: recipe.has(Feature::Repeats), ..blank.to_parts() },
            neighbours: layout.cells().map(neighbours).collect(),
            quotas: Quotas::new(recipe, &signs, layout.len(), level),
            proposers: proposers::of(recipe, layout.len(), level),
            signs,
            layout,
        }
    }

    /// Takes up to `size` joined cells out of the free ones, from `start` on. There are none unless it is free.
    pub fn grow(&self, free: &mut Bits, start: Cell, size: usize, rng: &mut SeededRng) -> Cells {
        // A cell is in the fringe once for each that it touches, which keeps cages compact.
        let (mut fringe, mut count) = ([start as u16; 4 * MOST_CELLS + 1], 1);
        let mut cells = Cells::default();
        while count > 0 && cells.len() < size.min(MOST_CELLS) {
            let picked = rng.below(count);
            let cell = usize::from(fringe[picked]);
            count -= 1;
            fringe[picked] = fringe[count];
            if free.has(cell) {
                free.flip(cell);
                cells.push(cell);
                for &other in &self.neighbours[cell] {
                    fringe[count] = other as u16;
                    count += usize::from(free.has(other));
                }
            }
        }
        cells
    }

    /// Grows a big cage, which takes only new digits where it may not repeat one.
    pub fn grow_big(&self, free: &mut Bits, start: Cell, answer: &[Digit], rng: &mut SeededRng) -> Cells {
        let mut cells = Cells::default();
        let Some((sizes, _)) = &self.signs.rules.big else { return cells };
        let size = sizes.start() + rng.below(sizes.clone().count());
        let mut next = Some(start).filter(|&cell| free.has(cell));
        while let Some(cell) = next.filter(|_| cells.len() < size) {
            free.flip(cell);
            cells.push(cell);
            let is_new = |other: Cell| self.signs.rules.repeats || cells.iter().all(|own| answer[own] != answer[other]);
            next = rng.among(
                cells.iter().flat_map(|own| self.neighbours[own]).filter(|&other| free.has(other) && is_new(other)),
            );
        }
        cells
    }
}
