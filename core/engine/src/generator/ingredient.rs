//! What a recipe puts on the board, and how much of it.

use super::feature::Feature;
use super::recipe::Recipe;
use crate::puzzle::{ClueKind, Level, Shape};

/// With more clues than this, nearly every Tenth Box that has one answer is gentle.
const MOST_MAPPED: usize = 10;
/// Three grids with every bar shown need few cages.
const CAGES_ON_THREE_GRIDS: Amount = Amount { least: 5, first: 5, most: 9 };

/// The cages of a recipe, or one of its kinds of clue. Each case has a proposer, which lays and changes it.
#[derive(Clone, Copy)]
pub(super) enum Ingredient {
    /// Cages that cover the board.
    Tiling,
    /// Cages on part of the board.
    ScatteredCages(Amount),
    /// A bar between every pair that differs by 1.
    Bars,
    Clues(ClueIngredient),
}

#[derive(Clone, Copy)]
pub(super) struct ClueIngredient {
    /// The family that the kind belongs to.
    pub feature: Feature,
    pub kind: ClueKind,
    pub amount: Amount,
}

/// How many cages, or clues of one kind, a puzzle has.
#[derive(Clone, Copy)]
pub(super) struct Amount {
    pub least: usize,
    /// How many are laid before the first grade.
    pub first: usize,
    pub most: usize,
}

impl Ingredient {
    /// A recipe's ingredients, in the order in which they are laid.
    pub fn all_of(recipe: &Recipe, cells: usize, level: Level) -> Vec<Self> {
        let mut ingredients = Vec::new();
        for feature in recipe.families() {
            let amount = |capacity| Amount::new(recipe, feature, capacity, level);
            match feature {
                Feature::Cages if recipe.is_tiled() => ingredients.push(Self::Tiling),
                Feature::Cages if recipe.has(Feature::ThreeGrids) && recipe.has(Feature::Bars) => {
                    ingredients.push(Self::ScatteredCages(CAGES_ON_THREE_GRIDS));
                }
                Feature::Cages => ingredients.push(Self::ScatteredCages(amount(cells * 2 / 5))),
                // Bars have no choice of place, so they go first.
                Feature::Bars => ingredients.insert(0, Self::Bars),
                _ => {
                    for &kind in feature.clues() {
                        ingredients.push(Self::Clues(ClueIngredient {
                            feature,
                            kind,
                            amount: amount(capacity(kind, cells)),
                        }));
                    }
                }
            }
        }
        ingredients
    }

    pub fn feature(self) -> Feature {
        match self {
            Self::Tiling | Self::ScatteredCages(_) => Feature::Cages,
            Self::Bars => Feature::Bars,
            Self::Clues(clues) => clues.feature,
        }
    }
}

impl Amount {
    /// `capacity` is how many would fill the board alone. Each ingredient gets a share of that.
    fn new(recipe: &Recipe, feature: Feature, capacity: usize, level: Level) -> Self {
        let families = recipe.families().count();
        let kinds = feature.clues().len().max(1);
        if recipe.has(Feature::TenthBox) {
            let most = MOST_MAPPED.div_ceil(families * kinds);
            return Self { least: 1, first: most, most };
        }
        let is_roomy = usize::from(recipe.size()) >= 4 + families && !recipe.has(Feature::Bars);
        let least = if is_roomy && kinds == 1 { 2 } else { 1 };
        let most = (capacity * 3 / ((families + 2) * kinds)).max(least + 1);
        let first = match level {
            _ if recipe.has(Feature::Bars) => least,
            Level::Gentle => most * 3 / 4,
            _ => most / 2,
        };
        Self { least, first: first.max(least), most }
    }
}

/// About how many clues of a kind fill a board without crowding it.
fn capacity(kind: ClueKind, cells: usize) -> usize {
    match kind.shape() {
        Shape::Square => cells * 2 / 5,
        Shape::Edge => cells * 3 / 5,
        Shape::Corner => cells / 4,
        Shape::Line { .. } => cells / 6,
        Shape::Diagonal => cells.isqrt() + 2,
    }
}
