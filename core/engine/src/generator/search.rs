//! What a search keeps from one draft to the next. `repair.rs` runs it, with the help of `prune.rs`.

use super::budget::{Budget, OutOfBudget};
use super::draft::DraftPuzzle;
use super::failures::FailureCounts;
use super::feature::Feature;
use super::pacing::{Pacing, Verdict};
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
    pub failures: FailureCounts,
    /// The best puzzle that was passed over for its shape alone, before its pacing was looked at.
    runner_up: Option<(FinishedPuzzle, Grade)>,
    /// A puzzle that is right in everything but its pacing. A mix may have no better one.
    pub fallback: Option<FinishedPuzzle>,
}

/// A draft that the ladder finishes, though perhaps at too low a level.
pub(super) struct SolvedDraft<'a> {
    pub draft: DraftPuzzle<'a>,
    pub grade: Grade,
    /// The rules that it is not yet known to need. They are tested from the last to the first.
    pub unproven: Vec<Feature>,
}

#[derive(Clone)]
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
    pub fn new(template: &'a Template, pacing: Pacing, seed: u64, budget: Budget<'a>) -> Self {
        let rules_to_prove = template.recipe.rules_to_prove();
        Self {
            template,
            pacing,
            rng: SeededRng::new(seed),
            budget,
            drafts_begun: 0,
            failures: FailureCounts::new(&rules_to_prove),
            rules_to_prove,
            runner_up: None,
            fallback: None,
        }
    }

    /// Runs the ladder on a draft, no higher than what is asked for.
    pub fn grade(&mut self, draft: &DraftPuzzle) -> Result<Grade, OutOfBudget> {
        let grade = self.pacing.grade(&draft.puzzle(), &self.budget);
        self.budget.spend(grade.work)?;
        Ok(grade)
    }

    /// Judges the pacing of a draft that is right in all else, and keeps it in case no better one turns up.
    pub fn judge_pacing(&mut self, SolvedDraft { draft, grade, .. }: &SolvedDraft) -> Result<Verdict, OutOfBudget> {
        let finished = FinishedPuzzle::of(draft);
        let seeks_good_shape = self.pacing.seeks_good_shape(&self.budget);
        if seeks_good_shape && !self.pacing.has_spread_insights(grade) {
            let promise = |grade: &Grade| (grade.spread(), grade.hurdles.len());
            if self.runner_up.as_ref().is_none_or(|(_, best)| promise(best) < promise(grade)) {
                self.runner_up = Some((finished, grade.clone()));
            }
            return Ok(Verdict::TooEasy);
        }
        self.judge_finished(finished, grade)
    }

    /// The runner-up, once the search has stopped holding out for a good shape, if it turns out to be paced.
    pub fn paced_runner_up(&mut self) -> Result<Option<FinishedPuzzle>, OutOfBudget> {
        let is_due = !self.pacing.seeks_good_shape(&self.budget);
        let Some((finished, grade)) = self.runner_up.take_if(|_| is_due) else { return Ok(None) };
        Ok(matches!(self.judge_finished(finished.clone(), &grade)?, Verdict::Paced).then_some(finished))
    }

    fn judge_finished(&mut self, finished: FinishedPuzzle, grade: &Grade) -> Result<Verdict, OutOfBudget> {
        let verdict = self.pacing.judge(&finished.puzzle, grade, &mut self.budget);
        self.fallback = Some(finished);
        verdict
    }

    /// Whether the search has looked long enough for good pacing, and should take its fallback.
    pub fn may_settle(&self) -> bool {
        self.fallback.is_some() && self.budget.is_half_spent()
    }
}
