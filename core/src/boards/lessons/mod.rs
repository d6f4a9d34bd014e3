//! Lessons, which are played and not read. They touch neither the statistics nor the saved trays.

mod drill;
mod first_tray;
mod magic;
mod magic_picture;
mod positions;

use calcudoku_engine::logic::Technique;

use super::BoardScreen;
use crate::Language;
use crate::view::{Action, Intent};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    MagicSquare,
    FirstTray,
    Technique(Technique),
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::MagicSquare, Self::FirstTray].into_iter().chain(Technique::ALL.iter().copied().map(Self::Technique))
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.id() == id)
    }

    /// Stored once the lesson is finished, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::MagicSquare => "magic-square",
            Self::FirstTray => "first-tray",
            Self::Technique(technique) => technique.id(),
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::MagicSquare => phrase!("lesson-magic"),
            Self::FirstTray => phrase!("lesson-first-tray"),
            Self::Technique(technique) => technique.name(),
        }
    }

    /// None for the two parts of the first lesson.
    pub fn level(self) -> Option<crate::Level> {
        if let Self::Technique(technique) = self { Some(technique.level()) } else { None }
    }

    pub fn board(self) -> Box<dyn BoardScreen> {
        match self {
            Self::MagicSquare => Box::new(magic::MagicSquare::new()),
            Self::FirstTray => Box::new(first_tray::FirstTray::new()),
            Self::Technique(technique) => Box::new(drill::Drill::lesson(technique)),
        }
    }

    /// The button that leads on from it.
    fn onward(self) -> Option<(Phrase, Action)> {
        let next = Self::all().skip_while(|&lesson| lesson != self).nth(1)?;
        Some((phrase!("next-lesson"), next.into()))
    }

    fn entitle(self, view: &mut crate::TrayView, words: Language) {
        (view.title, view.subtitle, view.guided) = (self.name().say(words), phrase!("lesson").say(words), true);
    }
}

/// A position where the player finds the step. It may take a second to make.
pub(crate) fn drill(technique: Technique, seed: u64, cancel: &crate::Cancel) -> Box<dyn BoardScreen> {
    Box::new(drill::Drill::search(positions::find(technique, seed, cancel)))
}

impl From<Lesson> for Action {
    fn from(lesson: Lesson) -> Self {
        Intent::Lesson(lesson.id().to_owned()).into()
    }
}
