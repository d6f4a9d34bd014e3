//! What the player has chosen in Settings.

use std::ops::Not;

use calcudoku_engine::print::Paper;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::merge::Conflicts;
use crate::Theme;
use crate::game::{Assist, Assists};
use crate::words::phrase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Preferences {
    pub theme: Theme,
    pub assists: Assists,
    pub haptics: bool,
    /// None until the player chooses one.
    #[serde(alias = "letter_paper", deserialize_with = "read_paper", skip_serializing_if = "Option::is_none")]
    pub paper: Option<Paper>,
    /// Read this through [`Self::workbench`], which also knows how earlier versions stored it.
    pub workbench: When,
    pub packed_notes: When,
    pub tidy_notes: When,
    pub equal_numbers: bool,
    pub cage_tints: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub tough_dailies: bool,
    /// Which defaults these were stored with. It is 0 if the file does not say; see [`Self::upgrade`].
    #[serde(default)]
    defaults: u8,
}

/// The number of today's defaults.
const DEFAULTS: u8 = 1;

/// Released versions stored whether the paper is Letter, and false also where it was never chosen.
fn read_paper<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Paper>, D::Error> {
    Ok(match Value::deserialize(deserializer)? {
        Value::Bool(is_letter) => is_letter.then_some(Paper::Letter),
        name => Paper::deserialize(name).ok(),
    })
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
        let by_size = [
            (Assist::Workbench, self.workbench()),
            (Assist::PackedNotes, self.packed_notes),
            (Assist::TidyNotes, self.tidy_notes),
            (Assist::EqualNumbers, self.equal_numbers.into()),
            (Assist::CageTints, self.cage_tints.into()),
        ];
        let on = by_size.into_iter().filter(|(_, when)| when.applies(width)).map(|(assist, _)| assist);
        self.assists.iter().copied().chain(on).collect()
    }

    /// Earlier versions had Tidy notes and equal numbers off at first, and listed only the assists that were on. So one
    /// that is not listed was left off by choice if the player has `met` it, and otherwise takes today's default.
    pub(super) fn upgrade(&mut self, met: &Assists) {
        if !self.needs_upgrade() {
            return;
        }
        self.defaults = DEFAULTS;
        let mut choice = |assist| {
            let is_on = self.assists.remove(&assist);
            (is_on || met.contains(&assist)).then_some(is_on)
        };
        if let Some(is_on) = choice(Assist::TidyNotes) {
            self.tidy_notes = is_on.into();
        }
        if let Some(is_on) = choice(Assist::EqualNumbers) {
            self.equal_numbers = is_on;
        }
    }

    pub(super) fn needs_upgrade(&self) -> bool {
        self.defaults < DEFAULTS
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
        let Self {
            theme,
            assists,
            haptics,
            paper,
            workbench,
            packed_notes,
            tidy_notes,
            equal_numbers,
            cage_tints,
            tough_dailies,
            defaults: _,
        } = other.with_workbench(other.workbench());
        let default = Self::default();
        self.assists.extend(assists);
        // Two phones may well be in different countries, so their papers are no conflict.
        self.paper = self.paper.or(paper);
        // These have only one other value, so the two sides cannot disagree.
        take(&mut self.haptics, haptics, default.haptics);
        take(&mut self.equal_numbers, equal_numbers, default.equal_numbers);
        take(&mut self.cage_tints, cage_tints, default.cage_tints);
        take(&mut self.tough_dailies, tough_dailies, default.tough_dailies);
        if take(&mut self.theme, theme, default.theme) {
            conflicts.preferences.push(phrase!("theme"));
        }
        if take(&mut self.workbench, workbench, default.workbench) {
            conflicts.preferences.push(phrase!("workbench"));
        }
        if take(&mut self.packed_notes, packed_notes, default.packed_notes) {
            conflicts.preferences.push(phrase!("packed-notes"));
        }
        if take(&mut self.tidy_notes, tidy_notes, default.tidy_notes) {
            conflicts.preferences.push(phrase!("assist-tidy"));
        }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            assists: Assists::new(),
            haptics: true,
            paper: None,
            workbench: When::Large,
            packed_notes: When::Large,
            tidy_notes: When::Large,
            equal_numbers: true,
            cage_tints: false,
            tough_dailies: false,
            defaults: DEFAULTS,
        }
    }
}
