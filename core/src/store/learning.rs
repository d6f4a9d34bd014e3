//! How far the player has come in the course. It is a part of the settings, and so of a backup.

use std::collections::{BTreeMap, BTreeSet};

use calcudoku_engine::generator::Variant;
use serde::{Deserialize, Serialize};

use super::merge::{add_missing, keep_greater};
use crate::course::LearningPath;

/// Lessons and techniques go by their ids, so that one which a version lacks does no harm.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Learning {
    /// Whether the invitation to the first lesson was dismissed.
    pub has_declined: bool,
    /// The path that is being followed, and the lesson that was opened last on it.
    pub last_lesson: Option<(LearningPath, String)>,
    /// For each technique that is part of the way through, the drill that comes next, from 1.
    pub next_drill: BTreeMap<String, u8>,
    /// How many hints each technique had given when its drills were last finished.
    pub hinted_before: BTreeMap<String, u32>,
    /// The kind and size on which each technique last gave a hint.
    pub hinted_on: BTreeMap<String, (Variant, u8)>,
    /// The kinds and the rules that have been introduced.
    pub met: BTreeSet<String>,
}

impl Learning {
    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.has_declined |= other.has_declined;
        self.last_lesson = self.last_lesson.take().or(other.last_lesson);
        keep_greater(&mut self.next_drill, other.next_drill);
        keep_greater(&mut self.hinted_before, other.hinted_before);
        add_missing(&mut self.hinted_on, other.hinted_on);
        self.met.extend(other.met);
    }
}
