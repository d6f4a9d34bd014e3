//! What is remembered besides games and results. A field that a file lacks takes its default.

use std::collections::{BTreeMap, BTreeSet};

use calcudoku_engine::generator::{Request, Variant};
use serde::{Deserialize, Serialize};

use super::learning::Learning;
use super::merge::{Conflicts, add_missing, keep_greater, merge_name};
use super::preferences::Preferences;
use crate::game::Assists;
use crate::{Level, Technique};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub preferences: Preferences,
    /// The size and level last chosen for each kind.
    pub picks: BTreeMap<Variant, (u8, Level)>,
    pub last_variant: Option<Variant>,
    /// The id of the game that is open.
    #[serde(rename = "open_tray")]
    pub open_game: Option<String>,
    pub finished_lessons: BTreeSet<String>,
    /// The id of the game that was open last.
    #[serde(rename = "last_tray")]
    pub last_game: Option<String>,
    /// The assists that the player has been offered, or has found in Settings.
    pub offered: Assists,
    /// How many hints each technique has given, by its id.
    pub hinted: BTreeMap<String, u32>,
    /// The names of the mixes that the player keeps, by their ids. A name may be empty.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mixes: BTreeMap<Variant, String>,
    /// The names of other mixes: what a link called one, or the player did before they stopped keeping it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub unkept_mixes: BTreeMap<Variant, String>,
    /// The id and level of the mix that was started last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_mix: Option<(Variant, Level)>,
    /// The checksum of the typed draft when it was last played. It is kept after that, but is no longer unfinished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_draft: Option<u32>,
    #[serde(skip_serializing_if = "Learning::is_blank")]
    pub learning: Learning,
}

impl Settings {
    /// Makes its size and level the usual ones for its variant.
    pub fn remember(&mut self, request: &Request) {
        self.picks.insert(request.variant(), (request.size(), request.level()));
    }

    /// What the player, or whoever sent it to them, has named a mix.
    pub fn mix_name(&self, variant: &Variant) -> Option<&str> {
        self.mixes.get(variant).or(self.unkept_mixes.get(variant)).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The hints that a technique has given since its drills were last finished.
    pub fn recent_hints(&self, technique: Technique) -> u32 {
        let count = |counts: &BTreeMap<String, u32>| counts.get(technique.id()).copied().unwrap_or(0);
        count(&self.hinted).saturating_sub(count(&self.learning.hinted_before))
    }

    /// Adds what was remembered elsewhere or earlier. Where both have something, ours stands.
    pub(super) fn merge(&mut self, mut other: Self, conflicts: &mut Conflicts) {
        other.preferences.upgrade(&other.offered);
        self.preferences.merge(&other.preferences, conflicts);
        self.finished_lessons.extend(other.finished_lessons);
        self.offered.extend(other.offered);
        add_missing(&mut self.picks, other.picks);
        for (id, name) in other.mixes {
            merge_name(self.mixes.entry(id).or_default(), name, conflicts);
        }
        add_missing(&mut self.unkept_mixes, other.unkept_mixes);
        self.last_mix = self.last_mix.take().or(other.last_mix);
        self.played_draft = self.played_draft.or(other.played_draft);
        keep_greater(&mut self.hinted, other.hinted);
        self.learning.merge(other.learning);
        self.last_game = self.last_game.take().or(other.last_game);
        self.last_variant = self.last_variant.take().or(other.last_variant);
    }

    /// Lays what was changed from the defaults, while the file could not be read, over what the file holds.
    pub(super) fn merge_stored(&mut self, mut stored: Self, history: &mut dyn Iterator<Item = Self>) {
        // The first version kept no offers, so only its earlier lines show that an assist was tried and turned off.
        if stored.preferences.needs_upgrade() {
            stored.offered.extend(history.flat_map(|settings| settings.preferences.assists));
        }
        self.open_game = self.open_game.take().or(stored.open_game.take());
        self.merge(stored, &mut Conflicts::default());
    }
}
