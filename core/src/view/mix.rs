//! The state of Mix your own, and what its buttons ask for.

use calcudoku_engine::generator::Recipe;
use calcudoku_engine::puzzle::Level;
use serde::{Deserialize, Serialize};

use super::Pick;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MixPage {
    pub id: String,
    pub level: Level,
    pub section: MixSection,
    /// What a link called it, until it is kept.
    pub name: String,
}

/// The switches are shown a few at a time, so that the picture stays in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MixSection {
    Size,
    Houses,
    Cages,
    Marks,
    Lines,
}

/// Each is about the mix that is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MixIntent {
    Surprise,
    Keep(bool),
    Share,
    /// It comes with `Action::Submit`'s text. The mix's id makes each mix's field a new one.
    Name(String),
    /// It comes with `Action::Submit`'s text.
    Values,
}

impl MixPage {
    /// At the hardest level that the mix has, up to the one wanted.
    pub fn of(mix: &Recipe, wanted: Level) -> Self {
        let level = mix.levels().into_iter().rfind(|&level| level <= wanted).unwrap_or(Level::Gentle);
        Self { id: mix.id(), level, section: MixSection::Size, name: String::new() }
    }

    pub fn with(&self, mix: &Recipe) -> Self {
        Self { section: self.section, ..Self::of(mix, self.level) }
    }

    pub fn pick(&self) -> Option<Pick> {
        Recipe::of_mix(&self.id).map(|mix| Pick { variant: self.id.clone(), size: mix.size(), level: self.level })
    }
}
