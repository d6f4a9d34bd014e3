//! One step of the course, and how it is asked for.

use calcudoku_engine::generator::Variant;
use calcudoku_engine::logic::Technique;
use serde::{Deserialize, Serialize};

use super::chapters::{Chapter, LearningPath};
use crate::words::{Phrase, phrase};

/// So many drills follow a technique's worked example.
pub(crate) const DRILLS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Lesson {
    MagicSquare,
    FirstGame,
    Technique(Technique),
    /// The whole tray that ends a chapter.
    Tray(&'static Chapter),
}

impl Lesson {
    fn all() -> impl Iterator<Item = Self> {
        let techniques = Technique::ALL.iter().copied().map(Self::Technique);
        [Self::MagicSquare, Self::FirstGame].into_iter().chain(techniques).chain(Chapter::all().map(Self::Tray))
    }

    /// It is stored, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::MagicSquare => "magic-square",
            Self::FirstGame => "first-tray",
            Self::Technique(technique) => technique.id(),
            Self::Tray(chapter) => chapter.id,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::MagicSquare => phrase!("lesson-magic"),
            Self::FirstGame => phrase!("lesson-first-tray"),
            Self::Technique(technique) => technique.name(),
            Self::Tray(chapter) => phrase!("lesson-tray", chapter = chapter.name()),
        }
    }

    pub fn technique(self) -> Option<Technique> {
        if let Self::Technique(technique) = self { Some(technique) } else { None }
    }

    /// Whether it is one of the two parts of the first lesson.
    pub fn is_first(self) -> bool {
        matches!(self, Self::MagicSquare | Self::FirstGame)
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

/// A lesson, with where the player came to it from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LessonRequest {
    pub lesson: Lesson,
    /// None if a hint or the index led to it.
    pub path: Option<LearningPath>,
    /// The kind and size to teach it on, where a tray led to it.
    pub on: Option<(Variant, u8)>,
    /// Whether the worked example is left out.
    pub is_practice: bool,
}

impl LessonRequest {
    pub fn of(technique: Technique) -> Self {
        Self { lesson: Lesson::Technique(technique), path: None, on: None, is_practice: false }
    }

    pub fn practice(technique: Technique) -> Self {
        Self { is_practice: true, ..Self::of(technique) }
    }

    pub fn on_path(lesson: Lesson, path: LearningPath) -> Self {
        Self { lesson, path: Some(path), on: None, is_practice: false }
    }
}
