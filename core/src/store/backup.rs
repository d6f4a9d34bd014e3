//! Everything in one line of one file, and the merge that restores it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::journal::Fate;
use super::line::{self, FORMAT};
use super::{Draft, Header, Journal, Preferences, Settings, Solved, Store};
use crate::game::Entry;
use crate::words::{Phrase, phrase};

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    settings: Settings,
    draft: Option<Draft>,
    results: Vec<Solved>,
    trays: Vec<(Header, Vec<Entry>)>,
}

/// A backup that has been read and found whole.
#[derive(Debug)]
pub(crate) struct Backup {
    settings: Settings,
    draft: Option<Draft>,
    results: Vec<Solved>,
    journals: Vec<Journal>,
}

impl Backup {
    /// None if the text does not even begin as a backup does.
    pub fn read(text: &str, data_folder: &Path) -> Option<Result<Self, Phrase>> {
        let text = text.trim_start_matches('\u{feff}').trim().as_bytes();
        let whole = || {
            let Record { settings, draft, results, trays, format: FORMAT } = line::read(text)? else { return None };
            let journals = trays.into_iter().map(|(header, entries)| Journal::new(data_folder, header, &entries));
            Some(Self { settings, draft, results, journals: journals.collect::<Option<_>>()? })
        };
        let cause = || if line::is_newer(text) { phrase!("backup-newer") } else { phrase!("backup-damaged") };
        text.starts_with(line::OPENING).then(|| whole().ok_or_else(cause))
    }
}

impl Store {
    pub fn backup(&self) -> Vec<u8> {
        let record = Record {
            format: FORMAT,
            settings: self.settings.value.clone(),
            draft: self.draft.value.clone(),
            results: self.results.all().to_vec(),
            trays: self.waiting().map(|journal| (journal.header.clone(), journal.entries())).collect(),
        };
        let mut text = Vec::new();
        line::write(&record, &mut text);
        text
    }

    /// Adds what is missing here, and says what that was. Choices made on this phone stand.
    pub fn restore(&mut self, backup: Backup, now: i64) -> Phrase {
        let settings = &mut self.settings.value;
        settings.finished_lessons.extend(backup.settings.finished_lessons);
        if settings.preferences == Preferences::default() {
            settings.preferences = backup.settings.preferences;
        }
        settings.picks = backup.settings.picks.into_iter().chain(settings.picks.clone()).collect();
        settings.last_variant = settings.last_variant.take().or(backup.settings.last_variant);
        self.draft.value = self.draft.value.take().or(backup.draft);

        let results = self.results.merge(backup.results);
        let trays = backup.journals.into_iter().map(|journal| usize::from(self.restore_tray(journal))).sum::<usize>();
        for journal in &mut self.journals {
            if journal.fate == Fate::Waiting && self.results.find(&journal.header.tray.id).is_some() {
                journal.fate = Fate::Solved;
            }
        }
        self.journals.sort_by_cached_key(|journal| journal.header.at);
        self.record_solved(now);
        phrase!("backup-restored", results = results, trays = trays)
    }

    /// Of two copies of one tray, the one that was played for longer stays.
    fn restore_tray(&mut self, incoming: Journal) -> bool {
        let id = &incoming.header.tray.id;
        let progress = |journal: &Journal| (journal.game().tally().elapsed_ms, journal.log.lines().count());
        match self.journals.iter_mut().find(|journal| journal.header.tray.id == *id) {
            _ if self.results.find(id).is_some() => return false,
            Some(ours) if progress(ours) >= progress(&incoming) => return false,
            Some(ours) => ours.adopt(incoming),
            None => self.journals.push(incoming),
        }
        true
    }
}
