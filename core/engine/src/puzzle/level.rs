use serde::{Deserialize, Serialize};

use crate::words::{Phrase, phrase};

/// The hardest technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// One square, cage, clue or house at a time.
    Gentle,
    /// Also a house's sum, pairs, and where two houses cross.
    Medium,
    /// Also larger subsets and sums, and what a cage must give a house.
    Hard,
    /// Also parity, fish, wings and chains.
    Expert,
}

impl Level {
    /// Easiest first.
    pub const ALL: &[Self] = &[Self::Gentle, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in JSON and on the command line, such as `gentle`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The level with this name, in any case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.id().eq_ignore_ascii_case(id))
    }

    pub fn name(self) -> Phrase {
        phrase!("level-name", level = self.id())
    }
}
