//! The data folder: journals, results, settings and the editor's draft. `docs/storage.md` gives the formats.
//! Changes are made in memory, and [`Store::save`] writes whatever the files lack.

mod backup;
mod journal;
mod latest;
mod line;
mod log;
mod results;
mod settings;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(crate) use backup::Backup;
use journal::Fate;
pub(crate) use journal::{Header, IMPORTED, Journal, Label};
use latest::Latest;
use log::{Log, Trouble};
use results::Results;
pub(crate) use results::Solved;
pub(crate) use settings::{Draft, Preferences, Settings};

use crate::Level;
use crate::game::Entry;
use crate::words::{Phrase, phrase};

const RESULTS: &str = "results.jsonl";
const SETTINGS: &str = "settings.jsonl";
const DRAFT: &str = "draft.jsonl";

#[derive(Debug)]
pub(crate) struct Store {
    folder: PathBuf,
    /// Nothing is written without it.
    lock: Option<File>,
    journals: Vec<Journal>,
    /// Files among the journals that hold no tray, until they have been set aside.
    remains: Vec<Log>,
    pub results: Results,
    pub settings: Latest<Settings>,
    pub draft: Latest<Option<Draft>>,
}

impl Store {
    /// A store that has read nothing, for as long as another process has the folder.
    pub fn unread(folder: &Path) -> Self {
        let empty = |name| Log::empty(folder, Path::new(name));
        Self {
            folder: folder.to_owned(),
            lock: None,
            journals: Vec::new(),
            remains: Vec::new(),
            results: Results::new(empty(RESULTS)),
            settings: Latest::new(empty(SETTINGS)),
            draft: Latest::new(empty(DRAFT)),
        }
    }

    /// Reads the folder, and says what was wrong with it. None if another process has it.
    pub fn open(folder: &Path, now: i64) -> Option<(Self, Vec<Phrase>)> {
        let mut store = Self::unread(folder);
        if store.lock().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return None;
        }
        store.results = Results::open(folder, Path::new(RESULTS));
        store.settings = Latest::open(folder, Path::new(SETTINGS));
        store.draft = Latest::open(folder, Path::new(DRAFT));
        let mut troubles = vec![
            ("results", store.results.log.trouble()),
            ("settings", store.settings.log().trouble()),
            ("draft", store.draft.log().trouble()),
        ];
        for file in fs::read_dir(folder.join(journal::FOLDER)).into_iter().flatten().flatten() {
            let name = Path::new(journal::FOLDER).join(file.file_name());
            if name.extension().is_none_or(|extension| extension != "jsonl") {
                continue;
            }
            match Journal::open(folder, &name) {
                Ok(journal) => {
                    troubles.push(("tray", journal.log.trouble()));
                    store.journals.push(journal);
                }
                Err(log) => {
                    let trouble = log.trouble().filter(|&trouble| trouble == Trouble::Newer);
                    troubles.push(("tray", trouble.or(Some(Trouble::Unreadable))));
                    store.remains.push(log);
                }
            }
        }
        store.journals.sort_by_cached_key(|journal| journal.header.at);
        // The app may have ended between a tray's last move and its result.
        store.record_solved(now);
        troubles.retain(|(_, trouble)| trouble.is_some());
        troubles.dedup();
        Some((store, troubles.into_iter().filter_map(|(file, trouble)| Some(report(file, trouble?))).collect()))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The unfinished trays, newest first.
    pub fn waiting(&self) -> impl Iterator<Item = &Journal> {
        self.journals.iter().rev().filter(|journal| journal.fate == Fate::Waiting)
    }

    pub fn journal(&self, id: &str) -> Option<&Journal> {
        self.waiting().find(|journal| journal.header.tray.id == id)
    }

    /// The tray that Start brings back. A daily has a save of its own.
    pub fn waiting_like(&self, variant: &str, size: u8, level: Level) -> Option<&Journal> {
        let is_like =
            |tray: &Label| tray.variant == variant && (tray.size, tray.level, tray.daily) == (size, Some(level), None);
        self.waiting().find(|journal| is_like(&journal.header.tray))
    }

    pub fn begin(&mut self, header: Header) {
        // A daily that was given up may still be waiting for its file, of the same name, to be removed.
        self.journals.retain(|journal| journal.header.tray.id != header.tray.id);
        self.journals.extend(Journal::new(&self.folder, header, &[]));
    }

    pub fn record(&mut self, id: &str, entries: &[Entry], now: i64) {
        if let Some(journal) = self.journals.iter_mut().rfind(|journal| journal.header.tray.id == id) {
            for entry in entries {
                journal.record(entry);
            }
        }
        if !entries.is_empty() {
            self.record_solved(now);
        }
    }

    pub fn give_up(&mut self, id: &str) {
        for journal in &mut self.journals {
            if journal.fate == Fate::Waiting && journal.header.tray.id == id {
                journal.fate = Fate::GivenUp;
            }
        }
    }

    /// Tries every file, whatever happens to the others. With `durably`, it also waits for the drive.
    pub fn save(&mut self, durably: bool) -> io::Result<()> {
        self.lock()?;
        let write = if durably { Log::sync } else { Log::flush };
        let mut outcomes = Vec::new();
        for journal in self.journals.iter_mut().filter(|journal| journal.fate != Fate::GivenUp) {
            outcomes.push(write(&mut journal.log));
        }
        let results = self.results.log.sync();
        self.journals.retain_mut(|journal| {
            let may_go = journal.fate == Fate::GivenUp || (journal.fate == Fate::Solved && results.is_ok());
            !may_go || journal.log.remove().map_err(|error| outcomes.push(Err(error))).is_err()
        });
        self.remains.retain_mut(|log| log.flush().is_err());
        outcomes.extend([results, write(self.settings.log()), write(self.draft.log())]);
        outcomes.into_iter().collect()
    }

    fn record_solved(&mut self, now: i64) {
        for journal in &mut self.journals {
            if journal.fate == Fate::Waiting && journal.game().is_solved() {
                self.results.add(journal.header.tray.clone(), journal.game().tally(), now);
                journal.fate = Fate::Solved;
            }
        }
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            // Reading is enough to lock it, so a read-only folder is held too, for when it can be written again.
            let path = self.folder.join("lock");
            let file = File::open(&path).or_else(|_| File::create(&path))?;
            // Rust has no file locks on Android, where an app is one process anyway.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(ErrorKind::WouldBlock.into());
            }
            self.lock = Some(file);
        }
        Ok(())
    }
}

fn report(file: &str, trouble: Trouble) -> Phrase {
    let file = phrase!("stored-file", file = file);
    match trouble {
        Trouble::Damaged => phrase!("stored-damaged", file = file),
        Trouble::Unreadable => phrase!("stored-unreadable", file = file),
        Trouble::Newer => phrase!("stored-newer", file = file),
    }
}
