//! Takes from a solved draft what it can do without, and decides whether it has become the puzzle that was asked for.

use super::budget::OutOfBudget;
use super::draft::{DraftPuzzle, Stall};
use super::ingredient::Ingredient;
use super::pacing::Verdict;
use super::search::{DraftSearch, SolvedDraft};
use crate::logic::Grade;

/// Dropping the clues of other rules is what makes an unproven rule needed, so theirs go so many times as often.
const WEIGHT_OF_OTHER_RULES: usize = 16;

impl<'a> DraftSearch<'a> {
    /// Drops cages and clues for as long as the draft is too easy.
    pub fn prune(&mut self, solved: &mut SolvedDraft<'a>) -> Result<Verdict, OutOfBudget> {
        let ingredients = &self.template.ingredients;
        let mut untried: Vec<usize> =
            ingredients.iter().map(|&ingredient| solved.draft.droppable(ingredient)).collect();
        loop {
            let verdict = self.judge(solved)?;
            if !matches!(verdict, Verdict::TooEasy) {
                return Ok(verdict);
            }
            if !self.drop_a_clue(solved, &mut untried)? {
                if let Some(&rule) = solved.unproven.last() {
                    self.failures.add(rule);
                }
                return Ok(verdict);
            }
        }
    }

    /// Tries the givens in random order, and drops each that the ladder can finish without.
    pub fn drop_givens(&mut self, solved: &mut SolvedDraft<'a>) -> Result<(), OutOfBudget> {
        self.rng.shuffle(&mut solved.draft.givens);
        for index in (0..solved.draft.givens.len()).rev() {
            if solved.draft.given_cells().count() <= solved.draft.fewest_givens() {
                break;
            }
            let mut draft = solved.draft.clone();
            draft.givens.swap_remove(index);
            let grade = self.grade(&draft)?;
            if grade.solved {
                solved.draft = draft;
                solved.grade = grade;
            } else if solved.grade.hurdles.is_empty()
                && let Some(grade) = self.finish_with_other_givens(&mut draft, grade)
            {
                solved.draft = draft;
                solved.grade = grade;
                return self.drop_givens(solved);
            }
        }
        Ok(())
    }

    /// Few plain Sudokus need more than the gentle techniques. So when one stalls after a wanted technique has led to a
    /// number, it gets other givens that leave that technique needed. Returns its grade if those finish it.
    fn finish_with_other_givens(&mut self, draft: &mut DraftPuzzle, mut grade: Grade) -> Option<Grade> {
        if !self.template.has_only_givens() || !grade.has_cleared_a_hurdle() {
            return None;
        }
        let mut open = Stall::new(grade.candidates.clone()).open;
        self.rng.shuffle(&mut open);
        for cell in open {
            if grade.candidates[cell].len() > 1 {
                draft.givens.push(cell);
                let with_given = self.grade(draft).ok()?;
                if with_given.has_cleared_a_hurdle() {
                    grade = with_given;
                } else {
                    draft.givens.pop();
                }
            }
        }
        grade.solved.then_some(grade)
    }

    /// Drops one cage or clue that the ladder can finish without. False once every one has been tried.
    ///
    /// `untried` counts, for each ingredient, those that are still to be tried. They are tried from the last to the
    /// first.
    fn drop_a_clue(&mut self, solved: &mut SolvedDraft<'a>, untried: &mut [usize]) -> Result<bool, OutOfBudget> {
        let ingredients = &self.template.ingredients;
        loop {
            let weight = |index: usize| {
                let is_being_proved = solved.unproven.last() == Some(&ingredients[index].feature());
                untried[index] * if is_being_proved { 1 } else { WEIGHT_OF_OTHER_RULES }
            };
            let Some(index) = self.rng.weighted((0..ingredients.len()).map(|index| (index, weight(index)))) else {
                return Ok(false);
            };
            untried[index] -= 1;
            if self.try_without(solved, ingredients[index], untried[index])? {
                return Ok(true);
            }
        }
    }

    /// Drops an ingredient's nth cage or clue, if enough are left and the ladder still finishes.
    fn try_without(
        &mut self,
        solved: &mut SolvedDraft<'a>,
        ingredient: Ingredient,
        nth: usize,
    ) -> Result<bool, OutOfBudget> {
        let mut draft = solved.draft.clone();
        draft.drop_nth(ingredient, nth);
        if !draft.shows_its_recipe() {
            return Ok(false);
        }
        let grade = self.grade(&draft)?;
        if !grade.solved {
            return Ok(false);
        }
        solved.draft = draft;
        solved.grade = grade;
        Ok(true)
    }

    /// A draft is too easy unless it needs a wanted technique and every rule.
    fn judge(&mut self, solved: &mut SolvedDraft) -> Result<Verdict, OutOfBudget> {
        if !self.pacing.is_hard_enough(&solved.grade) || solved.draft.has_too_many_givens() {
            return Ok(Verdict::TooEasy);
        }
        // A rule that is needed stays so while clues are only dropped, so it is not tested again.
        while let Some(&rule) = solved.unproven.last() {
            if !solved.draft.needs(rule, &mut self.budget)? {
                return Ok(Verdict::TooEasy);
            }
            solved.unproven.pop();
        }
        self.judge_pacing(solved)
    }
}
