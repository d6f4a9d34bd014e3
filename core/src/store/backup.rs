//! Everything in one line of one file.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::bookmarks::Bookmarks;
use super::draft::EditorDraft;
use super::header::JournalHeader;
use super::journal::Journal;
use super::record::{Record, RecordEntry};
use super::result::GameResult;
use super::settings::Settings;
use super::state::Store;
use super::{line, results};
use crate::game::JournalEntry;
use crate::words::{Phrase, phrase};

/// Format 2 holds journals of format 2, the record and the bookmarks. Format 3 holds journals of format 3.
const FORMAT: u32 = 3;
/// Every backup starts so. A file that does is called a damaged backup even if it is no longer JSON.
const SIGNATURE: &str = r#"{"crc":"#;

#[derive(Serialize, Deserialize)]
struct BackupContents {
    format: u32,
    settings: Settings,
    draft: Option<EditorDraft>,
    results: Vec<GameResult>,
    #[serde(rename = "trays")]
    games: Vec<(JournalHeader, Vec<JournalEntry>)>,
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
        let text = text.trim_start();
        if !text.starts_with(SIGNATURE) {
            return None;
        }
        // Saving over a longer file can leave that one's tail after our line.
        let line = line::split(text.as_bytes()).next()?;
        Some(match Self::from_line(line, data_folder) {
            Some(backup) => Ok(backup),
            None if line::is_newer(line, FORMAT) => Err(phrase!("backup-newer")),
            None => Err(phrase!("backup-damaged")),
        })
    }

    fn from_line(line: &[u8], data_folder: &Path) -> Option<Self> {
        let BackupContents { format, settings, draft, other_drafts, results, games, record, bookmarks } =
            line::read(line)?;
        if !(1..=FORMAT).contains(&format) {
            return None;
        }
        let journals = games.into_iter().map(|(header, entries)| Journal::new(data_folder, header, &entries));
        let journals = journals.collect::<Option<_>>()?;
        Some(Self { settings, draft, other_drafts, results, journals, record, bookmarks })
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
    /// False if a file could not be read.
    is_whole: bool,
}

impl Snapshot {
    /// The backup's bytes, and any warning for the player. None if it cannot be made to fit `limit`.
    pub fn into_backup(mut self, limit: usize) -> Option<(Vec<u8>, Option<Phrase>)> {
        for path in &self.unopened {
            match fs::read(path) {
                Ok(text) => self.journals.push(text),
                Err(_) => self.is_whole = false,
            }
        }
        let results = results::parse(&self.results);
        let (record, has_whole_record) = self.record.all(&results);
        let mut contents = BackupContents {
            format: FORMAT,
            settings: self.settings,
            draft: self.draft,
            other_drafts: self.other_drafts,
            record: record.into_iter().flatten().collect(),
            results,
            games: self.journals.iter().filter_map(|text| parse_journal(text)).collect(),
            bookmarks: self.bookmarks,
        };
        let mut warning = (!(self.is_whole && has_whole_record)).then(|| phrase!("backup-incomplete"));
        let mut text = contents.to_line();
        if text.len() > limit {
            contents.drop_oldest_moves(text.len() - limit);
            text = contents.to_line();
            warning.get_or_insert(phrase!("backup-trimmed"));
        }
        (text.len() <= limit).then_some((text, warning))
    }
}

/// A journal's header, and its entries up to the first damaged line.
fn parse_journal(text: &[u8]) -> Option<(JournalHeader, Vec<JournalEntry>)> {
    let mut lines = line::split(text);
    let header = line::read(lines.next()?)?;
    Some((header, lines.map_while(line::read).collect()))
}

impl BackupContents {
    fn to_line(&self) -> Vec<u8> {
        let mut text = Vec::new();
        line::write(self, &mut text);
        text
    }

    /// Frees about `excess` bytes. The moves are the bulk of a long record, and least missed. Favourites keep theirs.
    fn drop_oldest_moves(&mut self, mut excess: usize) {
        let is_favourite = |id: &str| self.bookmarks.get(id).is_some_and(|bookmark| bookmark.favourite);
        for entry in self.record.iter_mut().filter(|entry| !is_favourite(&entry.id)) {
            if excess == 0 {
                break;
            }
            if let Some(columns) = entry.moves.take() {
                excess = excess.saturating_sub(columns.iter().map(String::len).sum());
            }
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
            unopened: self.journals.unopened.iter().map(|file| self.folder.join(&file.name)).collect(),
            record: self.record.clone(),
            is_whole: !self.has_unread(),
        }
    }
}
