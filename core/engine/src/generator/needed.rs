//! Whether a rule is needed: without it, the puzzle would be harder or have several answers.

use std::sync::Arc;

use super::budget::{Budget, OutOfBudget};
use super::draft::DraftPuzzle;
use super::feature::Feature;
use super::recipe::Recipe;
use crate::logic;
use crate::puzzle::{Clue, ClueKind, Layout, Level, Puzzle};
use crate::solver::{Answers, search};

/// This is enough for a search that has clues to start from.
const SOLVER_BUDGET: u64 = 500;

impl Recipe {
    /// The rules that a puzzle might turn out not to need. Cages that cover the board are always needed.
    pub(super) fn rules_to_prove(&self) -> Vec<Feature> {
        let mut rules = if self.is_tiled() { Vec::new() } else { self.families().collect() };
        rules.extend([Feature::Diagonals, Feature::Knight, Feature::King].into_iter().filter(|&rule| self.has(rule)));
        let has_clues_to_map = self.families().next().is_some();
        if self.has(Feature::TenthBox) && has_clues_to_map {
            rules.push(Feature::TenthBox);
        }
        rules
    }
}

impl DraftPuzzle<'_> {
    pub fn needs(&self, feature: Feature, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let puzzle = self.without(feature);
        let level = self.template.level;
        // No level is harder than expert, so there the rule must decide the answer. The mapping always must.
        if level == Level::Expert || feature == Feature::TenthBox {
            budget.spend(12 * self.layout.len())?;
            return Ok(matches!(search(&puzzle, SOLVER_BUDGET, budget.cancel()), Answers::Several(_)));
        }
        let grade = logic::grade(&puzzle, level);
        let work_of_new_layout = if puzzle.layout() == &self.layout { 0 } else { 20 * self.layout.len() };
        budget.spend(grade.work + work_of_new_layout)?;
        Ok(!grade.solved)
    }

    fn without(&self, feature: Feature) -> Puzzle {
        let mut parts = self.parts();
        let mut spec = self.layout.spec().clone();
        parts.clues.retain(|clue| !feature.clues().contains(&clue.kind));
        spec.apart.retain(|&chess_move| feature.chess_move() != Some(chess_move));
        match feature {
            Feature::Cages => parts.cages.clear(),
            Feature::Bars => parts.all_shown.clear(),
            Feature::Diagonals => spec.diagonals.clear(),
            Feature::TenthBox => {
                // Only the mapping goes. The centres still hold each value once, which a renban through them says.
                if let Some(centres) = self.layout.tenth_box()
                    && self.layout.has_consecutive_values()
                {
                    parts.clues.push(Clue::new(ClueKind::Renban, centres.cells.clone(), Vec::new()));
                }
                spec.tenth_box = false;
            }
            _ => {}
        }
        let layout = if spec == *self.layout.spec() {
            Arc::clone(&self.layout)
        } else {
            Arc::new(Layout::new(spec).expect("it has only lost a rule"))
        };
        Puzzle::assemble(layout, parts)
    }
}
