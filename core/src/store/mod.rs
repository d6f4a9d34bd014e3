//! The data folder: journals, results, the record, settings and the editor's draft. `docs/storage.md` gives the formats.
//! Changes are made in memory, and [`Store::save`] writes whatever the files lack.

mod backup;
mod cloud;
mod journal;
mod latest;
mod line;
mod lock;
mod log;
mod record;
mod restore;
mod results;
mod settings;
mod summary;
mod trays;
mod unopened;

use std::collections::{BTreeMap, HashSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub(crate) use backup::Backup;
use calcudoku_engine::generator::{Recent, Request};
pub use cloud::files_for_cloud;
use jiff::civil::Date;
use journal::JournalFate;
pub(crate) use journal::{GameLabel, Journal, JournalHeader, fingerprint};
use latest::Latest;
use lock::Lock;
use log::{Log, Trouble};
pub(crate) use record::{Record, RecordEntry};
pub(crate) use results::GameResult;
use results::Results;
use settings::Conflicts;
pub(crate) use settings::{
    Bookmark, Bookmarks, EditorDraft, LONGEST_NAME, LONGEST_TITLE, Preferences, ScreenState, ScreenStates, Settings,
    When,
};
pub(crate) use summary::Summary;
use trays::Journals;
pub(crate) use trays::OPENED_AT_LAUNCH;

use crate::game::JournalEntry;
use crate::words::{Phrase, phrase};

const BOOKMARKS: &str = "bookmarks.jsonl";
const SETTINGS: &str = "settings.jsonl";
const DRAFT: &str = "draft.jsonl";
const OTHER_DRAFTS: &str = "other-drafts.jsonl";
const SCREENS: &str = "screens.jsonl";
const LABELS: &str = "labels.jsonl";
const RECENT: &str = "recent.jsonl";

#[derive(Debug)]
pub(crate) struct Store {
    folder: PathBuf,
    /// Nothing is written without it.
    lock: Option<Lock>,
    trays: Journals,
    /// Those of the waiting games when the app was last left, so that a launch need not open every journal.
    labels: Latest<Vec<GameLabel>>,
    pub results: Results,
    pub record: Record,
    pub bookmarks: Latest<Bookmarks>,
    pub settings: Latest<Settings>,
    pub draft: Latest<Option<EditorDraft>>,
    /// Scans, copies and displaced drafts that have not been played yet, the latest first.
    pub other_drafts: Latest<Vec<EditorDraft>>,
    pub screens: Latest<ScreenStates>,
    pub recent: Latest<Recent>,
}

/// What was wrong with the files that were read, for the player.
#[derive(Debug, Default)]
pub(crate) struct Troubles {
    /// Damage, and files of a newer version.
    pub lasting: Vec<Phrase>,
    /// Files that may be readable next time.
    pub unread: Vec<Phrase>,
}

impl Store {
    /// A store that has read nothing, for as long as another process has the folder.
    pub fn unread(folder: &Path) -> Self {
        let empty = |name| Log::empty(folder, Path::new(name));
        Self {
            folder: folder.to_owned(),
            lock: None,
            trays: Journals::default(),
            labels: Latest::new(empty(LABELS)),
            results: Results::unread(folder),
            record: Record::new(folder),
            bookmarks: Latest::new(empty(BOOKMARKS)),
            settings: Latest::new(empty(SETTINGS)),
            draft: Latest::new(empty(DRAFT)),
            other_drafts: Latest::new(empty(OTHER_DRAFTS)),
            screens: Latest::new(empty(SCREENS)),
            recent: Latest::new(empty(RECENT)),
        }
    }

    /// Reads the folder. None if another process has it.
    pub fn open(folder: &Path) -> Option<(Self, Troubles)> {
        let lock = match Lock::take(folder) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return None,
            taken => taken.ok(),
        };
        let mut store = Self { lock, ..Self::unread(folder) };
        let troubles = store.read(|_| true);
        Some((store, troubles))
    }

    pub fn has_unread(&self) -> bool {
        let logs = [
            &self.results.log,
            &self.settings.log,
            &self.draft.log,
            &self.other_drafts.log,
            &self.screens.log,
            &self.bookmarks.log,
        ];
        self.trays.unread || self.recent.log.is_unread() || logs.into_iter().any(Log::is_unread)
    }

    /// Tries the files that could not be read, and merges them with what was played meanwhile.
    pub fn read_again(&mut self) -> Troubles {
        self.read(Log::is_unread)
    }

    fn read(&mut self, is_wanted: fn(&Log) -> bool) -> Troubles {
        let (folder, mut troubles) = (&self.folder.clone(), Troubles::default());
        if is_wanted(&self.results.log) {
            self.results.read_again(folder);
            troubles.add("results", self.results.log.report());
        }
        if is_wanted(&self.settings.log) {
            self.settings.read_again(folder, Path::new(SETTINGS), Settings::merge_stored);
            troubles.add("settings", self.settings.log.report());
        }
        if is_wanted(&self.draft.log) {
            self.read_draft();
            troubles.add("draft", self.draft.log.report());
        }
        if is_wanted(&self.bookmarks.log) {
            self.bookmarks.read_again(folder, Path::new(BOOKMARKS), |ours, stored| {
                settings::merge_bookmarks(ours, stored, &mut Conflicts::default());
            });
            troubles.add("bookmarks", self.bookmarks.log.report());
        }
        if is_wanted(&self.other_drafts.log) {
            self.other_drafts.read_again(folder, Path::new(OTHER_DRAFTS), add_drafts);
            troubles.add("draft", self.other_drafts.log.report());
        }
        if is_wanted(&self.screens.log) {
            self.screens.read_again(folder, Path::new(SCREENS), add_missing);
        }
        if is_wanted(&self.recent.log) {
            self.recent.read_again(folder, Path::new(RECENT), |ours, stored| ours.add_older(&stored));
        }
        if is_wanted(&self.labels.log) {
            self.labels = Latest::open(folder, Path::new(LABELS));
        }
        troubles.add("tray", self.trays.read(folder, &self.labels.value));
        if let Some(id) = self.settings.value.last_game.clone() {
            troubles.add("tray", self.trays.open(&self.folder, |label| label.id == id));
            self.trays.bring_forward(&id);
        }
        self.settle();
        // Any number of the latest may turn out to be solved, as when the results could not be written for a while.
        while let Some(id) = self.trays.next_to_open() {
            troubles.add("tray", self.trays.open(&self.folder, |label| label.id == id));
            self.settle();
        }
        troubles
    }

    /// A draft that was begun while the file could not be read may be in the editor, so it stays.
    fn read_draft(&mut self) {
        let meanwhile = self.draft.value.take();
        self.draft = Latest::open(&self.folder, Path::new(DRAFT));
        if meanwhile.is_some()
            && meanwhile != self.draft.value
            && let Some(stored) = std::mem::replace(&mut self.draft.value, meanwhile)
        {
            self.keep_other_draft(stored);
        }
    }

    /// False if it is blank, or is among the other drafts already.
    fn keep_other_draft(&mut self, draft: EditorDraft) -> bool {
        let is_new = draft.work() > 0 && !self.other_drafts.value.contains(&draft);
        if is_new {
            self.other_drafts.value.push(draft);
        }
        is_new
    }

    pub fn forget_other_draft(&mut self, draft: &EditorDraft) {
        if let Some(index) = self.other_drafts.value.iter().position(|other| other == draft) {
            self.other_drafts.value.remove(index);
        }
    }

    /// Reads these waiting games whole, as they must be before they are shown.
    pub fn open_journals(&mut self, is_wanted: impl Fn(&GameLabel) -> bool) -> Troubles {
        let mut troubles = Troubles::default();
        if self.trays.unopened.iter().any(|tray| is_wanted(&tray.label)) {
            troubles.add("tray", self.trays.open(&self.folder, is_wanted));
            self.settle();
        }
        troubles
    }

    /// Makes sure that these waiting games' labels have their fingerprints, where the files can be read.
    pub fn add_fingerprints(&mut self, is_wanted: impl Fn(&GameLabel) -> bool) {
        self.trays.add_fingerprints(&self.folder, is_wanted);
    }

    /// Ends the games that have a result, and gives one to each that is solved: the app may have ended between a
    /// game's last move and its result, or a sync tool may have brought an old journal back.
    fn settle(&mut self) {
        let waiting: HashSet<&[u8]> = self.trays.labels().into_iter().map(|label| label.id.as_bytes()).collect();
        let ended: HashSet<Vec<u8>> =
            self.results.ids().filter(|id| waiting.contains(id)).map(<[u8]>::to_vec).collect();
        self.trays.open(&self.folder, |label| ended.contains(label.id.as_bytes()));
        let mut solved = Vec::new();
        for journal in self.trays.journals.iter_mut().filter(|journal| journal.fate == JournalFate::Waiting) {
            let has_result = ended.contains(journal.header.label.id.as_bytes());
            if journal.game().is_solved() {
                journal.fate = JournalFate::Solved;
                solved.push(RecordEntry::of(journal));
                if !has_result {
                    self.results.add_late(journal);
                }
            } else if has_result {
                journal.fate = JournalFate::Solved;
            }
        }
        self.record.add_missing(solved);
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every unfinished game, the one that was played last first.
    pub fn waiting_labels(&self) -> Vec<&GameLabel> {
        self.trays.labels()
    }

    /// Those of them that have been read whole, in that order.
    pub fn waiting(&self) -> impl Iterator<Item = &Journal> {
        self.trays.journals.iter().rev().filter(|journal| journal.fate == JournalFate::Waiting)
    }

    pub fn journal(&self, id: &str) -> Option<&Journal> {
        self.waiting().find(|journal| journal.header.label.id == id)
    }

    /// The game that Start brings back. A daily has a save of its own.
    pub fn waiting_like(&self, request: &Request) -> Option<&GameLabel> {
        let variant = request.variant();
        let is_like = |tray: &&GameLabel| {
            tray.variant == variant
                && (tray.size, tray.level, tray.daily, tray.again)
                    == (request.size(), Some(request.level()), None, false)
        };
        self.waiting_labels().into_iter().find(is_like)
    }

    /// Makes a game the one to continue.
    pub fn bring_forward(&mut self, id: &str) {
        self.trays.bring_forward(id);
        self.settings.value.last_game = Some(id.to_owned());
    }

    /// Does nothing if that game is waiting, as a daily may be whose file was read while it was being made.
    pub fn begin(&mut self, header: JournalHeader) {
        if self.journal(&header.label.id).is_none() {
            self.trays.journals.extend(Journal::new(&self.folder, header, &[]));
        }
    }

    pub fn record(&mut self, id: &str, entries: &[JournalEntry], now: i64, today: Date) {
        let is_it = |journal: &Journal| journal.fate == JournalFate::Waiting && journal.header.label.id == id;
        if let Some(index) = self.trays.journals.iter().rposition(is_it).filter(|_| !entries.is_empty()) {
            for entry in entries {
                self.trays.journals[index].record(entry);
            }
            let journal = &mut self.trays.journals[index];
            if journal.game().is_solved() {
                journal.fate = JournalFate::Solved;
                self.record.add(RecordEntry::of(journal));
                self.results.add(journal, now, today);
            }
        }
    }

    /// Gives a game up, and hands over a copy for [`Self::bring_back`].
    pub fn dismiss(&mut self, id: &str) -> Option<Journal> {
        let journal = self.journal(id)?;
        let mut copy = Journal::new(&self.folder, journal.header.clone(), &journal.entries())?;
        copy.played = journal.played;
        self.give_up(id);
        Some(copy)
    }

    pub fn bring_back(&mut self, journal: Journal) {
        self.trays.restore(&journal.header.label.id.clone(), journal);
    }

    pub fn give_up(&mut self, id: &str) {
        for journal in &mut self.trays.journals {
            if journal.fate == JournalFate::Waiting && journal.header.label.id == id {
                journal.fate = JournalFate::GivenUp;
            }
        }
    }

    /// Tries every file, whatever happens to the others. With `durably`, it also waits for the drive.
    /// The error is what the player is told. [`Self::hold_lock`] comes first.
    pub fn save(&mut self, durably: bool) -> Result<(), Phrase> {
        // Looking at every journal would slow each tap, so one stands for `trays/`.
        let open = self.settings.value.open_game.as_deref().and_then(|id| self.journal(id));
        let verify = open.or(self.waiting().next()).is_some_and(|journal| journal.log.is_lost());

        let trays = self.trays.write(verify, durably).map_err(|_| phrase!("saving-fails"));
        let results = self.results.log.sync().map_err(|_| why_unsaved("results", &self.results.log));
        let kept = self.record.save().map_err(|_| phrase!("saving-fails"));
        let solved = results
            .and(kept)
            .and_then(|()| self.trays.remove(JournalFate::Solved).map_err(|_| phrase!("saving-fails")));
        let write = |file, log: &mut Log| {
            if durably { log.sync() } else { log.flush(true) }.map_err(|_| why_unsaved(file, log))
        };
        self.settings.update_log(durably);
        self.draft.update_log(durably);
        self.other_drafts.update_log(durably);
        self.screens.update_log(durably);
        self.recent.update_log(durably);
        self.bookmarks.update_log(durably);
        self.results.summary.update_log(durably);
        if durably {
            self.list_labels();
        }
        // Losing a selection, or what can be worked out again, is not worth an alarm.
        drop((self.screens.log.flush(verify), self.results.summary.log.flush(verify), self.labels.log.flush(false)));
        drop(self.recent.log.flush(verify));
        let bookmarks = write("bookmarks", &mut self.bookmarks.log);
        trays
            .and(solved)
            .and(bookmarks)
            .and(write("settings", &mut self.settings.log))
            .and(write("draft", &mut self.draft.log))
            .and(write("draft", &mut self.other_drafts.log))
    }

    /// The latest games are read whole anyway, so a few need no list.
    fn list_labels(&mut self) {
        let mut labels: Vec<GameLabel> = self.trays.labels().into_iter().cloned().collect();
        if labels.len() > OPENED_AT_LAUNCH {
            labels.sort_unstable_by(|a, b| a.id.cmp(&b.id));
            self.labels.replace(labels);
        }
    }

    /// Takes the lock again if it was lost, and is then true: anything may have happened to the files meanwhile, so
    /// they are to be read again.
    pub fn hold_lock(&mut self) -> Result<bool, Phrase> {
        if self.lock.as_ref().is_some_and(|lock| lock.holds(&self.folder)) {
            return Ok(false);
        }
        // Our own lock on the folder would be in the way of the new one.
        self.lock = None;
        let cause =
            |kind| if kind == ErrorKind::WouldBlock { phrase!("saving-in-use") } else { phrase!("saving-fails") };
        self.lock = Some(Lock::take(&self.folder).map_err(|error| cause(error.kind()))?);
        let logs = [
            &mut self.results.log,
            &mut self.results.summary.log,
            &mut self.labels.log,
            &mut self.bookmarks.log,
            &mut self.settings.log,
            &mut self.draft.log,
            &mut self.other_drafts.log,
            &mut self.screens.log,
            &mut self.recent.log,
        ];
        logs.into_iter().for_each(Log::compare_with_file);
        self.trays.journals.iter_mut().for_each(|journal| journal.log.compare_with_file());
        self.trays.unread = true;
        Ok(true)
    }
}

impl Troubles {
    fn add(&mut self, file: &str, troubles: impl IntoIterator<Item = Trouble>) {
        for trouble in troubles {
            let file = phrase!("stored-file", file = file);
            let (list, report) = match trouble {
                Trouble::Damaged => (&mut self.lasting, phrase!("stored-damaged", file = file)),
                Trouble::SetAside => (&mut self.lasting, phrase!("stored-set-aside", file = file)),
                Trouble::Newer => (&mut self.lasting, phrase!("stored-newer", file = file)),
                Trouble::Unread => (&mut self.unread, phrase!("stored-unreadable", file = file)),
            };
            if !list.contains(&report) {
                list.push(report);
            }
        }
    }
}

/// Where both have an entry, ours stands.
fn add_missing<K: Ord, T>(ours: &mut BTreeMap<K, T>, theirs: BTreeMap<K, T>) {
    *ours = theirs.into_iter().chain(std::mem::take(ours)).collect();
}

fn why_unsaved(file: &str, log: &Log) -> Phrase {
    let name = phrase!("stored-file", file = file);
    match log.trouble() {
        Some(Trouble::Newer) if file == "results" => phrase!("saving-newer-results"),
        Some(Trouble::Newer) => phrase!("saving-newer", file = name),
        Some(Trouble::Unread) => phrase!("saving-unread", file = name),
        Some(Trouble::Damaged | Trouble::SetAside) | None => phrase!("saving-fails"),
    }
}

fn add_drafts(ours: &mut Vec<EditorDraft>, mut theirs: Vec<EditorDraft>) {
    theirs.retain(|draft| !ours.contains(draft));
    ours.append(&mut theirs);
}
