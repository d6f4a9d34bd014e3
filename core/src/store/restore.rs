//! Merges a backup into a folder that may be in use, and says what was not taken.

use std::collections::{HashMap, HashSet};

use super::backup::Backup;
use super::bookmarks::merge_bookmarks;
use super::draft::{EditorDraft, add_drafts};
use super::header::JournalHeader;
use super::journal::{Journal, Merge};
use super::merge::Conflicts;
use super::result::GameResult;
use super::state::Store;
use crate::words::{Arg, Phrase, phrase};

impl Store {
    /// Adds what is missing here. Of two copies the one with more work in it stays, and of two choices this phone's.
    /// Gives the sentences for the player.
    pub fn restore(&mut self, backup: Backup) -> Vec<Phrase> {
        let waiting: Vec<String> = self.waiting_labels().into_iter().map(|label| label.id.clone()).collect();
        let solved_twice = self.solved_in_another_sitting(&backup.results);
        self.record.add_missing(backup.record.into_iter().filter(|entry| !solved_twice.contains(&entry.id)).collect());
        let results = self.results.merge(backup.results);
        let solved: HashSet<String> = self.results.all().iter().map(|result| result.label.id.clone()).collect();
        let (ended, unsolved): (Vec<_>, Vec<_>) =
            backup.journals.into_iter().partition(|journal| solved.contains(journal.id()));
        let ended = ended.len() + waiting.iter().filter(|id| solved.contains(*id)).count();
        let merges = self.restore_journals(unsolved);
        self.settle();

        let count = |how: Merge| merges.iter().filter(|&&merge| merge == how).count();
        let advanced = count(Merge::Advanced);
        let replaced = count(Merge::Replaced);
        let declined = count(Merge::Declined);
        let counted = [
            (advanced, phrase!("backup-trays-advanced", count = advanced)),
            (replaced, phrase!("backup-trays-replaced", count = replaced)),
            (declined, phrase!("backup-trays-declined", count = declined)),
            (ended, phrase!("backup-trays-ended", count = ended)),
            (solved_twice.len(), phrase!("backup-solved-twice", count = solved_twice.len())),
        ];
        let mut sentences = vec![phrase!("backup-restored", results = results, trays = count(Merge::Added))];
        sentences.extend(counted.into_iter().filter(|&(count, _)| count > 0).map(|(_, sentence)| sentence));
        sentences.extend(self.restore_draft(backup.draft));
        add_drafts(&mut self.other_drafts.value, backup.other_drafts);

        let mut conflicts = Conflicts::default();
        self.settings.value.merge(backup.settings, &mut conflicts);
        merge_bookmarks(&mut self.bookmarks.value, backup.bookmarks, &mut conflicts);
        if !conflicts.preferences.is_empty() {
            sentences.push(phrase!("backup-settings-declined", settings = Arg::and(conflicts.preferences)));
        }
        if let Some(name) = conflicts.names.first() {
            sentences.push(phrase!("backup-names-declined", count = conflicts.names.len(), name = name.as_str()));
        }
        sentences
    }

    /// The ids of those results that this phone has too, but with another time or count.
    fn solved_in_another_sitting(&self, results: &[GameResult]) -> HashSet<String> {
        let ours: HashMap<&str, &GameResult> =
            self.results.all().iter().map(|result| (result.label.id.as_str(), result)).collect();
        let differs =
            |theirs: &&GameResult| ours.get(&*theirs.label.id).is_some_and(|ours| ours.stats() != theirs.stats());
        results.iter().filter(differs).map(|result| result.label.id.clone()).collect()
    }

    fn restore_journals(&mut self, incoming: Vec<Journal>) -> Vec<Merge> {
        let ids: HashSet<String> = incoming.iter().map(|journal| journal.id().to_owned()).collect();
        let fingerprints: HashSet<_> = incoming.iter().map(|journal| journal.header.label.fingerprint).collect();
        self.journals.add_fingerprints(&self.folder, |_| true);
        self.journals.open(&self.folder, |label| ids.contains(&label.id) || fingerprints.contains(&label.fingerprint));

        // A puzzle that was opened on both phones has another id on each.
        let mut only_here: Vec<JournalHeader> = self
            .waiting()
            .map(|journal| &journal.header)
            .filter(|ours| !ids.contains(&ours.label.id))
            .cloned()
            .collect();
        let mut merges = Vec::new();
        for journal in incoming {
            let theirs = &journal.header;
            let same_puzzle = only_here.iter().position(|ours| ours.is_same_puzzle(theirs));
            let id = match same_puzzle.filter(|_| self.journal(&theirs.label.id).is_none()) {
                Some(at) => only_here.swap_remove(at).label.id,
                None => theirs.label.id.clone(),
            };
            merges.push(self.journals.restore(&id, journal));
        }
        merges
    }

    /// The one with more work in it is the draft to go on with, and the other joins the other drafts.
    fn restore_draft(&mut self, theirs: Option<EditorDraft>) -> Option<Phrase> {
        let theirs = theirs.filter(|theirs| Some(theirs) != self.draft.value.as_ref())?;
        if self.draft.value.as_ref().is_some_and(|ours| ours.work() >= theirs.work()) {
            return self.keep_other_draft(theirs).then(|| phrase!("backup-draft-declined"));
        }
        let ours = self.draft.value.replace(theirs)?;
        self.keep_other_draft(ours).then(|| phrase!("backup-draft-replaced"))
    }
}
