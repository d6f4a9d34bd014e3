//! The names and favourites among solved puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge::{Conflicts, merge_name};

/// The most letters that are kept of a name for a solved puzzle or a mix.
pub(crate) const LONGEST_NAME: usize = 80;

/// What the player has said about a solved puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub favourite: bool,
    pub name: String,
}

/// By the result's id.
pub(crate) type Bookmarks = BTreeMap<String, Bookmark>;

pub(super) fn merge_bookmarks(ours: &mut Bookmarks, theirs: Bookmarks, conflicts: &mut Conflicts) {
    for (id, Bookmark { favourite, name }) in theirs {
        let bookmark = ours.entry(id).or_default();
        bookmark.favourite |= favourite;
        merge_name(&mut bookmark.name, name, conflicts);
    }
}
