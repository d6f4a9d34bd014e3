//! All that the data folder holds. Changes are made in memory, and [`Store::save`] writes whatever the files lack.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use calcudoku_engine::generator::{Recent, Request};
use calcudoku_engine::sorting::sort_by;
use jiff::civil::Date;
use rustc_hash::FxHashSet;

use super::bookmarks::{Bookmarks, merge_bookmarks};
use super::draft::{EditorDraft, add_drafts};
use super::header::{GameLabel, JournalHeader};
use super::journal::{Journal, JournalFate};
use super::journals::{Journals, OPENED_AT_LAUNCH};
use super::latest::Latest;
use super::lesson_state::LessonStates;
use super::lock::Lock;
use super::log::{Durability, Log};
use super::merge::{Conflicts, add_missing};
use super::record::{Record, RecordEntry};
use super::results::Results;
use super::screen_state::ScreenStates;
use super::settings::Settings;
use super::troubles::{FileKind, Troubles, why_unsaved};
use crate::game::JournalEntry;
use crate::words::{Phrase, phrase};

const BOOKMARKS: &str = "bookmarks.jsonl";
const SETTINGS: &str = "settings.jsonl";
const DRAFT: &str = "draft.jsonl";
const OTHER_DRAFTS: &str = "other-drafts.jsonl";
const SCREENS: &str = "screens.jsonl";
const LESSONS: &str = "lessons.jsonl";
const LABELS: &str = "labels.jsonl";
const RECENT: &str = "recent.jsonl";

#[derive(Debug)]
pub(crate) struct Store {
    pub(super) folder: PathBuf,
    /// Nothing is written without the lock.
    lock: Option<Lock>,
    pub(super) journals: Journals,
    /// The labels of the waiting games when the app was last left, so that a launch need not open every journal.
    labels: Latest<Vec<GameLabel>>,
    pub results: Results,
    pub record: Record,
    pub bookmarks: Latest<Bookmarks>,
    pub settings: Latest<Settings>,
    pub draft: Latest<Option<EditorDraft>>,
    /// Scans, copies and displaced drafts that have not been played yet, the latest first.
    pub other_drafts: Latest<Vec<EditorDraft>>,
    pub screens: Latest<ScreenStates>,
    pub lessons: Latest<LessonStates>,
    pub recent: Latest<Recent>,
}

impl Store {
    /// A store that has read nothing, for as long as another process has the folder.
    pub fn unread(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            lock: None,
            journals: Journals::default(),
            labels: Latest::unread(folder, LABELS),
            results: Results::unread(folder),
            record: Record::new(folder),
            bookmarks: Latest::unread(folder, BOOKMARKS),
            settings: Latest::unread(folder, SETTINGS),
            draft: Latest::unread(folder, DRAFT),
            other_drafts: Latest::unread(folder, OTHER_DRAFTS),
            screens: Latest::unread(folder, SCREENS),
            lessons: Latest::unread(folder, LESSONS),
            recent: Latest::unread(folder, RECENT),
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
            &self.lessons.log,
            &self.bookmarks.log,
            &self.recent.log,
        ];
        self.journals.has_unread || logs.into_iter().any(Log::is_unread)
    }

    /// Tries the files that could not be read, and merges them with what was played meanwhile.
    pub fn read_again(&mut self) -> Troubles {
        self.read(Log::is_unread)
    }

    /// Reads the wanted files, and looks for new journals.
    fn read(&mut self, is_wanted: fn(&Log) -> bool) -> Troubles {
        let folder = &self.folder.clone();
        let mut troubles = Troubles::default();
        if is_wanted(&self.results.log) {
            self.results.read_again(folder);
            troubles.add(FileKind::Results, self.results.log.report());
        }
        if is_wanted(&self.settings.log) {
            self.settings.read_with_history(folder, SETTINGS, Settings::merge_stored);
            troubles.add(FileKind::Settings, self.settings.log.report());
        }
        if is_wanted(&self.draft.log) {
            self.read_draft();
            troubles.add(FileKind::Draft, self.draft.log.report());
        }
        if is_wanted(&self.bookmarks.log) {
            self.bookmarks.read_again(folder, BOOKMARKS, |ours, stored| {
                merge_bookmarks(ours, stored, &mut Conflicts::default());
            });
            troubles.add(FileKind::Bookmarks, self.bookmarks.log.report());
        }
        if is_wanted(&self.other_drafts.log) {
            self.other_drafts.read_again(folder, OTHER_DRAFTS, add_drafts);
            troubles.add(FileKind::Draft, self.other_drafts.log.report());
        }
        if is_wanted(&self.screens.log) {
            self.screens.read_again(folder, SCREENS, add_missing);
        }
        if is_wanted(&self.lessons.log) {
            self.lessons.read_again(folder, LESSONS, |ours, stored| {
                if *ours == LessonStates::default() {
                    *ours = stored;
                }
            });
        }
        if is_wanted(&self.recent.log) {
            self.recent.read_again(folder, RECENT, |ours, stored| ours.add_older(&stored));
        }
        if is_wanted(&self.labels.log) {
            self.labels = Latest::open(folder, LABELS);
        }
        self.read_journals(&mut troubles);
        troubles
    }

    /// Lists the waiting games, and opens the latest.
    fn read_journals(&mut self, troubles: &mut Troubles) {
        troubles.add(FileKind::Journal, self.journals.read(&self.folder, &self.labels.value));
        if let Some(id) = self.settings.value.last_game.clone() {
            troubles.add(FileKind::Journal, self.journals.open(&self.folder, |label| label.id == id));
            self.journals.bring_forward(&id);
        }
        self.settle();
        // Any number of the latest may turn out to be solved, as when the results could not be written for a while.
        while let Some(id) = self.journals.next_to_open() {
            troubles.add(FileKind::Journal, self.journals.open(&self.folder, |label| label.id == id));
            self.settle();
        }
    }

    /// A draft that was begun while the file could not be read may be in the editor, so it stays.
    fn read_draft(&mut self) {
        let begun_meanwhile = self.draft.value.take();
        self.draft = Latest::open(&self.folder, DRAFT);
        if begun_meanwhile.is_none() || begun_meanwhile == self.draft.value {
            return;
        }
        let stored = std::mem::replace(&mut self.draft.value, begun_meanwhile);
        if let Some(stored) = stored {
            self.keep_other_draft(stored);
        }
    }

    /// False if the draft is blank, or is among the other drafts already.
    pub(super) fn keep_other_draft(&mut self, draft: EditorDraft) -> bool {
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
        if self.journals.unopened.iter().any(|file| is_wanted(&file.label)) {
            troubles.add(FileKind::Journal, self.journals.open(&self.folder, is_wanted));
            self.settle();
        }
        troubles
    }

    /// Makes sure that these waiting games' labels have their fingerprints, where the files can be read.
    pub fn add_fingerprints(&mut self, is_wanted: impl Fn(&GameLabel) -> bool) {
        self.journals.add_fingerprints(&self.folder, is_wanted);
    }

    /// Ends the games that have a result, and gives one to each that is solved: the app may have ended between a
    /// game's last move and its result, or a sync tool may have brought an old journal back.
    pub(super) fn settle(&mut self) {
        let waiting = self.journals.labels().into_iter().map(|label| &label.id);
        let ended: FxHashSet<String> = waiting.filter(|id| self.results.has(id)).cloned().collect();
        self.journals.open(&self.folder, |label| ended.contains(&label.id));
        let mut solved = Vec::new();
        for journal in self.journals.opened.iter_mut().filter(|journal| journal.is_waiting()) {
            let has_result = ended.contains(journal.id());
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
        self.journals.labels()
    }

    /// The unfinished games that have been read whole, the one that was played last first.
    pub fn waiting(&self) -> impl Iterator<Item = &Journal> {
        self.journals.opened.iter().rev().filter(|journal| journal.is_waiting())
    }

    pub fn journal(&self, id: &str) -> Option<&Journal> {
        self.waiting().find(|journal| journal.id() == id)
    }

    /// Whether a game is waiting or solved.
    pub fn knows(&self, id: &str) -> bool {
        self.waiting_labels().iter().any(|label| label.id == id) || self.results.has(id)
    }

    /// The game that Start brings back.
    pub fn waiting_like(&self, request: &Request) -> Option<&GameLabel> {
        let variant = request.variant();
        let is_like = |label: &&GameLabel| {
            label.variant == variant
                && label.size == request.size()
                && label.level == Some(request.level())
                && !label.is_set()
                && !label.again
        };
        self.waiting_labels().into_iter().find(is_like)
    }

    /// Makes a game the one to continue.
    pub fn bring_forward(&mut self, id: &str) {
        self.journals.bring_forward(id);
        self.settings.value.last_game = Some(id.to_owned());
    }

    /// Does nothing if that game is waiting, as a daily may be whose file was read while it was being made.
    pub fn begin(&mut self, header: JournalHeader) {
        if self.journal(&header.label.id).is_none()
            && let Some(journal) = Journal::new(&self.folder, header, &[])
        {
            self.journals.opened.push(journal);
        }
    }

    /// Adds entries to a waiting game. If they solve it, it gets its result and its place in the record.
    pub fn record(&mut self, id: &str, entries: &[JournalEntry], now: i64, today: Date) {
        if entries.is_empty() {
            return;
        }
        let Some(journal) = self.journals.opened.iter_mut().rfind(|journal| journal.is_waiting() && journal.id() == id)
        else {
            return;
        };
        for entry in entries {
            journal.record(entry);
        }
        if journal.game().is_solved() {
            journal.fate = JournalFate::Solved;
            self.record.add(RecordEntry::of(journal));
            self.results.add(journal, now, today);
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
        let id = journal.id().to_owned();
        self.journals.restore(&id, journal);
    }

    pub fn give_up(&mut self, id: &str) {
        for journal in &mut self.journals.opened {
            if journal.is_waiting() && journal.id() == id {
                journal.fate = JournalFate::GivenUp;
            }
        }
    }

    /// Tries every file, whatever happens to the others. The error is what the player is told.
    /// Call [`Self::hold_lock`] first.
    pub fn save(&mut self, durability: Durability) -> Result<(), Phrase> {
        let flush = if self.may_have_lost_files() { Log::flush_verified } else { Log::flush };
        let write_journal = if durability == Durability::Synced { Log::sync } else { flush };
        let journals = self.journals.write(write_journal).map_err(|_| phrase!("saving-fails"));
        let solved = self.save_solved();

        self.screens.update_log(durability);
        self.lessons.update_log(durability);
        self.recent.update_log(durability);
        self.results.summary.update_log(durability);
        if durability == Durability::Synced {
            self.list_labels();
        }
        // Losing a selection, a lesson's board, or what can be worked out again, is not worth an alarm.
        for log in [&mut self.screens.log, &mut self.lessons.log, &mut self.results.summary.log, &mut self.recent.log] {
            drop(flush(log));
        }
        drop(self.labels.log.flush());

        let bookmarks = self.bookmarks.save(FileKind::Bookmarks, durability);
        let settings = self.settings.save(FileKind::Settings, durability);
        let draft = self.draft.save(FileKind::Draft, durability);
        let other_drafts = self.other_drafts.save(FileKind::Draft, durability);
        journals.and(solved).and(bookmarks).and(settings).and(draft).and(other_drafts)
    }

    /// Looking at every file would slow each tap, so one journal stands for them all.
    fn may_have_lost_files(&self) -> bool {
        let open = self.settings.value.open_game.as_deref().and_then(|id| self.journal(id));
        open.or(self.waiting().next()).is_some_and(|journal| journal.log.is_lost())
    }

    /// A solved game's journal is removed only once its result and its moves are on the drive.
    fn save_solved(&mut self) -> Result<(), Phrase> {
        let results = self.results.log.sync().map_err(|_| why_unsaved(FileKind::Results, &self.results.log));
        let record = self.record.save().map_err(|_| phrase!("saving-fails"));
        results.and(record)?;
        self.journals.remove(JournalFate::Solved).map_err(|_| phrase!("saving-fails"))
    }

    /// Stores the waiting games' labels. The latest games are read whole anyway, so a few need no list.
    fn list_labels(&mut self) {
        let mut labels: Vec<GameLabel> = self.journals.labels().into_iter().cloned().collect();
        if labels.len() > OPENED_AT_LAUNCH {
            sort_by(&mut labels, |a, b| a.id.cmp(&b.id));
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
        self.lock = Some(Lock::take(&self.folder).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => phrase!("saving-in-use"),
            _ => phrase!("saving-fails"),
        })?);
        let logs = [
            &mut self.results.log,
            &mut self.results.summary.log,
            &mut self.labels.log,
            &mut self.bookmarks.log,
            &mut self.settings.log,
            &mut self.draft.log,
            &mut self.other_drafts.log,
            &mut self.screens.log,
            &mut self.lessons.log,
            &mut self.recent.log,
        ];
        for log in logs.into_iter().chain(self.journals.opened.iter_mut().map(|journal| &mut journal.log)) {
            log.compare_with_file();
        }
        self.journals.has_unread = true;
        Ok(true)
    }
}
