//! Whether a rule earns its place: without it, the puzzle would be harder or have several answers.

use std::sync::Arc;

use super::budget::Budget;
use super::draft::Draft;
use super::{Feature, Recipe};
use crate::logic;
use crate::puzzle::{ChessMove, Clue, ClueKind, Layout, Level, Puzzle};
use crate::solver::{Answers, search};

/// Enough for a search that has clues to start from.
const SEARCH_BUDGET: u64 = 500;

impl Recipe {
    /// The rules that a puzzle might turn out not to need. Cages that stand alone are always needed.
    pub(super) fn rules_in_doubt(&self) -> Vec<Feature> {
        let families = self.families().filter(|_| !self.is_tiled());
        let maps = self.families().next().is_some();
        let houses =
            [Feature::Diagonals, Feature::Knight, Feature::King].into_iter().chain(maps.then_some(Feature::TenthBox));
        families.chain(houses.filter(|&feature| self.has(feature))).collect()
    }
}

impl Draft<'_> {
    /// None if the budget runs out.
    pub fn needs(&self, feature: Feature, budget: &mut Budget) -> Option<bool> {
        let (puzzle, level) = (self.without(feature), self.template.level);
        let has_several = |budget: &mut Budget| {
            budget.spend(12 * self.layout.len())?;
            Some(matches!(search(&puzzle, SEARCH_BUDGET, budget.cancel()), Answers::Several(_)))
        };
        // No level is harder than expert, and a Tenth Box promises more.
        if level == Level::Expert || feature == Feature::TenthBox {
            return has_several(budget);
        }
        let graded = logic::grade(&puzzle, level);
        budget.spend(graded.work + if puzzle.layout() == &self.layout { 0 } else { 20 * self.layout.len() })?;
        Some(!graded.solved)
    }

    pub fn without(&self, feature: Feature) -> Puzzle {
        let (mut parts, mut spec) = (self.parts(), self.layout.spec().clone());
        parts.clues.retain(|clue| !feature.clues().contains(&clue.kind));
        match feature {
            Feature::Cages => parts.cages.clear(),
            Feature::Bars => parts.all_shown.clear(),
            Feature::Diagonals => spec.diagonals.clear(),
            Feature::Knight => spec.apart.retain(|&piece| piece != ChessMove::Knight),
            Feature::King => spec.apart.retain(|&piece| piece != ChessMove::King),
            // No clue maps, but the centres still hold each value once. A renban through the digits says that.
            Feature::TenthBox => {
                let centres = &self.layout.houses()[self.layout.houses().len() - 1].cells;
                let is_a_run = spec.values.windows(2).all(|pair| pair[0] + 1 == pair[1]);
                parts.clues.extend(is_a_run.then(|| Clue::new(ClueKind::Renban, centres.clone(), Vec::new())));
                spec.tenth_box = false;
            }
            _ => {}
        }
        let other = (spec != *self.layout.spec()).then(|| Layout::new(spec).expect("it has only lost a rule"));
        Puzzle::assemble(other.map_or_else(|| Arc::clone(&self.layout), Arc::new), parts)
    }
}
