//! Everything in one line of one file.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    Bookmarks, EditorDraft, GameResult, Journal, JournalHeader, Record, RecordEntry, Settings, Store, line, results,
};
use crate::game::JournalEntry;
use crate::words::{Phrase, phrase};

/// Format 2 holds journals of format 2, the record and the bookmarks.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct BackupContents {
    format: u32,
    settings: Settings,
    draft: Option<EditorDraft>,
    results: Vec<GameResult>,
    trays: Vec<(JournalHeader, Vec<JournalEntry>)>,
    #[serde(default)]
    record: Vec<RecordEntry>,
    #[serde(default)]
    bookmarks: Bookmarks,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_drafts: Vec<EditorDraft>,
}

/// A backup that has been read and found whole.
#[derive(Debug)]
pub(crate) struct Backup {
    pub(super) settings: Settings,
    pub(super) draft: Option<EditorDraft>,
    pub(super) other_drafts: Vec<EditorDraft>,
    pub(super) results: Vec<GameResult>,
    pub(super) journals: Vec<Journal>,
    pub(super) record: Vec<RecordEntry>,
    pub(super) bookmarks: Bookmarks,
}

impl Backup {
    /// None if the file does not even begin as a backup does.
    pub fn read(text: &str, data_folder: &Path) -> Option<Result<Self, Phrase>> {
        // Saving over a longer file can leave that one's tail after our line.
        let text = line::split(text.trim_start().as_bytes()).next()?;
        let whole = || {
            let BackupContents { settings, draft, other_drafts, results, trays, record, bookmarks, format: 1..=FORMAT } =
                line::read(text)?
            else {
                return None;
            };
            let journals = trays.into_iter().map(|(header, entries)| Journal::new(data_folder, header, &entries));
            Some(Self {
                settings,
                draft,
                other_drafts,
                results,
                record,
                bookmarks,
                journals: journals.collect::<Option<_>>()?,
            })
        };
        let cause = || if line::is_newer(text, FORMAT) { phrase!("backup-newer") } else { phrase!("backup-damaged") };
        text.starts_with(line::OPENING).then(|| whole().ok_or_else(cause))
    }
}

/// The store's contents at one moment. Taking it only copies bytes, so the slow part can run on another thread.
pub(crate) struct Snapshot {
    settings: Settings,
    draft: Option<EditorDraft>,
    other_drafts: Vec<EditorDraft>,
    bookmarks: Bookmarks,
    results: Vec<u8>,
    journals: Vec<Vec<u8>>,
    unopened: Vec<PathBuf>,
    record: Record,
    is_whole: bool,
}

impl Snapshot {
    /// With what the player should know of it. None if it cannot be made to fit `limit`.
    pub fn into_backup(mut self, limit: usize) -> Option<(Vec<u8>, Option<Phrase>)> {
        for path in &self.unopened {
            self.journals.extend(fs::read(path).inspect_err(|_| self.is_whole = false));
        }
        let tray = |text: &Vec<u8>| {
            let mut lines = line::split(text);
            Some((line::read(lines.next()?)?, lines.map_while(line::read).collect()))
        };
        let results = results::parse(&self.results);
        let (record, has_whole_record) = self.record.all(&results);
        let mut contents = BackupContents {
            format: FORMAT,
            settings: self.settings,
            draft: self.draft,
            other_drafts: self.other_drafts,
            record: record.into_iter().flatten().collect(),
            results,
            trays: self.journals.iter().filter_map(tray).collect(),
            bookmarks: self.bookmarks,
        };
        let mut warning = (!(self.is_whole && has_whole_record)).then(|| phrase!("backup-incomplete"));
        let mut text = contents.to_line();
        if text.len() > limit {
            contents.drop_oldest_moves(text.len() - limit);
            (text, warning) = (contents.to_line(), warning.or(Some(phrase!("backup-trimmed"))));
        }
        (text.len() <= limit).then_some((text, warning))
    }
}

impl BackupContents {
    fn to_line(&self) -> Vec<u8> {
        let mut text = Vec::new();
        line::write(self, &mut text);
        text
    }

    /// The moves are the bulk of a long record, and the least missed. Favourites keep theirs.
    fn drop_oldest_moves(&mut self, mut excess: usize) {
        let is_favourite = |id: &str| self.bookmarks.get(id).is_some_and(|bookmark| bookmark.favourite);
        for kept in self.record.iter_mut().filter(|kept| !is_favourite(&kept.id)) {
            let dropped = kept.moves.take_if(|_| excess > 0).into_iter().flatten();
            excess = excess.saturating_sub(dropped.map(|column| column.len()).sum());
        }
    }
}

impl Store {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            settings: self.settings.value.clone(),
            draft: self.draft.value.clone(),
            other_drafts: self.other_drafts.value.clone(),
            bookmarks: self.bookmarks.value.clone(),
            results: self.results.log.text().to_vec(),
            journals: self.waiting().map(|journal| journal.log.text().to_vec()).collect(),
            unopened: self.trays.unopened.iter().map(|tray| self.folder.join(&tray.name)).collect(),
            record: self.record.clone(),
            is_whole: !self.has_unread(),
        }
    }
}
