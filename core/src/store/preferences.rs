//! What the player has chosen in Settings.

use serde::{Deserialize, Serialize};

use super::merge::Conflicts;
use crate::Theme;
use crate::game::{Assist, Assists};
use crate::words::phrase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub theme: Theme,
    pub assists: Assists,
    pub haptics: bool,
    pub letter_paper: bool,
    /// Read this through [`Self::workbench`], which also knows how earlier versions stored it.
    pub workbench: When,
    pub packed_notes: When,
}

/// The sizes of board on which something is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum When {
    Never,
    /// From 9 by 9 up.
    #[default]
    Large,
    Always,
}

impl From<bool> for When {
    fn from(on: bool) -> Self {
        if on { Self::Always } else { Self::Never }
    }
}

impl When {
    pub fn applies(self, width: usize) -> bool {
        self == Self::Always || (self == Self::Large && width >= 9)
    }

    /// The least change that turns it on or off for boards of this width.
    pub fn switched(self, on: bool, width: usize) -> Self {
        let options = [self, Self::Large, Self::Always, Self::Never];
        options.into_iter().find(|option| option.applies(width) == on).unwrap_or(self)
    }
}

impl Preferences {
    /// A player who had combinations listed, before there was a workbench, has it on every game.
    pub fn workbench(&self) -> When {
        if self.assists.contains(&Assist::Workbench) { When::Always } else { self.workbench }
    }

    pub fn with_workbench(&self, workbench: When) -> Self {
        Self { workbench, assists: &self.assists - &[Assist::Workbench].into(), ..self.clone() }
    }

    /// All that is on for a board of this width.
    pub fn assists_at(&self, width: usize) -> Assists {
        let by_size = [(Assist::Workbench, self.workbench()), (Assist::PackedNotes, self.packed_notes)];
        let on = by_size.into_iter().filter(|(_, when)| when.applies(width)).map(|(assist, _)| assist);
        self.assists.iter().copied().chain(on).collect()
    }

    /// Takes each of the other's preferences that is still the default here.
    pub(super) fn merge(&mut self, other: &Self, conflicts: &mut Conflicts) {
        /// Gives true for a conflict: both were changed, and differently.
        fn take<T: Copy + PartialEq>(ours: &mut T, theirs: T, default: T) -> bool {
            if *ours == default {
                *ours = theirs;
            }
            theirs != default && theirs != *ours
        }
        *self = self.with_workbench(self.workbench());
        let Self { theme, assists, haptics, letter_paper, workbench, packed_notes } =
            other.with_workbench(other.workbench());
        let default = Self::default();
        self.assists.extend(assists);
        // These have only one other value, so the two sides cannot disagree.
        take(&mut self.haptics, haptics, default.haptics);
        take(&mut self.letter_paper, letter_paper, default.letter_paper);
        if take(&mut self.theme, theme, default.theme) {
            conflicts.preferences.push(phrase!("theme"));
        }
        if take(&mut self.workbench, workbench, default.workbench) {
            conflicts.preferences.push(phrase!("workbench"));
        }
        if take(&mut self.packed_notes, packed_notes, default.packed_notes) {
            conflicts.preferences.push(phrase!("packed-notes"));
        }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            assists: Assists::new(),
            haptics: true,
            letter_paper: false,
            workbench: When::Large,
            packed_notes: When::Large,
        }
    }
}
