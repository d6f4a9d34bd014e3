//! What is remembered besides games and results. A field that a file lacks takes its default.

use std::collections::{BTreeMap, BTreeSet};

use calcudoku_engine::generator::{Request, Variant};
use calcudoku_engine::puzzle::{Cell, Description, Puzzle};
use serde::{Deserialize, Serialize};

use crate::game::{Assist, Assists, Mode};
use crate::words::{Phrase, phrase};
use crate::{Level, Theme};

/// The most letters that are kept of a name for a solved puzzle or a mix.
pub(crate) const LONGEST_NAME: usize = 80;
/// The most letters that are kept of a title or an author in the editor.
pub(crate) const LONGEST_TITLE: usize = 200;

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
    /// The assists that the player has been offered.
    pub offered: Assists,
    /// How many hints each technique has given, by its id.
    pub hinted: BTreeMap<String, u32>,
    /// The names of the mixes that the player keeps, by their ids. A name may be empty.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mixes: BTreeMap<Variant, String>,
    /// The id and level of the mix that was started last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_mix: Option<(Variant, Level)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub theme: Theme,
    pub assists: Assists,
    pub haptics: bool,
    pub letter_paper: bool,
    /// Read it through [`Self::workbench`].
    pub workbench: When,
    pub packed_notes: When,
}

/// The games on which something is on.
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

    /// The least change that turns it on or off for games of this width.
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

    /// All that is on for a game of this width.
    pub fn assists_at(&self, width: usize) -> Assists {
        let by_size = [(Assist::Workbench, self.workbench()), (Assist::PackedNotes, self.packed_notes)];
        let on = by_size.into_iter().filter(|(_, when)| when.applies(width)).map(|(assist, _)| assist);
        self.assists.iter().copied().chain(on).collect()
    }

    /// Takes each of the other's that is still the default here.
    fn merge(&mut self, other: &Self, conflicts: &mut Conflicts) {
        /// True if both were changed, and differently.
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

impl Settings {
    /// Makes its size and level the usual ones for its variant.
    pub fn remember(&mut self, request: &Request) {
        self.picks.insert(request.variant(), (request.size(), request.level()));
    }

    /// What the player has named a mix.
    pub fn mix_name(&self, variant: &Variant) -> Option<&str> {
        self.mixes.get(variant).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Adds what was remembered elsewhere or earlier. Where both have something, ours stands.
    pub(super) fn merge(&mut self, other: Self, conflicts: &mut Conflicts) {
        self.preferences.merge(&other.preferences, conflicts);
        self.finished_lessons.extend(other.finished_lessons);
        self.offered.extend(other.offered);
        super::add_missing(&mut self.picks, other.picks);
        for (id, name) in other.mixes {
            merge_name(self.mixes.entry(id).or_default(), name, conflicts);
        }
        self.last_mix = self.last_mix.take().or(other.last_mix);
        // Adding them up would count a backup's twice if it were restored twice.
        for (technique, count) in other.hinted {
            let ours = self.hinted.entry(technique).or_default();
            *ours = count.max(*ours);
        }
        self.last_game = self.last_game.take().or(other.last_game);
        self.last_variant = self.last_variant.take().or(other.last_variant);
    }

    /// Lays what was changed from the defaults, while the file could not be read, over what the file holds.
    pub(super) fn merge_stored(&mut self, mut stored: Self) {
        self.open_game = self.open_game.take().or(stored.open_game.take());
        self.merge(stored, &mut Conflicts::default());
    }
}

/// What a merge did not take from the other side, since ours has something else.
#[derive(Debug, Default)]
pub(super) struct Conflicts {
    /// Their labels in Settings.
    pub preferences: Vec<Phrase>,
    pub names: Vec<String>,
}

fn merge_name(ours: &mut String, theirs: String, conflicts: &mut Conflicts) {
    if ours.is_empty() {
        *ours = theirs;
    } else if !theirs.is_empty() && theirs != *ours {
        conflicts.names.push(theirs);
    }
}

pub(super) fn merge_bookmarks(ours: &mut Bookmarks, theirs: Bookmarks, conflicts: &mut Conflicts) {
    for (id, Bookmark { favourite, name }) in theirs {
        let bookmark = ours.entry(id).or_default();
        bookmark.favourite |= favourite;
        merge_name(&mut bookmark.name, name, conflicts);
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

/// A puzzle that is being typed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EditorDraft {
    pub variant: Variant,
    pub puzzle: Description,
    /// Jigsaw regions, while they are too few to be part of the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Vec<crate::Place>>,
}

impl EditorDraft {
    pub fn copy_of(puzzle: &Puzzle) -> Self {
        Self { variant: Variant::imported(), puzzle: puzzle.describe(), regions: Vec::new() }
    }

    /// Its cages, givens and other clues.
    pub fn clue_count(&self) -> usize {
        self.puzzle.cages.len() + self.puzzle.givens.len() + self.puzzle.clues.len()
    }

    /// How many things were entered: clues, regions and texts.
    pub fn work(&self) -> usize {
        let Description { regions, title, author, .. } = &self.puzzle;
        let texts = [title, author].into_iter().filter(|text| !text.is_empty()).count();
        self.clue_count() + regions.len() + self.regions.len() + texts
    }
}

/// How a game was being looked at. None of it is a move, so it stays out of the journal and of backups.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScreenState {
    pub paused: bool,
    pub mode: Mode,
    /// The square that the arrow keys move from.
    pub chosen: Option<Cell>,
    pub selected: Vec<Cell>,
    /// Whether a tap adds to the selection.
    pub adding: bool,
    /// The corner and side of the part in view, unless that is the whole game.
    pub zoom: Option<[f32; 3]>,
}

/// By the game's id: all of it for the open game, and only the zoom for the others.
pub(crate) type ScreenStates = BTreeMap<String, ScreenState>;

/// What the player has said about a solved puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub favourite: bool,
    pub name: String,
}

/// By the result's id.
pub(crate) type Bookmarks = BTreeMap<String, Bookmark>;
