//! Takes from a solved draft what it can do without, and decides whether it has become the puzzle that was asked for.

use super::budget::OutOfBudget;
use super::draft::{DraftPuzzle, Stall};
use super::ingredient::Ingredient;
use super::search::{DraftSearch, FinishedPuzzle, SolvedDraft};
use crate::logic::Grade;

/// Dropping the clues of other rules is what makes an unproven rule needed, so theirs go so many times as often.
const WEIGHT_OF_OTHER_RULES: usize = 16;

impl<'a> DraftSearch<'a> {
    /// Drops every given that it can, and then cages and clues until the draft is acceptable. Says whether it became
    /// so.
    pub fn prune(&mut self, solved: &mut SolvedDraft<'a>) -> Result<bool, OutOfBudget> {
        self.drop_givens(solved)?;
        let ingredients = &self.template.ingredients;
        let mut untried: Vec<usize> =
            ingredients.iter().map(|&ingredient| solved.draft.droppable(ingredient)).collect();
        while !self.accepts(solved)? {
            if !self.drop_a_clue(solved, &mut untried)? {
                if let Some(&rule) = solved.unproven.last() {
                    self.failures.add(rule);
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Tries the givens in random order, and drops each that the ladder can finish without.
    fn drop_givens(&mut self, solved: &mut SolvedDraft<'a>) -> Result<(), OutOfBudget> {
        self.rng.shuffle(&mut solved.draft.givens);
        for index in (0..solved.draft.givens.len()).rev() {
            if solved.draft.givens.len() <= solved.draft.fewest_givens() {
                break;
            }
            let mut draft = solved.draft.clone();
            draft.givens.swap_remove(index);
            let grade = self.grade(&draft)?;
            if grade.solved {
                solved.draft = draft;
                solved.grade = grade;
            } else if solved.grade.level < self.template.level
                && let Some(grade) = self.finish_with_other_givens(&mut draft, grade)
            {
                solved.draft = draft;
                solved.grade = grade;
                return self.drop_givens(solved);
            }
        }
        Ok(())
    }

    /// Few plain Sudokus need more than the gentle techniques. So when one stalls after the level asked for has placed
    /// a number, it gets other givens that leave that level needed. Returns its grade if those finish it.
    fn finish_with_other_givens(&mut self, draft: &mut DraftPuzzle<'a>, mut grade: Grade) -> Option<Grade> {
        let level = self.template.level;
        if !self.template.has_only_givens() || grade.level_placed != level {
            return None;
        }
        let mut open = Stall::new(grade.candidates.clone()).open;
        self.rng.shuffle(&mut open);
        for cell in open {
            if grade.candidates[cell].len() > 1 {
                draft.givens.push(cell);
                let with_given = self.grade(draft).ok()?;
                if with_given.level_placed == level {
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

    /// Whether a draft has just the level asked for, is paced well, and needs every rule. The first draft that lacks
    /// only the pacing is kept as the fallback.
    fn accepts(&mut self, solved: &mut SolvedDraft) -> Result<bool, OutOfBudget> {
        if solved.grade.level != self.template.level || solved.draft.has_too_many_givens() {
            return Ok(false);
        }
        let is_paced = self.pacing.accepts(&solved.draft, &solved.grade, &mut self.budget)?;
        if !is_paced && self.fallback.is_some() {
            return Ok(false);
        }
        // A rule that is needed stays so while clues are only dropped, so it is not tested again.
        while let Some(&rule) = solved.unproven.last() {
            if !solved.draft.needs(rule, &mut self.budget)? {
                return Ok(false);
            }
            solved.unproven.pop();
        }
        if !is_paced {
            self.fallback = Some(FinishedPuzzle::of(&solved.draft));
        }
        Ok(is_paced)
    }
}
