//! The list of lessons. `screens/lessons` teaches them.

use calcudoku_engine::logic::Technique;
use calcudoku_engine::puzzle::Level;
use serde::{Deserialize, Serialize};

use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Lesson {
    MagicSquare,
    FirstGame,
    Technique(Technique),
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::MagicSquare, Self::FirstGame].into_iter().chain(Technique::ALL.iter().copied().map(Self::Technique))
    }

    /// Stored once the lesson is finished, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::MagicSquare => "magic-square",
            Self::FirstGame => "first-tray",
            Self::Technique(technique) => technique.id(),
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::MagicSquare => phrase!("lesson-magic"),
            Self::FirstGame => phrase!("lesson-first-tray"),
            Self::Technique(technique) => technique.name(),
        }
    }

    /// None for the two parts of the first lesson.
    pub fn technique(self) -> Option<Technique> {
        match self {
            Self::Technique(technique) => Some(technique),
            Self::MagicSquare | Self::FirstGame => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        self.technique().map(Technique::level)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&lesson| lesson != self).nth(1)
    }
}

impl From<Lesson> for &str {
    fn from(lesson: Lesson) -> Self {
        lesson.id()
    }
}

impl TryFrom<String> for Lesson {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        Self::all().find(|lesson| lesson.id() == id).ok_or("no such lesson")
    }
}
