//! Turns a recipe, a level and a seed into a puzzle.

use std::ops::RangeInclusive;

use super::budget::Budget;
use super::error::{Conflict, GenerateError};
use super::feature::Feature;
use super::mix_id::MIX;
use super::offer::Offer;
use super::pacing::Pacing;
use super::recent::Recent;
use super::recipe::Recipe;
use super::request::Request;
use super::rng::derived_seed;
use super::search::{DraftSearch, FinishedPuzzle};
use super::template::Template;
use crate::Cancel;
use crate::logic::Technique;
use crate::puzzle::{Digit, Level, Puzzle};

/// A mix may have no puzzle at all, and the player should soon know.
const MIX_BUDGET: usize = 1_500_000;
/// Every offer is known to have puzzles, so this is only a safeguard.
const OFFER_BUDGET: usize = 40_000_000;
/// Some techniques are needed by only one draft in thousands, and others never.
const TECHNIQUE_BUDGET: usize = 6_000_000;
/// How many puzzles are made in search of one that is new, unless they take more than so much work.
const TRIES_FOR_A_NEW_ONE: u64 = 200;
const WORK_FOR_A_NEW_ONE: usize = 200_000;

/// A puzzle with one answer that needs no guess.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// What was asked for.
    pub request: Request,
    /// What was made.
    pub puzzle: Puzzle,
    /// The digit of each cell.
    pub answer: Vec<Digit>,
    /// How much of its budget it took.
    work: usize,
}

impl Generated {
    /// The puzzle as JSON, with `variant`, `level` and `solution`.
    pub fn to_json(&self) -> String {
        let solution = self.puzzle.layout().values_of(&self.answer);
        let variant = self.request.recipe.kind.map_or(MIX, |kind| kind.id);
        self.puzzle.describe().labelled(variant, self.request.level, solution).to_json()
    }
}

/// One seed gives one puzzle on every platform, for one version of the generator.
///
/// # Errors
/// If it is cancelled, or runs out of steps.
pub fn generate(offer: Offer, seed: u64, cancel: &Cancel) -> Result<Generated, GenerateError> {
    Recipe::of(offer)?.generate(offer.level, seed, cancel)
}

impl Recipe {
    /// One seed gives one puzzle on every platform, for one version of the generator.
    ///
    /// # Errors
    /// If it is cancelled, or finds nothing within a few seconds' work. For a mix it then suggests what to drop.
    pub fn generate(&self, level: Level, seed: u64, cancel: &Cancel) -> Result<Generated, GenerateError> {
        self.generate_within(level, seed, if self.kind.is_some() { OFFER_BUDGET } else { MIX_BUDGET }, cancel)
    }

    /// A puzzle that needs a technique and nothing harder. Where it can be had, its hints use that technique and
    /// none that comes after it. For a few techniques they nearly always find a lighter way within the level.
    ///
    /// # Errors
    /// If it is cancelled, if the recipe lacks the technique's level, or if no such puzzle turns up within a few
    /// seconds' work, as when the technique is about a clue that the recipe does not have.
    pub fn generate_needing(
        &self,
        technique: Technique,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Generated, GenerateError> {
        if !technique.is_graded() {
            return Err(GenerateError::Technique(technique));
        }
        self.search(technique..=technique, seed, Budget::new(TECHNIQUE_BUDGET, cancel), |_| {
            GenerateError::Technique(technique)
        })
    }

    /// A puzzle that is not among the recent ones or, where no other turns up, the one that was had longest ago.
    ///
    /// # Errors
    /// As [`Self::generate`].
    pub fn generate_new(
        &self,
        level: Level,
        seed: u64,
        recent: &Recent,
        cancel: &Cancel,
    ) -> Result<Generated, GenerateError> {
        let mut oldest = self.generate(level, seed, cancel)?;
        let Some(mut greatest_age) = recent.age(&oldest.puzzle) else { return Ok(oldest) };
        let mut work = 0;
        for index in 1..TRIES_FOR_A_NEW_ONE {
            let generated = match self.generate(level, derived_seed(seed, index), cancel) {
                Ok(generated) => generated,
                Err(GenerateError::Cancelled) => return Err(GenerateError::Cancelled),
                Err(_) => break,
            };
            let Some(age) = recent.age(&generated.puzzle) else { return Ok(generated) };
            work += generated.work;
            if age >= greatest_age {
                greatest_age = age;
                oldest = generated;
            }
            if work > WORK_FOR_A_NEW_ONE {
                break;
            }
        }
        Ok(oldest)
    }

    /// `work` is the budget, in units of about a microsecond.
    pub(super) fn generate_within(
        &self,
        level: Level,
        seed: u64,
        work: usize,
        cancel: &Cancel,
    ) -> Result<Generated, GenerateError> {
        self.search(Technique::of_level(level), seed, Budget::new(work, cancel), |suspects| match self.kind {
            Some(_) => GenerateError::OutOfSteps,
            None => Conflict::NothingFound(level, suspects).into(),
        })
    }

    /// If nothing is found, `excuse` is given the rules that were most in the way.
    fn search(
        &self,
        wanted: RangeInclusive<Technique>,
        seed: u64,
        budget: Budget,
        excuse: impl FnOnce(Vec<Feature>) -> GenerateError,
    ) -> Result<Generated, GenerateError> {
        let level = wanted.end().level();
        self.check_level(level)?;
        let cancel = budget.cancel();
        let template = Template::of(self, level);
        let mut search = DraftSearch::new(&template, Pacing::new(wanted, template.layout.len()), seed, budget);
        let outcome = search.run();
        if cancel.is_cancelled() {
            return Err(GenerateError::Cancelled);
        }
        let FinishedPuzzle { puzzle, answer } = outcome.map_err(excuse)?;
        Ok(Generated { request: Request { recipe: self.clone(), level }, puzzle, answer, work: search.budget.spent() })
    }
}
