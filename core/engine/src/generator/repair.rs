//! Repairs a draft until the ladder finishes it at just the level asked for, and every rule matters.

use super::Feature;
use super::answers::Answers;
use super::budget::Budget;
use super::draft::{Draft, Stall};
use super::feel::Feel;
use super::rng::SeededRng;
use super::template::Template;
use crate::logic::Grade;
use crate::puzzle::{Cell, Digit, Puzzle};

const REPAIRS_PER_DRAFT: usize = 100;
/// After so many repairs in a row that left no less in doubt, a new answer is quicker.
const MOST_SETBACKS: usize = 4;
/// Thinning a draft costs dozens of grades, so one that is thinned in vain is soon given up.
const MOST_THINNINGS: usize = 3;
/// Cages that cover the tray get the help of givens only after so many drafts without.
const DRAFTS_WITHOUT_GIVENS: usize = 30;
/// The way in is the first half of the tray, but at least so many cells.
const FEWEST_IN_WAY: usize = 6;
/// A large tray keeps its very first numbers, since an empty one is the slowest to grade.
const CELLS_PER_SPARED: usize = 17;
const EFFORT_KEPT_PERCENT: u32 = 80;

pub(super) type Made = (Puzzle, Vec<Digit>);

pub(super) struct Search<'a> {
    template: &'a Template,
    feel: Feel,
    rng: SeededRng,
    budget: Budget<'a>,
    drafts: usize,
    /// A puzzle of the right level, in which that level is not felt as much as it should be.
    fallback: Option<Made>,
    /// How often each rule was what a draft failed by.
    failures: Vec<(Feature, usize)>,
}

/// A draft that the ladder finishes.
struct Solved<'a> {
    draft: Draft<'a>,
    grade: Grade,
    /// The rules that it is not yet known to need.
    idle: Vec<Feature>,
}

impl<'a> Search<'a> {
    pub fn new(template: &'a Template, seed: u64, budget: Budget<'a>) -> Self {
        let failures = template.recipe.rules_in_doubt().into_iter().map(|feature| (feature, 0)).collect();
        Self {
            template,
            feel: Feel::new(template),
            rng: SeededRng::new(seed),
            budget,
            drafts: 0,
            fallback: None,
            failures,
        }
    }

    /// If it is cancelled or the budget runs out, it names the rules that were most in the way.
    pub fn run(mut self) -> Result<Made, Vec<Feature>> {
        let mut answers = Answers::new(self.template);
        while self.budget.spend(0).is_some() && !self.may_settle() {
            let Some((layout, answer)) = answers.next(&mut self.rng, &mut self.budget) else { break };
            let draft = Draft::new(self.template, layout, answer, &mut self.rng);
            self.drafts += 1;
            self.budget.spend(draft.work_of_laying());
            if !draft.shows_its_recipe() {
                let missing = self.template.proposers.iter().filter(|proposer| !proposer.is_shown(&draft));
                missing.for_each(|proposer| self.blame(proposer.feature()));
            } else if let Some(made) = self.repair(draft) {
                return Ok(made);
            }
        }
        let has_answer = answers.has_found_one();
        self.fallback.take().ok_or_else(|| self.suspects(has_answer))
    }

    fn may_settle(&self) -> bool {
        self.fallback.is_some() && !self.feel.is_patient(&self.budget)
    }

    fn blame(&mut self, feature: Feature) {
        self.failures.iter_mut().filter(|failure| failure.0 == feature).for_each(|failure| failure.1 += 1);
    }

    fn suspects(mut self, has_answer: bool) -> Vec<Feature> {
        let recipe = &self.template.recipe;
        if !has_answer {
            return Feature::HOUSES.into_iter().rev().filter(|&feature| recipe.has(feature)).collect();
        }
        // Bars say so much that they leave the others idle.
        self.failures.sort_by_key(|&(feature, count)| (feature != Feature::Bars, std::cmp::Reverse(count)));
        let of_cages =
            [Feature::BigCages, Feature::Wrap, Feature::HiddenSigns].into_iter().filter(|&rule| recipe.has(rule));
        self.failures.into_iter().map(|(feature, _)| feature).chain(of_cages).take(2).collect()
    }

    fn grade(&mut self, draft: &Draft) -> Option<Grade> {
        let grade = self.feel.grade(&draft.puzzle(), &self.budget);
        self.budget.spend(grade.work).map(|()| grade)
    }

    fn repair(&mut self, mut draft: Draft<'a>) -> Option<Made> {
        let (mut hardest, mut nearest) = (None::<Solved>, None::<(Draft, Stall)>);
        let (mut setbacks, mut thinnings) = (0, 0);
        let recipe = &self.template.recipe;
        let may_give = recipe.may_have_givens() && (!recipe.is_tiled() || self.drafts > DRAFTS_WITHOUT_GIVENS);
        for _ in 0..REPAIRS_PER_DRAFT {
            let grade = self.grade(&draft)?;
            if grade.solved {
                let mut solved = Solved { draft, grade, idle: self.failures.iter().map(|failure| failure.0).collect() };
                if self.thin(&mut solved)? {
                    return Some((solved.draft.puzzle(), solved.draft.answer.to_vec()));
                }
                thinnings += usize::from(!recipe.is_tiled());
                if self.may_settle() || thinnings > MOST_THINNINGS {
                    return None;
                }
                let (levels_short, earlier) =
                    (self.template.level as usize - solved.grade.level as usize, hardest.take());
                let base = hardest.insert(harder(solved, earlier));
                (draft, nearest) = (base.draft.clone(), None);
                let way_in = way_in(&base.grade);
                (0..levels_short.max(1)).for_each(|_| draft.loosen(way_in, &base.idle, &mut self.rng));
                continue;
            }
            let stall = Stall::new(grade.candidates);
            let is_setback = nearest.as_ref().is_some_and(|(_, before)| before.doubt() <= stall.doubt());
            setbacks = if is_setback { setbacks + 1 } else { 0 };
            // A repair may also take something away. One that left more in doubt is undone.
            let kept = nearest.take().filter(|(_, before)| before.doubt() < stall.doubt());
            let (base, stall) = nearest.insert(kept.unwrap_or((draft, stall)));
            draft = base.clone();
            let idle = hardest.as_ref().map_or(&[][..], |solved| &solved.idle);
            if setbacks > MOST_SETBACKS || !draft.tighten(stall, idle, &mut self.rng) {
                if may_give {
                    draft.add_givens(stall, &mut self.rng);
                    (setbacks, nearest) = (0, None);
                } else if setbacks > MOST_SETBACKS {
                    return None;
                }
            }
        }
        None
    }

    /// Drops every given that it can, and then clues until the draft is a fair puzzle. Says whether it became one.
    fn thin(&mut self, solved: &mut Solved<'a>) -> Option<bool> {
        self.rng.shuffle(&mut solved.draft.givens);
        for index in (0..solved.draft.givens.len()).rev() {
            if solved.draft.givens.len() > solved.draft.fewest_givens() {
                let mut draft = solved.draft.clone();
                draft.givens.swap_remove(index);
                let grade = self.grade(&draft)?;
                if grade.solved {
                    (solved.draft, solved.grade) = (draft, grade);
                } else if solved.grade.level < self.template.level
                    && let Some(harder) = self.finish_with_givens(draft, grade)
                {
                    (solved.draft, solved.grade) = harder;
                    return self.thin(solved);
                }
            }
        }
        let proposers = &self.template.proposers;
        let mut untried: Vec<usize> = proposers.iter().map(|proposer| proposer.count(&solved.draft)).collect();
        while !self.is_fair(solved)? {
            loop {
                // Dropping the clues of other families is what makes an idle one matter.
                let is_idle = |at: usize| solved.idle.last() == Some(&proposers[at].feature());
                let weights =
                    untried.iter().enumerate().map(|(at, &left)| (at, left * if is_idle(at) { 1 } else { 16 }));
                let Some(at) = self.rng.weighted(weights) else {
                    solved.idle.last().inspect(|&&feature| self.blame(feature));
                    return Some(false);
                };
                untried[at] -= 1;
                if self.try_without(solved, |draft| proposers[at].remove(draft, untried[at]))? {
                    break;
                }
            }
        }
        Some(true)
    }

    /// Few sets of givens need a technique above the gentle ones. So where a stalled draft has got a number by the level
    /// asked for, it is finished with other givens that leave that level needed.
    fn finish_with_givens(&mut self, mut draft: Draft<'a>, mut grade: Grade) -> Option<(Draft<'a>, Grade)> {
        let level = self.template.level;
        if !self.template.proposers.is_empty() || grade.level_placed != level {
            return None;
        }
        let mut open = Stall::new(grade.candidates.clone()).open;
        self.rng.shuffle(&mut open);
        for cell in open {
            if grade.candidates[cell].len() > 1 {
                draft.givens.push(cell);
                match self.grade(&draft)? {
                    with_it if with_it.level_placed == level => grade = with_it,
                    _ => _ = draft.givens.pop(),
                }
            }
        }
        grade.solved.then_some((draft, grade))
    }

    /// Keeps a change if the ladder still finishes the draft.
    fn try_without(&mut self, solved: &mut Solved<'a>, drop: impl FnOnce(&mut Draft<'a>)) -> Option<bool> {
        let mut draft = solved.draft.clone();
        drop(&mut draft);
        if !draft.shows_its_recipe() {
            return Some(false);
        }
        let grade = self.grade(&draft)?;
        let is_kept = grade.solved;
        if is_kept {
            (solved.draft, solved.grade) = (draft, grade);
        }
        Some(is_kept)
    }

    fn is_fair(&mut self, solved: &mut Solved) -> Option<bool> {
        if solved.grade.level != self.template.level || solved.draft.has_too_many_givens() {
            return Some(false);
        }
        let is_felt = self.feel.is_felt(&solved.draft, &solved.grade, &mut self.budget)?;
        if !is_felt && self.fallback.is_some() {
            return Some(false);
        }
        // A rule that is needed stays so while clues are only dropped.
        while let Some(&feature) = solved.idle.last() {
            if !solved.draft.needs(feature, &mut self.budget)? {
                return Some(false);
            }
            solved.idle.pop();
        }
        if !is_felt {
            self.fallback = Some((solved.draft.puzzle(), solved.draft.answer.to_vec()));
        }
        Some(is_felt)
    }
}

/// An earlier one counts for less each time, so that one which leads nowhere is given up.
fn harder<'a>(latest: Solved<'a>, earlier: Option<Solved<'a>>) -> Solved<'a> {
    earlier.filter(|earlier| earlier.grade.effort > latest.grade.effort).map_or(latest, |mut earlier| {
        earlier.grade.effort = earlier.grade.effort * EFFORT_KEPT_PERCENT / 100;
        earlier
    })
}

/// The cells that were filled first. Loosening a draft there does most to make it harder.
fn way_in(grade: &Grade) -> &[Cell] {
    &grade.order[grade.order.len() / CELLS_PER_SPARED..(grade.order.len() / 2).max(FEWEST_IN_WAY)]
}
