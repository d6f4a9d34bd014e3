//! What all puzzles of a recipe and level are made from.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::cage_rules::CageRules;
use super::draft_cage::DraftCage;
use super::feature::Feature;
use super::ingredient::Ingredient;
use super::quota::Quotas;
use super::recipe::Recipe;
use super::rng::SeededRng;
use super::sets::{BitSet, DraftCells, MOST_CELLS};
use super::signs::SignTable;
use crate::puzzle::{Cell, Digit, Layout, Level, Mask, Parts, Puzzle};

/// The most cells of a cage that runs over an edge.
const LARGEST_WRAPPED: usize = 4;

pub(super) struct Template {
    pub recipe: Recipe,
    pub level: Level,
    /// A jigsaw's drafts have regions of their own, on the same cells.
    pub layout: Arc<Layout>,
    /// The recipe's switches, with nothing on the board.
    pub blank: Parts,
    /// For each cell, those that a cage may go on to. At an edge, the cell itself stands in for those it lacks.
    pub neighbours: Vec<[Cell; 4]>,
    pub signs: SignTable,
    /// No cage is counted in these yet.
    pub quotas: Quotas,
    pub ingredients: Vec<Ingredient>,
}

impl Template {
    /// The last template is cached, since a small puzzle takes less time to make than its template.
    pub fn of(recipe: &Recipe, level: Level) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Template>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|template| template.recipe != *recipe || template.level != level);
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(recipe, level))))
        })
    }

    fn new(recipe: &Recipe, level: Level) -> Self {
        let blank = Puzzle::new(&recipe.blank()).expect("a recipe with no conflict is well formed");
        let layout = Arc::clone(blank.layout());
        let signs = SignTable::new(CageRules::new(recipe, level), &layout);
        Self {
            recipe: recipe.clone(),
            level,
            blank: Parts { cage_repeats: recipe.has(Feature::Repeats), ..blank.to_parts() },
            neighbours: layout.cells().map(|cell| cage_neighbours(recipe, &layout, cell)).collect(),
            quotas: Quotas::new(recipe, &signs, layout.len(), level),
            ingredients: Ingredient::all_of(recipe, layout.len(), level),
            signs,
            layout,
        }
    }

    /// Whether its puzzles have no cages and no clues, as in plain Sudoku.
    pub fn has_only_givens(&self) -> bool {
        self.ingredients.is_empty()
    }

    /// Whether it has a Tenth Box, and cages or clues to map to it.
    pub fn maps_clues(&self) -> bool {
        self.layout.has_tenth_box() && !self.has_only_givens()
    }

    /// Gives some cells a random sign that suits their digits. None if the recipe allows no cage on them.
    pub fn cage(&self, answer: &[Digit], cells: DraftCells, rng: &mut SeededRng) -> Option<DraftCage> {
        let digits = cells.iter().map(|cell| answer[cell]);
        let sign = self.signs.with_choices(digits.clone(), |choices| {
            rng.weighted(choices.iter().map(|choice| (choice, choice.weight.into()))).copied()
        })?;
        let repeats = digits.collect::<Mask>().len() < cells.len();
        let wraps = self.signs.rules.wraps && self.runs_over_an_edge(&cells);
        (!wraps || cells.len() <= LARGEST_WRAPPED).then_some(DraftCage { cells, sign, repeats, wraps })
    }

    fn runs_over_an_edge(&self, cells: &DraftCells) -> bool {
        let places = || cells.iter().map(|cell| self.layout.place(cell));
        let far = self.layout.width() - 1;
        // This quick test spares most cages the search for pieces.
        let touches_opposite_edges =
            places().any(|a| places().any(|b| a.row + far == b.row || a.column + far == b.column));
        touches_opposite_edges && self.layout.pieces(&cells.iter().collect::<Vec<_>>()).len() > 1
    }

    /// Takes up to `size` joined cells out of the free ones, from `start` on. There are none unless it is free.
    pub fn grow(&self, free: &mut BitSet, start: Cell, size: usize, rng: &mut SeededRng) -> DraftCells {
        // A cell is in the fringe once for each that it touches, which keeps cages compact.
        let mut fringe = [start as u16; 4 * MOST_CELLS + 1];
        let mut count = 1;
        let mut cells = DraftCells::default();
        while count > 0 && cells.len() < size.min(MOST_CELLS) {
            let picked = rng.below(count);
            let cell = usize::from(fringe[picked]);
            count -= 1;
            fringe[picked] = fringe[count];
            if free.has(cell) {
                free.remove(cell);
                cells.push(cell);
                for &other in &self.neighbours[cell] {
                    // Writing first and counting only a free cell avoids a branch that is hard to predict.
                    fringe[count] = other as u16;
                    count += usize::from(free.has(other));
                }
            }
        }
        cells
    }

    /// Grows a big cage, which takes only new digits where it may not repeat one.
    pub fn grow_big(&self, free: &mut BitSet, start: Cell, answer: &[Digit], rng: &mut SeededRng) -> DraftCells {
        let mut cells = DraftCells::default();
        let Some(big) = &self.signs.rules.big else { return cells };
        let size = big.sizes.start() + rng.below(big.sizes.clone().count());
        let mut next = Some(start).filter(|&cell| free.has(cell));
        while let Some(cell) = next.filter(|_| cells.len() < size) {
            free.remove(cell);
            cells.push(cell);
            let is_new = |other: Cell| self.signs.rules.repeats || cells.iter().all(|own| answer[own] != answer[other]);
            next = rng.among(
                cells.iter().flat_map(|own| self.neighbours[own]).filter(|&other| free.has(other) && is_new(other)),
            );
        }
        cells
    }
}

/// The cells that a cage may go on to from this one, padded with the cell itself.
fn cage_neighbours(recipe: &Recipe, layout: &Layout, cell: Cell) -> [Cell; 4] {
    let mut neighbours: Vec<Cell> = if recipe.has(Feature::Wrap) {
        layout.wrapping_neighbours(cell).collect()
    } else {
        layout.neighbours(cell).collect()
    };
    if layout.has_tenth_box() {
        // Only a cage inside one box is mapped.
        neighbours.retain(|&other| layout.box_of(other) == layout.box_of(cell));
    }
    neighbours.reverse();
    std::array::from_fn(|index| neighbours.get(index).copied().unwrap_or(cell))
}
