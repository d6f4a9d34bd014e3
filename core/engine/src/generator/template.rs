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
use super::sets::DraftCells;
use super::signs::{SignChoice, SignTable};
use super::symmetry::Symmetry;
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
    /// For each cell, those that a cage may go on to.
    pub neighbours: Vec<Vec<Cell>>,
    /// Each with how often it is tried.
    symmetries: Vec<(Symmetry, usize)>,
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
            symmetries: Symmetry::choices(recipe, &layout),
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

    pub fn random_symmetry(&self, rng: &mut SeededRng) -> &Symmetry {
        let choices = self.symmetries.iter().map(|(symmetry, weight)| (symmetry, *weight));
        rng.weighted(choices).expect("a half turn suits every board")
    }

    /// Gives some cells a random sign that suits their digits. None if the recipe allows no cage on them.
    pub fn cage(&self, layout: &Layout, answer: &[Digit], cells: DraftCells, rng: &mut SeededRng) -> Option<DraftCage> {
        let digits = cells.iter().map(|cell| answer[cell]);
        let is_in_one_house = || cells.iter().all(|a| cells.iter().all(|b| a == b || layout.sees(a, b)));
        let sign = self.signs.with_choices(digits.clone(), |choices| {
            let suits = |choice: &&SignChoice| !choice.needs_one_house || is_in_one_house();
            rng.weighted(choices.iter().filter(suits).map(|choice| (choice, choice.weight.into()))).copied()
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
}

/// The cells that a cage may go on to from this one.
fn cage_neighbours(recipe: &Recipe, layout: &Layout, cell: Cell) -> Vec<Cell> {
    let mut neighbours: Vec<Cell> = if recipe.has(Feature::Wrap) {
        layout.wrapping_neighbours(cell).collect()
    } else {
        layout.neighbours(cell).collect()
    };
    if layout.has_tenth_box() {
        // Only a cage inside one box is mapped.
        neighbours.retain(|&other| layout.box_of(other) == layout.box_of(cell));
    }
    neighbours
}
