//! The folder of journals: one for each unfinished game, whatever copies of it lie about.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use super::journal::{FOLDER, GameLabel, Journal, JournalFate, Merge};
use super::log::{Log, Trouble, is_missing};
use super::unopened::Unopened;

/// So many of the latest games are read whole at launch: those that Home shows, and any that the app ended on.
pub(crate) const OPENED_AT_LAUNCH: usize = 6;

#[derive(Debug, Default)]
pub(super) struct Journals {
    /// The one that was played last comes last.
    pub journals: Vec<Journal>,
    pub unopened: Vec<Unopened>,
    /// Files that hold no game for us: damaged ones until they are set aside, and those of a newer version.
    strays: Vec<Log>,
    /// Whether the folder, or a file in it, has yet to be read.
    pub unread: bool,
}

impl Journals {
    /// Finds the files that are not held yet, and says what was wrong with those that it had to read whole.
    /// `known` is in the order of the ids.
    pub fn read(&mut self, data_folder: &Path, known: &[GameLabel]) -> Vec<Trouble> {
        let logs = self.journals.iter().map(|journal| &journal.log).filter(|log| log.has_file()).chain(&self.strays);
        let held: HashSet<&Path> = logs.filter_map(|log| log.path().strip_prefix(data_folder).ok()).collect();
        let listed = journal_files(data_folder);
        self.unread = listed.as_ref().is_err_and(|error| !is_missing(error));
        let (mut unopened, mut unusual) = (Vec::new(), Vec::new());
        for (name, played) in listed.unwrap_or_default().into_iter().filter(|(name, _)| !held.contains(&**name)) {
            match played.and_then(|played| Unopened::new(data_folder, &name, played, known)) {
                Some(tray) => unopened.push(tray),
                None => unusual.push(name),
            }
        }
        unopened.sort_by_key(|tray| tray.played);
        self.unopened = unopened;
        let mut troubles = Vec::from_iter(self.unread.then_some(Trouble::Unread));
        troubles.extend(unusual.iter().filter_map(|name| self.open_file(data_folder, name)));
        // Two files of one game have to be merged.
        let latest = self.unopened.iter().rev().take(OPENED_AT_LAUNCH).map(|tray| &tray.label);
        let wanted: HashSet<String> = self.opened_labels().chain(latest).map(|label| label.id.clone()).collect();
        troubles.extend(self.open(data_folder, |label| wanted.contains(&label.id)));
        troubles
    }

    /// Reads these games whole, and says what was wrong with them.
    pub fn open(&mut self, data_folder: &Path, is_wanted: impl Fn(&GameLabel) -> bool) -> Vec<Trouble> {
        let wanted: Vec<Unopened> = self.unopened.extract_if(.., |tray| is_wanted(&tray.label)).collect();
        let troubles = wanted.iter().filter_map(|tray| self.open_file(data_folder, &tray.name)).collect();
        self.merge_copies();
        troubles
    }

    fn open_file(&mut self, data_folder: &Path, name: &Path) -> Option<Trouble> {
        let mut opened = Journal::open(data_folder, name);
        let trouble = opened.as_mut().map_or_else(Log::report, |journal| journal.log.report());
        match opened {
            Ok(journal) => self.journals.push(journal),
            Err(log) if log.is_unread() => self.unread = true,
            Err(log) => self.strays.push(log),
        }
        trouble
    }

    fn opened_labels(&self) -> impl Iterator<Item = &GameLabel> {
        self.journals.iter().map(|journal| &journal.header.label)
    }

    /// Every waiting game, opened or not, the one that was played last first.
    pub fn labels(&self) -> Vec<&GameLabel> {
        let waiting = self.journals.iter().filter(|journal| journal.fate == JournalFate::Waiting);
        let unopened = self.unopened.iter().map(|tray| (tray.played, &tray.label));
        let mut all: Vec<_> = unopened.chain(waiting.map(|journal| (journal.played, &journal.header.label))).collect();
        all.sort_by_key(|&(played, _)| played);
        all.into_iter().rev().map(|(_, label)| label).collect()
    }

    /// The id of one of the latest games that has yet to be read whole.
    pub fn next_to_open(&self) -> Option<String> {
        let latest = self.unopened.last().map(|tray| &tray.label)?;
        self.labels().into_iter().take(OPENED_AT_LAUNCH).any(|label| label.id == latest.id).then(|| latest.id.clone())
    }

    /// Makes a game the one that was played last, even if the phone's time has been set back.
    pub fn bring_forward(&mut self, id: &str) {
        let times =
            self.journals.iter().map(|journal| journal.played).chain(self.unopened.iter().map(|tray| tray.played));
        let next = times.max().unwrap_or(SystemTime::UNIX_EPOCH) + Duration::from_nanos(1);
        self.journals
            .iter_mut()
            .filter(|journal| journal.header.label.id == id)
            .for_each(|journal| journal.played = next);
        self.journals.sort_by_key(|journal| journal.played);
    }

    /// Adds a game from elsewhere, or merges it into the one that is waiting with this id.
    pub fn restore(&mut self, id: &str, mut incoming: Journal) -> Merge {
        let is_same = |ours: &&mut Journal| ours.fate == JournalFate::Waiting && ours.header.label.id == id;
        if let Some(ours) = self.journals.iter_mut().find(is_same) {
            return ours.keep_further(&mut incoming);
        }
        let at = self.journals.partition_point(|ours| ours.played <= incoming.played);
        self.journals.insert(at, incoming);
        Merge::Added
    }

    pub fn add_fingerprints(&mut self, data_folder: &Path, is_wanted: impl Fn(&GameLabel) -> bool) {
        for tray in self.unopened.iter_mut().filter(|tray| tray.label.fingerprint.is_none() && is_wanted(&tray.label)) {
            tray.read_fingerprint(data_folder);
        }
    }

    /// Writes the journals that are still needed. See [`Log::flush`] for `verify`.
    pub fn write(&mut self, verify: bool, durably: bool) -> io::Result<()> {
        // A daily that is begun again needs the name of the one that was given up.
        let mut outcome = self.remove(JournalFate::GivenUp);
        self.strays.retain_mut(|log| log.trouble() == Some(Trouble::Newer) || log.remove().is_err());
        let has_copies = self.journals.iter().any(|journal| journal.fate == JournalFate::Merged);
        let write = |log: &mut Log| if durably || has_copies { log.sync() } else { log.flush(verify) };
        for journal in self
            .journals
            .iter_mut()
            .filter(|journal| matches!(journal.fate, JournalFate::Waiting | JournalFate::Solved))
        {
            let mut written = write(&mut journal.log);
            if journal.log.is_unread() {
                self.unread = true;
                journal.log.move_beside();
                written = write(&mut journal.log);
            }
            outcome = outcome.and(written);
        }
        outcome.and_then(|()| self.remove(JournalFate::Merged))
    }

    /// Tries them all, and keeps those whose files are still there.
    pub fn remove(&mut self, fate: JournalFate) -> io::Result<()> {
        let mut outcome = Ok(());
        self.journals
            .retain_mut(|journal| journal.fate != fate || journal.log.remove().map_err(|e| outcome = Err(e)).is_err());
        outcome
    }

    fn merge_copies(&mut self) {
        self.journals.sort_by_key(|journal| (!journal.log.has_file(), !journal.is_original()));
        let mut firsts: HashMap<String, &mut Journal> = HashMap::new();
        for journal in self.journals.iter_mut().filter(|journal| journal.fate == JournalFate::Waiting) {
            if let Some(first) = firsts.get_mut(&journal.header.label.id) {
                first.merge(journal);
                journal.fate = JournalFate::Merged;
            } else {
                firsts.insert(journal.header.label.id.clone(), journal);
            }
        }
        self.journals.sort_by_key(|journal| journal.played);
    }
}

/// Each with when it was last written, if that can be told.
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
