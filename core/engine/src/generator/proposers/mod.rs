//! One proposer for each kind of clue. All that it puts on a draft is true of the answer.

mod bars;
mod clues;
mod lines;
mod scatter;
mod shapes;
mod tiling;

pub(super) use shapes::can_hold;

use super::draft::{Draft, Stall};
use super::rng::SeededRng;
use super::{Feature, Recipe};
use crate::puzzle::{Cell, Level};

/// With more clues than this, nearly every Tenth Box that has one answer is gentle.
const MOST_MAPPED: usize = 10;

pub(super) trait Proposer {
    fn feature(&self) -> Feature;

    /// Tries to lay one more of a new draft's clues. False once it wants no more turns.
    fn lay(&self, draft: &mut Draft, rng: &mut SeededRng) -> bool;

    /// Whether the draft has enough of its clues.
    fn is_shown(&self, draft: &Draft) -> bool;

    /// Adds or changes a clue, so that the player learns more where the ladder stalled. False if it cannot.
    fn tighten(&self, _: &mut Draft, _: &Stall, _: &mut SeededRng) -> bool {
        false
    }

    /// Drops or changes a clue, so that the player learns less. `way_in` has the cells that were filled first.
    fn loosen(&self, _: &mut Draft, _way_in: &[Cell], _: &mut SeededRng) {}

    /// How many of its clues could be dropped one by one.
    fn count(&self, _: &Draft) -> usize {
        0
    }

    /// Drops one of those. The ones before it keep their places.
    fn remove(&self, _: &mut Draft, _index: usize) {}
}

/// How many clues of one kind a tray has.
#[derive(Clone, Copy)]
struct Amount {
    least: usize,
    /// Before the first grade.
    first: usize,
    most: usize,
}

impl Amount {
    /// The kinds share the tray. `full` is how many clues of this kind would fill it alone.
    fn new(recipe: &Recipe, feature: Feature, full: usize, level: Level) -> Self {
        let (families, kinds) = (recipe.families().count(), feature.clues().len().max(1));
        let is_roomy = usize::from(recipe.size()) >= 4 + families && !recipe.has(Feature::Bars);
        let least = if is_roomy && kinds == 1 { 2 } else { 1 };
        if recipe.has(Feature::TenthBox) {
            let most = MOST_MAPPED.div_ceil(families * kinds);
            return Self { least: 1, first: most, most };
        }
        let most = (full * 3 / ((families + 2) * kinds)).max(least + 1);
        let first = if recipe.has(Feature::Bars) { 0 } else { most * [3, 2, 2, 2][level as usize] / 4 };
        Self { least, first: first.max(least), most }
    }
}

pub(super) fn of(recipe: &Recipe, cells: usize, level: Level) -> Vec<Box<dyn Proposer>> {
    let mut proposers: Vec<Box<dyn Proposer>> = Vec::new();
    for feature in recipe.families() {
        match feature {
            Feature::Cages if recipe.is_tiled() => proposers.push(Box::new(tiling::Tiling)),
            Feature::Cages => proposers.push(Box::new(scatter::Scatter::new(recipe, cells, level))),
            // They have no choice of place, so they go first.
            Feature::Bars => proposers.insert(0, Box::new(bars::Bars)),
            _ => {
                for &kind in feature.clues() {
                    let amount = Amount::new(recipe, feature, shapes::capacity(kind, cells), level);
                    proposers.push(Box::new(clues::Clues { feature, kind, amount }));
                }
            }
        }
    }
    proposers
}
