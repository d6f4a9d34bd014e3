//! Makes a puzzle from a recipe, at a level, within a budget of work.

mod answers;
mod budget;
mod cage_rules;
mod cages;
mod changes;
mod conflict;
mod draft;
mod draft_cage;
mod feature;
mod feel;
mod fill;
mod givens;
mod jigsaw;
mod kind;
mod matters;
mod offer;
mod proposers;
mod quota;
mod recent;
mod recipe;
mod repair;
mod request;
mod rng;
mod room;
mod sets;
mod signs;
mod surprise;
mod swap;
mod template;
#[cfg(test)]
mod tests;
mod variant;

use budget::Budget;
pub use changes::Changes;
use conflict::Conflict;
pub use conflict::MixError;
pub use feature::Feature;
pub use kind::Kind;
pub use offer::{GenerateError, Offer};
pub use recent::Recent;
pub use recipe::{Recipe, SIZES};
use repair::Search;
pub use request::Request;
use template::Template;
pub use variant::Variant;

use crate::Cancel;
use crate::puzzle::{Digit, Level, Puzzle};

/// A mix may have no puzzle at all, and the player should soon know. Every offer has them.
const MIX_BUDGET: usize = 1_500_000;
const OFFER_BUDGET: usize = 40_000_000;
/// How many puzzles are made in search of one that is new.
const TRIES_FOR_A_NEW_ONE: u64 = 200;
/// Odd and large, so that the runs of neighbouring seeds have none in common.
const SEED_STRIDE: u64 = 0xD1B5_4A32_D192_ED03;

/// A puzzle with one answer that needs no guess.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// What was asked for.
    pub request: Request,
    /// What was made.
    pub puzzle: Puzzle,
    pub answer: Vec<Digit>,
}

impl Generated {
    /// The puzzle as JSON, with `variant`, `level` and `solution`.
    pub fn to_json(&self) -> String {
        let solution = self.puzzle.layout().values_of(&self.answer);
        let variant = self.request.recipe.kind.map_or(recipe::MIX, |kind| kind.id);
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
        let aged = |made: Generated| (recent.age(&made.puzzle).unwrap_or(usize::MAX), made);
        let mut oldest = aged(self.generate(level, seed, cancel)?);
        for index in 1..TRIES_FOR_A_NEW_ONE {
            if oldest.0 == usize::MAX {
                break;
            }
            match self.generate(level, seed.wrapping_add(index.wrapping_mul(SEED_STRIDE)), cancel) {
                Ok(made) => oldest = std::cmp::max_by_key(oldest, aged(made), |(age, _)| *age),
                Err(GenerateError::Cancelled) => return Err(GenerateError::Cancelled),
                Err(_) => break,
            }
        }
        Ok(oldest.1)
    }

    fn generate_within(
        &self,
        level: Level,
        seed: u64,
        work: usize,
        cancel: &Cancel,
    ) -> Result<Generated, GenerateError> {
        self.check_level(level)?;
        let template = Template::of(self, level);
        let made = Search::new(&template, seed, Budget::new(work, cancel)).run();
        let request = Request { recipe: self.clone(), level };
        match made {
            _ if cancel.is_cancelled() => Err(GenerateError::Cancelled),
            Ok((puzzle, answer)) => Ok(Generated { request, puzzle, answer }),
            Err(_) if self.kind.is_some() => Err(GenerateError::OutOfSteps),
            Err(suspects) => Err(Conflict::NothingFound(level, suspects).into()),
        }
    }
}
