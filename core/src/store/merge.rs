//! What the merging of settings, bookmarks and screens shares.

use std::collections::BTreeMap;

use crate::words::Phrase;

/// What a merge did not take from the other side, since ours has something else.
#[derive(Debug, Default)]
pub(super) struct Conflicts {
    /// The labels that these preferences have in Settings.
    pub preferences: Vec<Phrase>,
    pub names: Vec<String>,
}

pub(super) fn merge_name(ours: &mut String, theirs: String, conflicts: &mut Conflicts) {
    if ours.is_empty() {
        *ours = theirs;
    } else if !theirs.is_empty() && theirs != *ours {
        conflicts.names.push(theirs);
    }
}

/// Where both have an entry, ours stands.
pub(super) fn add_missing<K: Ord, V>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>) {
    for (key, value) in theirs {
        ours.entry(key).or_insert(value);
    }
}

/// For counts. Adding them up would count a backup's twice if it were restored twice.
pub(super) fn keep_greater<K: Ord, V: Ord + Copy>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>) {
    for (key, count) in theirs {
        let own = ours.entry(key).or_insert(count);
        *own = count.max(*own);
    }
}
