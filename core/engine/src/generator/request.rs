//! The one way that the game asks for a puzzle.

use serde::{Deserialize, Serialize};

use super::error::{Conflict, GenerateError};
use super::kind::Kind;
use super::offer::Offer;
use super::recipe::Recipe;
use super::variant::Variant;
use crate::puzzle::Level;

/// A recipe at a level that it can have, so whoever holds one can generate from it without further checks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Request {
    pub(super) recipe: Recipe,
    pub(super) level: Level,
}

impl Request {
    /// The error says which of the three is not on offer, and what is.
    pub fn new(variant: &Variant, size: u8, level: Level) -> Result<Self, GenerateError> {
        let recipe = match variant.mix() {
            Some(mix) if mix.size() != size => return Err(Conflict::Count { size, count: mix.size() }.into()),
            Some(mix) => mix.clone(),
            None => Recipe::of(Offer::find(variant.id(), size, level)?)?,
        };
        recipe.check_level(level)?;
        Ok(Self { recipe, level })
    }

    /// The kind at whichever of its sizes and levels are nearest to those wanted.
    pub fn nearest(kind: &'static Kind, size: u8, level: Level) -> Self {
        let size = kind.sizes().into_iter().min_by_key(|offered| offered.abs_diff(size)).unwrap_or(size);
        Self::at_nearest_level(kind.recipe(size), level)
    }

    /// The recipe at whichever of its levels is nearest to the one wanted.
    pub fn at_nearest_level(recipe: Recipe, wanted: Level) -> Self {
        let nearest = recipe.levels().into_iter().min_by_key(|&level| (level as u8).abs_diff(wanted as u8));
        Self { level: nearest.unwrap_or(wanted), recipe }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn variant(&self) -> Variant {
        Variant::of(&self.recipe)
    }

    pub fn size(&self) -> u8 {
        self.recipe.size()
    }

    pub fn level(&self) -> Level {
        self.level
    }
}

/// A request as it is stored.
#[derive(Serialize, Deserialize)]
struct Unchecked(Variant, u8, Level);

impl TryFrom<Unchecked> for Request {
    type Error = GenerateError;

    fn try_from(Unchecked(variant, size, level): Unchecked) -> Result<Self, GenerateError> {
        Self::new(&variant, size, level)
    }
}

impl From<Request> for Unchecked {
    fn from(request: Request) -> Self {
        Self(request.variant(), request.size(), request.level)
    }
}
