//! Makes a puzzle of a kind, size and level, within a budget of steps.

mod climb;
mod dice;
mod echoes;
mod fill;
mod kind;
mod offer;
mod piece;
mod quota;
mod scatter;
mod sets;
mod signs;
mod stock;
mod swap;
mod tenth_box;
#[cfg(test)]
mod tests;
mod tiling;

pub(crate) use kind::Kind;
pub use offer::{GenerateError, Offer};

use climb::climb;
use dice::Dice;
use scatter::Scatter;
use stock::Stock;
use tenth_box::TenthBox;
use tiling::Tiling;

use crate::Cancel;
use crate::puzzle::{Digit, Puzzle};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    pub offer: Offer,
    pub puzzle: Puzzle,
    pub(crate) answer: Vec<Digit>,
}

impl Generated {
    /// Format 1 with `variant`, `level` and `solution`.
    pub fn to_json(&self) -> String {
        let solution = self.answer.iter().map(|&digit| self.puzzle.layout().value(digit));
        self.puzzle.describe().labelled(self.offer.variant, self.offer.level, solution).to_json()
    }
}

/// One seed gives one puzzle on every platform, for one version of the generator.
///
/// # Errors
/// If it is cancelled, or runs out of steps.
pub fn generate(offer: Offer, seed: u64, cancel: &Cancel) -> Result<Generated, GenerateError> {
    // An offer's fields are public, so a caller may have changed them.
    let offer = Offer::find(offer.variant, offer.size, offer.level)?;
    let stock = Stock::of(offer::kind_named(offer.variant)?, offer.size);
    let method = if stock.layout.has_tenth_box() {
        climb::<TenthBox>
    } else if stock.blank.all_shown.is_empty() {
        climb::<Tiling>
    } else {
        climb::<Scatter>
    };
    let made = method(stock, offer.level, &mut Dice::new(seed), cancel);
    if cancel.is_cancelled() {
        return Err(GenerateError::Cancelled);
    }
    made.map(|(puzzle, answer)| Generated { offer, puzzle, answer }).ok_or(GenerateError::OutOfSteps)
}
