//! Mixes drawn at random.

use super::error::GenerateError;
use super::feature::Feature;
use super::feature::Feature::{BigCages, Boxes, Cages, Diagonals, HiddenSigns, Jigsaw, King, Knight, Wrap};
use super::generate::Generated;
use super::kind::Kind;
use super::recipe::Recipe;
use super::rng::{SeededRng, derived_seed};
use crate::Cancel;
use crate::puzzle::Level;

const MIXES_TRIED: u64 = 50;
/// A mix that needs more work than this would keep the player waiting each time.
const QUICK_BUDGET: usize = 300_000;

impl Recipe {
    /// A mix that works at this level, with the puzzle that proves it.
    pub fn surprise(level: Level, seed: u64, cancel: &Cancel) -> Result<(Self, Generated), GenerateError> {
        for index in (0..MIXES_TRIED).take_while(|_| !cancel.is_cancelled()) {
            let seed = derived_seed(seed, index);
            if let Some(recipe) = Self::random(&mut SeededRng::new(seed))
                && let Ok(generated) = recipe.generate_within(level, seed, QUICK_BUDGET, cancel)
            {
                return Ok((recipe, generated));
            }
        }
        Err(GenerateError::OutOfSteps)
    }

    /// A kind with one to three more rules. None if they do not go together.
    fn random(rng: &mut SeededRng) -> Option<Self> {
        // Whatever a list has twice is twice as likely.
        let kind = Kind::from_id(rng.pick(&["calcudoku", "calcudoku", "killer", "killer-pro", "sudoku"])?)?;
        let sizes: &[u8] = if kind.id == "calcudoku" { &[5, 6, 6, 7] } else { &[6, 6, 8, 9] };
        let mut recipe = kind.recipe(rng.pick(sizes)?);
        for _ in 0..=rng.below(2) {
            recipe = recipe.with(rng.among(Feature::choices().filter(|feature| feature.is_clue()))?);
        }
        let twist = rng.pick(&[Boxes, Cages, Jigsaw, Jigsaw, Diagonals, Knight, King, Wrap, HiddenSigns, BigCages])?;
        if rng.below(2) == 0 {
            recipe = recipe.with(twist);
        }
        recipe.checked().ok()
    }
}
