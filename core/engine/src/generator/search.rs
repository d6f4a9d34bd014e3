//! What a search keeps from one draft to the next. `repair.rs` runs it, with the help of `prune.rs`.

use super::budget::{Budget, OutOfBudget};
use super::draft::DraftPuzzle;
use super::failures::FailureCounts;
use super::feature::Feature;
use super::pacing::Pacing;
use super::rng::SeededRng;
use super::template::Template;
use crate::logic::Grade;
use crate::puzzle::{Digit, Puzzle};

pub(super) struct DraftSearch<'a> {
    pub template: &'a Template,
    pub pacing: Pacing,
    pub rng: SeededRng,
    pub budget: Budget<'a>,
    /// The rules that a finished puzzle must be shown to need.
    pub rules_to_prove: Vec<Feature>,
    pub drafts_begun: usize,
    /// A puzzle that is right in everything but its pacing.
    pub fallback: Option<FinishedPuzzle>,
    pub failures: FailureCounts,
}

/// A draft that the ladder finishes, though perhaps at too low a level.
pub(super) struct SolvedDraft<'a> {
    pub draft: DraftPuzzle<'a>,
    pub grade: Grade,
    /// The rules that it is not yet known to need. They are tested from the last to the first.
    pub unproven: Vec<Feature>,
}

pub(super) struct FinishedPuzzle {
    pub puzzle: Puzzle,
    pub answer: Vec<Digit>,
}

impl FinishedPuzzle {
    pub fn of(draft: &DraftPuzzle) -> Self {
        Self { puzzle: draft.puzzle(), answer: draft.answer.to_vec() }
    }
}

impl<'a> DraftSearch<'a> {
    pub fn new(template: &'a Template, seed: u64, budget: Budget<'a>) -> Self {
        let rules_to_prove = template.recipe.rules_to_prove();
        Self {
            template,
            pacing: Pacing::new(template),
            rng: SeededRng::new(seed),
            budget,
            drafts_begun: 0,
            fallback: None,
            failures: FailureCounts::new(&rules_to_prove),
            rules_to_prove,
        }
    }

    /// Runs the ladder on a draft, no higher than the level asked for.
    pub fn grade(&mut self, draft: &DraftPuzzle) -> Result<Grade, OutOfBudget> {
        let grade = self.pacing.grade(&draft.puzzle(), &self.budget);
        self.budget.spend(grade.work)?;
        Ok(grade)
    }

    /// Whether the search has looked long enough for good pacing, and should take its fallback.
    pub fn may_settle(&self) -> bool {
        self.fallback.is_some() && !self.pacing.is_still_sought(&self.budget)
    }
}
