//! What can be asked for, and why a request fails.

use super::conflict::Conflict;
use super::{Kind, MixError, Recipe};
use crate::puzzle::Level;
use crate::words::{Arg, Phrase, phrase};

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
    /// Kind by kind, smallest and easiest first.
    pub fn all() -> Vec<Self> {
        let of_size = |kind: &'static Kind, size| {
            kind.levels(size).into_iter().map(move |level| Self { variant: kind.id, size, level })
        };
        Kind::all().iter().flat_map(|kind| kind.sizes().into_iter().flat_map(move |size| of_size(kind, size))).collect()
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
        let (variant, size) = (kind.id, size.unwrap_or_else(|| kind.usual_size()));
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

pub(super) fn usual_level(levels: &[Level]) -> Level {
    if levels.contains(&Level::Medium) { Level::Medium } else { Level::Gentle }
}

impl Recipe {
    /// That of a named kind.
    ///
    /// # Errors
    /// If the offer's fields were changed to something that is not on offer.
    pub fn of(offer: Offer) -> Result<Self, GenerateError> {
        Offer::find(offer.variant, offer.size, offer.level)?;
        Ok(kind_named(offer.variant)?.recipe(offer.size))
    }

    /// That of a kind's id or a mix's, if it comes in this size and at this level.
    pub fn find(variant: &str, size: u8, level: Level) -> Result<Self, GenerateError> {
        match Self::of_mix(variant) {
            Some(mix) if mix.size() != size => Err(Conflict::Count { size, count: mix.size() }.into()),
            Some(mix) => mix.check_level(level).map(|()| mix),
            None => Self::of(Offer::find(variant, size, level)?),
        }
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

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum GenerateError {
    /// No kind has this id.
    Variant(String),
    /// The kind does not come in this size.
    Size {
        /// The kind's id.
        variant: &'static str,
        /// What was asked for.
        size: u8,
        /// What is on offer.
        sizes: Vec<u8>,
    },
    /// The kind and size do not come at this level.
    Level {
        /// The kind's id.
        variant: &'static str,
        /// The width of a grid.
        size: u8,
        /// What was asked for.
        level: Level,
        /// What is on offer.
        levels: Vec<Level>,
    },
    /// It was cancelled.
    Cancelled,
    /// No draft worked out within the budget. Another seed may do.
    OutOfSteps,
    /// A mix cannot work, or gave no puzzle within the budget.
    Mix(MixError),
}

impl GenerateError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Variant(name) => {
                let kinds = Arg::and(Kind::all().iter().map(|kind| kind.id));
                phrase!("generate-no-kind", name = name.as_str(), kinds = kinds)
            }
            Self::Size { variant, size, sizes } => {
                phrase!("generate-no-size", kind = *variant, size = *size, sizes = Arg::or(sizes.iter().copied()))
            }
            Self::Level { variant, size, level, levels } => {
                let levels = Arg::or(levels.iter().map(|level| level.name()));
                phrase!("generate-no-level", kind = *variant, size = *size, level = level.name(), levels = levels)
            }
            Self::Cancelled => phrase!("generate-cancelled"),
            Self::OutOfSteps => phrase!("generate-out-of-steps"),
            Self::Mix(error) => error.0.phrase(),
        }
    }
}
