//! The rules in force, worded from the puzzle itself.

mod drawing;
mod examples;
mod numbers;
mod picture;
mod rule;
#[cfg(test)]
mod tests;
mod traits;
mod wording;

pub use picture::ExamplePicture;
pub use rule::{Example, Rule};
use traits::PuzzleTraits;
pub use wording::of_diagonals_and_moves;

use crate::generator::{Kind, Recipe};
use crate::puzzle::Puzzle;

pub fn of(puzzle: &Puzzle) -> Vec<Rule> {
    PuzzleTraits::of(puzzle).rules()
}

/// The rules of a kind, before there is a puzzle. There are none for a kind or size that is not on offer.
pub fn of_kind(variant: &str, size: u8) -> Vec<Rule> {
    let kind = Kind::from_id(variant).filter(|kind| kind.sizes().contains(&size));
    kind.map(|kind| of_recipe(&kind.recipe(size))).unwrap_or_default()
}

pub fn of_recipe(recipe: &Recipe) -> Vec<Rule> {
    PuzzleTraits::of_recipe(recipe).rules()
}
