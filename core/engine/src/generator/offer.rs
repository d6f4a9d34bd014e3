//! The kinds, sizes and levels that are on offer.

use super::error::{Conflict, GenerateError};
use super::kind::Kind;
use super::recipe::Recipe;
use crate::puzzle::Level;

/// A kind, size and level that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// The kind's id, such as `killer`.
    pub variant: &'static str,
    /// The width of a grid.
    pub size: u8,
    /// The hardest technique that the puzzle needs.
    pub level: Level,
}

impl Offer {
    /// Every offer, kind by kind, smallest and easiest first.
    pub fn all() -> Vec<Self> {
        let mut offers = Vec::new();
        for kind in Kind::all() {
            for size in kind.sizes() {
                offers.extend(kind.levels(size).into_iter().map(|level| Self { variant: kind.id, size, level }));
            }
        }
        offers
    }

    /// The offer of this kind, size and level.
    ///
    /// # Errors
    /// Says which of the three is not on offer, and what is.
    pub fn find(variant: &str, size: u8, level: Level) -> Result<Self, GenerateError> {
        Self::or_usual(variant, Some(size), Some(level))
    }

    /// As [`Self::find`], with the kind's usual size and the medium level for whatever is left out. A size that
    /// has only gentle puzzles takes that level.
    ///
    /// # Errors
    /// Says which of the three is not on offer, and what is.
    pub fn or_usual(variant: &str, size: Option<u8>, level: Option<Level>) -> Result<Self, GenerateError> {
        let kind = kind_named(variant)?;
        let variant = kind.id;
        let size = size.unwrap_or_else(|| kind.usual_size());
        let levels = kind.levels(size);
        let level = level.unwrap_or_else(|| usual_level(&levels));
        if levels.is_empty() {
            Err(GenerateError::Size { variant, size, sizes: kind.sizes() })
        } else if levels.contains(&level) {
            Ok(Self { variant, size, level })
        } else {
            Err(GenerateError::Level { variant, size, level, levels })
        }
    }
}

fn usual_level(levels: &[Level]) -> Level {
    if levels.contains(&Level::Medium) { Level::Medium } else { Level::Gentle }
}

impl Recipe {
    /// The recipe of an offer's kind and size.
    ///
    /// # Errors
    /// If the offer's fields were changed to something that is not on offer.
    pub fn of(offer: Offer) -> Result<Self, GenerateError> {
        Offer::find(offer.variant, offer.size, offer.level)?;
        Ok(kind_named(offer.variant)?.recipe(offer.size))
    }

    /// Medium, or gentle if it has no other level.
    pub fn usual_level(&self) -> Level {
        usual_level(&self.levels())
    }

    pub(super) fn check_level(&self, level: Level) -> Result<(), GenerateError> {
        match self.kind {
            Some(kind) => Offer::find(kind.id, self.size(), level).map(drop),
            None if self.levels().contains(&level) => Ok(()),
            None => Err(Conflict::Level(self.levels()).into()),
        }
    }
}

pub(super) fn kind_named(variant: &str) -> Result<&'static Kind, GenerateError> {
    Kind::from_id(&variant.trim().to_ascii_lowercase())
        .ok_or_else(|| GenerateError::Variant(variant.chars().take(40).collect()))
}
