//! Why no puzzle was made, and what the player is told.

use super::feature::Feature;
use super::feature::Feature::{FiveGrids, ThreeGrids};
use super::kind::Kind;
use super::recipe::SIZES;
use crate::logic::Technique;
use crate::puzzle::{ClueKind, Level};
use crate::words::{Arg, Phrase, phrase};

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
    /// The search was cancelled.
    Cancelled,
    /// No draft worked out within the budget. Another seed may do.
    OutOfSteps,
    /// No puzzle was found that needs this technique and nothing harder.
    Technique(Technique),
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
            Self::Technique(technique) => phrase!("generate-no-technique", technique = technique.name()),
            Self::Mix(error) => error.0.phrase(),
        }
    }
}

/// Why a mix was refused, or gave no puzzle. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.0.phrase())]
pub struct MixError(pub(super) Conflict);

/// What is wrong with a mix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// No rule has this name.
    Unknown(String),
    /// The size is not among [`SIZES`].
    Size,
    /// The values are too few, too many, too large or not all different.
    Values,
    /// The size that was asked for is not the number of values.
    Count { size: u8, count: u8 },
    /// There are cages, but no valid sign.
    Signs,
    /// The first was asked for, and is or needs the second, which was dropped.
    Dropped(Feature, Feature),
    /// The first needs the second, which is missing.
    Needs(Feature, Feature),
    /// The two exclude each other.
    Pair(Feature, Feature),
    /// The feature does not fit a grid of this size.
    WrongSize(Feature),
    /// No grid of this size keeps all of these.
    NoGrid(u8, &'static [Feature]),
    /// No values can satisfy this kind of clue.
    NoClue(ClueKind),
    /// Division is the only sign, and no value divides another.
    NoDivision,
    /// No sign suits a big cage.
    BigCageSigns,
    /// The mix comes only at these levels.
    Level(Vec<Level>),
    /// The budget ran out. Dropping one of these may help.
    NothingFound(Level, Vec<Feature>),
}

impl From<Conflict> for GenerateError {
    fn from(conflict: Conflict) -> Self {
        Self::Mix(MixError(conflict))
    }
}

impl Conflict {
    pub fn phrase(&self) -> Phrase {
        let names = |features: &[Feature]| features.iter().map(|feature| feature.name()).collect::<Vec<_>>();
        match self {
            Self::Unknown(name) => {
                phrase!("mix-unknown", name = name.as_str(), names = Arg::and(Feature::choices().map(Feature::id)))
            }
            Self::Size => phrase!("mix-bad-size", least = *SIZES.start(), most = *SIZES.end()),
            Self::Values => phrase!("mix-bad-values", least = *SIZES.start(), most = *SIZES.end()),
            Self::Count { size, count } => phrase!("mix-bad-count", size = *size, count = *count),
            Self::Signs => phrase!("mix-bad-signs"),
            Self::Dropped(feature, dropped) if feature == dropped => phrase!("mix-both-ways", name = feature.id()),
            Self::Dropped(feature, needed) | Self::Needs(feature, needed) => {
                phrase!("mix-needs", feature = feature.name(), needed = needed.name())
            }
            Self::Pair(first, second) => {
                let cause = if matches!(first, ThreeGrids | FiveGrids) { "grids" } else { second.id() };
                phrase!("mix-pair", first = first.name(), second = second.name(), cause = cause)
            }
            Self::WrongSize(feature) => phrase!("mix-wrong-size", feature = feature.id()),
            Self::NoGrid(size, rules) => phrase!("mix-no-grid", size = *size, rules = Arg::and(names(rules))),
            Self::NoClue(kind) => phrase!("mix-no-clue", kind = kind.id(), name = kind.name()),
            Self::NoDivision => phrase!("mix-no-division"),
            Self::BigCageSigns => phrase!("mix-big-cage-signs"),
            Self::Level(levels) => phrase!("mix-bad-level", levels = Arg::or(levels.iter().map(|level| level.name()))),
            Self::NothingFound(level, features) if features.is_empty() => {
                phrase!("mix-nothing-found", level = level.name())
            }
            Self::NothingFound(level, features) => {
                phrase!("mix-nothing-found-drop", level = level.name(), rules = Arg::or(names(features)))
            }
        }
    }
}
