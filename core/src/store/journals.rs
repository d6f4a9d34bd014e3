//! The folder of journals: one for each unfinished game, whatever copies of it lie about.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use super::header::GameLabel;
use super::journal::{FOLDER, Journal, JournalFate, Merge};
use super::log::{FileTrouble, Log, is_missing};
use super::unopened::UnopenedJournal;
use calcudoku_engine::sorting::sort_by_key;

/// This many of the latest games are read whole at launch: those that Home shows, and any that the app ended on.
pub(crate) const OPENED_AT_LAUNCH: usize = 6;

#[derive(Debug, Default)]
pub(super) struct Journals {
    /// The journals that have been read whole. The one that was played last comes last.
    pub opened: Vec<Journal>,
    pub unopened: Vec<UnopenedJournal>,
    /// Files that hold no game for us: damaged ones until they are set aside, and those of a newer version.
    strays: Vec<Log>,
    /// Whether the folder, or a file in it, has yet to be read.
    pub has_unread: bool,
}

impl Journals {
    /// Finds the files that are not held yet, and says what was wrong with those that it had to read whole.
    /// `known` has labels that need not be read again, sorted by id.
    pub fn read(&mut self, data_folder: &Path, known: &[GameLabel]) -> Vec<FileTrouble> {
        let logs = self.opened.iter().map(|journal| &journal.log).filter(|log| log.has_file()).chain(&self.strays);
        let held: HashSet<&Path> = logs.filter_map(|log| log.path().strip_prefix(data_folder).ok()).collect();
        let listed = journal_files(data_folder);
        self.has_unread = listed.as_ref().is_err_and(|error| !is_missing(error));
        let mut unopened = Vec::new();
        let mut unusual = Vec::new();
        for (name, played) in listed.unwrap_or_default().into_iter().filter(|(name, _)| !held.contains(&**name)) {
            match played.and_then(|played| UnopenedJournal::new(data_folder, &name, played, known)) {
                Some(file) => unopened.push(file),
                None => unusual.push(name),
            }
        }
        sort_by_key(&mut unopened, |file| file.played);
        self.unopened = unopened;
        let mut troubles = Vec::new();
        if self.has_unread {
            troubles.push(FileTrouble::Unread);
        }
        for name in unusual {
            self.open_file(data_folder, &name, &mut troubles);
        }
        // Besides the latest, any second file of an opened game is read, since the two have to be merged.
        let latest = self.unopened.iter().rev().take(OPENED_AT_LAUNCH).map(|file| &file.label);
        let wanted: HashSet<String> = self.opened_labels().chain(latest).map(|label| label.id.clone()).collect();
        troubles.extend(self.open(data_folder, |label| wanted.contains(&label.id)));
        troubles
    }

    /// Reads these games whole, and says what was wrong with them.
    pub fn open(&mut self, data_folder: &Path, is_wanted: impl Fn(&GameLabel) -> bool) -> Vec<FileTrouble> {
        let wanted: Vec<UnopenedJournal> = self.unopened.extract_if(.., |file| is_wanted(&file.label)).collect();
        let mut troubles = Vec::new();
        for file in wanted {
            self.open_file(data_folder, &file.name, &mut troubles);
        }
        self.merge_copies();
        troubles
    }

    fn open_file(&mut self, data_folder: &Path, name: &Path, troubles: &mut Vec<FileTrouble>) {
        match Journal::open(data_folder, name) {
            Ok(mut journal) => {
                troubles.extend(journal.log.report());
                self.opened.push(journal);
            }
            Err(mut log) => {
                troubles.extend(log.report());
                if log.is_unread() {
                    self.has_unread = true;
                } else {
                    self.strays.push(log);
                }
            }
        }
    }

    fn opened_labels(&self) -> impl Iterator<Item = &GameLabel> {
        self.opened.iter().map(|journal| &journal.header.label)
    }

    /// Every waiting game, opened or not, the one that was played last first.
    pub fn labels(&self) -> Vec<&GameLabel> {
        let waiting = self.opened.iter().filter(|journal| journal.is_waiting());
        let unopened = self.unopened.iter().map(|file| (file.played, &file.label));
        let mut all: Vec<_> = unopened.chain(waiting.map(|journal| (journal.played, &journal.header.label))).collect();
        sort_by_key(&mut all, |&(played, _)| played);
        all.into_iter().rev().map(|(_, label)| label).collect()
    }

    /// The id of one of the latest games that has yet to be read whole.
    pub fn next_to_open(&self) -> Option<String> {
        let latest = &self.unopened.last()?.label.id;
        let is_among_latest = self.labels().into_iter().take(OPENED_AT_LAUNCH).any(|label| label.id == *latest);
        is_among_latest.then(|| latest.clone())
    }

    /// Makes a game the one that was played last, even if the phone's time has been set back.
    pub fn bring_forward(&mut self, id: &str) {
        let times =
            self.opened.iter().map(|journal| journal.played).chain(self.unopened.iter().map(|file| file.played));
        let next = times.max().unwrap_or(SystemTime::UNIX_EPOCH) + Duration::from_nanos(1);
        for journal in self.opened.iter_mut().filter(|journal| journal.id() == id) {
            journal.played = next;
        }
        sort_by_key(&mut self.opened, |journal| journal.played);
    }

    /// Adds a game from elsewhere, or merges it into the one that is waiting with this id.
    pub fn restore(&mut self, id: &str, mut incoming: Journal) -> Merge {
        let is_same = |ours: &&mut Journal| ours.is_waiting() && ours.id() == id;
        if let Some(ours) = self.opened.iter_mut().find(is_same) {
            return ours.keep_further(&mut incoming);
        }
        let at = self.opened.partition_point(|ours| ours.played <= incoming.played);
        self.opened.insert(at, incoming);
        Merge::Added
    }

    pub fn add_fingerprints(&mut self, data_folder: &Path, is_wanted: impl Fn(&GameLabel) -> bool) {
        for file in self.unopened.iter_mut().filter(|file| file.label.fingerprint.is_none() && is_wanted(&file.label)) {
            file.read_fingerprint(data_folder);
        }
    }

    /// Writes the journals that are still needed, and removes those that were given up or merged.
    /// It tries them all, and gives the first error.
    pub fn write(&mut self, write_log: fn(&mut Log) -> io::Result<()>) -> io::Result<()> {
        // A daily that is begun again needs the name of the one that was given up.
        let mut outcome = self.remove(JournalFate::GivenUp);
        self.remove_damaged_strays();
        // A copy is removed below, so the journal that took it in must be on the drive first.
        let has_copies = self.opened.iter().any(|journal| journal.fate == JournalFate::Merged);
        let write_log = if has_copies { Log::sync } else { write_log };
        for journal in &mut self.opened {
            if !matches!(journal.fate, JournalFate::Waiting | JournalFate::Solved) {
                continue;
            }
            let mut written = write_log(&mut journal.log);
            if journal.log.is_unread() {
                self.has_unread = true;
                journal.log.move_beside();
                written = write_log(&mut journal.log);
            }
            outcome = outcome.and(written);
        }
        outcome.and_then(|()| self.remove(JournalFate::Merged))
    }

    fn remove_damaged_strays(&mut self) {
        for mut log in std::mem::take(&mut self.strays) {
            let is_removed = log.trouble() != Some(FileTrouble::Newer) && log.remove().is_ok();
            if !is_removed {
                self.strays.push(log);
            }
        }
    }

    /// Removes the journals with this fate. It tries them all, and keeps those whose files are still there.
    pub fn remove(&mut self, fate: JournalFate) -> io::Result<()> {
        let mut outcome = Ok(());
        self.opened.retain_mut(|journal| {
            if journal.fate != fate {
                return true;
            }
            let Err(error) = journal.log.remove() else { return false };
            outcome = Err(error);
            true
        });
        outcome
    }

    /// Where a game has several files, the one with our own name takes in the others.
    fn merge_copies(&mut self) {
        sort_by_key(&mut self.opened, |journal| (!journal.log.has_file(), !journal.is_original()));
        let mut firsts: HashMap<String, &mut Journal> = HashMap::new();
        for journal in self.opened.iter_mut().filter(|journal| journal.is_waiting()) {
            if let Some(first) = firsts.get_mut(journal.id()) {
                first.merge(journal);
                journal.fate = JournalFate::Merged;
            } else {
                firsts.insert(journal.id().to_owned(), journal);
            }
        }
        sort_by_key(&mut self.opened, |journal| journal.played);
    }
}

/// The path of each journal within the data folder, with when it was last written, if that can be told.
fn journal_files(data_folder: &Path) -> io::Result<Vec<(PathBuf, Option<SystemTime>)>> {
    let mut files = Vec::new();
    for file in fs::read_dir(data_folder.join(FOLDER))? {
        let file = file?;
        let name = Path::new(FOLDER).join(file.file_name());
        if name.extension().is_some_and(|extension| extension == "jsonl") && !file.file_type()?.is_dir() {
            files.push((name, file.metadata().and_then(|metadata| metadata.modified()).ok()));
        }
    }
    Ok(files)
}
