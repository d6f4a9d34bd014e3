//! How a tray comes to be open: resumed, generated, a daily, or brought in.

use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use super::jobs::Sequel;
use super::{App, MAX_FILE_BYTES, Route};
use crate::boards::{Board, Tray, Verdict};
use crate::game::Game;
use crate::generator::{GenerateError, Kind, Offer, generate};
use crate::puzzle::{Digit, Level, Puzzle};
use crate::solver::{self, Found};
use crate::store::{Backup, Header, IMPORTED, Label};
use crate::view::{Fault, GameError, Pick};
use crate::words::phrase;
use crate::{Cancel, daily, logic, pages, read_puzzle};

/// The editor asks after every key, and soon asks again.
const DRAFT_BUDGET: u64 = solver::PATIENT / 4;

pub(super) fn random() -> u64 {
    SysRng.try_next_u64().expect("the system has random numbers")
}

impl From<GenerateError> for Fault {
    fn from(error: GenerateError) -> Self {
        Self(GameError::NotOffered, error.phrase())
    }
}

impl App {
    pub(super) fn resume(&mut self) {
        if let Some(id) = self.store.settings.value.open_tray.clone().filter(|_| self.routes.len() == 1) {
            self.show_waiting(&id);
        }
    }

    pub(super) fn start(&mut self, variant: &str, size: i32, level: Level) -> Result<(), Fault> {
        let offer = Offer::find(variant, size.clamp(0, u8::MAX.into()) as u8, level)?;
        let settings = &mut self.store.settings.value;
        settings.picks.insert(offer.variant.to_owned(), (offer.size, level));
        settings.last_variant = Some(offer.variant.to_owned());
        match self.store.waiting_like(offer.variant, offer.size, level) {
            Some(journal) => drop(self.show_waiting(&journal.header.tray.id.clone())),
            None => self.make(offer, random(), None, None),
        }
        Ok(())
    }

    pub(super) fn new_tray(&mut self) -> Result<(), Fault> {
        let tray = self.tray().ok_or_else(Fault::no_tray)?;
        let successor = tray.pick().unwrap_or_else(|| pages::usual_pick(&Kind::all()[0], &self.store.settings.value));
        self.give_up(&tray.label.id.clone(), Some(successor))
    }

    pub(super) fn give_up(&mut self, id: &str, successor: Option<Pick>) -> Result<(), Fault> {
        if let Some(Pick { variant, size, level }) = &successor {
            let waiting = self.store.waiting_like(variant, *size, *level);
            if waiting.is_some_and(|journal| journal.header.tray.id == id) {
                // The old tray stays until the new one is there, so that cancelling costs nothing.
                self.make(Offer::find(variant, *size, *level)?, random(), None, Some(id.to_owned()));
                return Ok(());
            }
        }
        self.leave_tray();
        self.store.give_up(id);
        successor.map_or(Ok(()), |pick| self.start(&pick.variant, pick.size.into(), pick.level))
    }

    pub(super) fn daily(&mut self, date: &str) -> Result<(), Fault> {
        let not_a_date = |_| {
            Fault(GameError::NotOffered, phrase!("error-not-a-date", text = date.chars().take(40).collect::<String>()))
        };
        let date: Date = date.trim().parse().map_err(not_a_date)?;
        if self.show_waiting(&daily::tray_id(date)).is_none() {
            self.make(daily::offer(date), daily::seed(date), Some(date), None);
        }
        Ok(())
    }

    fn make(&mut self, offer: Offer, seed: u64, daily: Option<Date>, replaces: Option<String>) {
        self.begin_job(Some(phrase!("busy-making")), move |cancel| {
            let made = generate(offer, seed, cancel)?;
            Ok(Sequel::new(move |app| {
                let id = daily.map_or_else(new_tray_id, daily::tray_id);
                let label =
                    Label { id, variant: offer.variant.to_owned(), size: offer.size, level: Some(offer.level), daily };
                app.leave_tray();
                replaces.inspect(|id| app.store.give_up(id));
                app.begin(label, made.puzzle, made.answer);
                Ok(())
            }))
        });
    }

    /// A puzzle in any form, or a backup.
    pub(super) fn open_bytes(&mut self, bytes: Vec<u8>) {
        let folder = self.store.folder().to_owned();
        self.begin_job(Some(phrase!("busy-opening")), move |cancel| read(&bytes, &folder, cancel));
    }

    pub(super) fn play_draft(&mut self) -> Result<(), Fault> {
        let puzzle = self.board()?.puzzle().ok_or_else(Fault::no_tray)?.clone();
        self.begin_job(Some(phrase!("busy-opening")), move |cancel| prove(puzzle, cancel));
        Ok(())
    }

    /// Keeps the editor's draft, and counts its answers if it has changed.
    pub(super) fn check_draft(&mut self) {
        let Route::Editor(editor) = self.top() else { return };
        let (draft, puzzle) = (Some(editor.draft()), editor.puzzle().cloned());
        let is_being_checked = self.pending.is_some() && self.store.draft.value == draft;
        let Some(puzzle) = puzzle.filter(|_| editor.verdict == Verdict::Checking && !is_being_checked) else { return };
        self.store.draft.value = draft;
        self.begin_job(None, move |cancel| {
            let verdict = match solver::search(&puzzle, DRAFT_BUDGET, cancel) {
                Found::None => Verdict::None,
                Found::One(_) => Verdict::One,
                Found::Several(_) => Verdict::Several,
                Found::Unknown => Verdict::Unknown,
            };
            Ok(Sequel::new(move |app| {
                if let Some(Route::Editor(editor)) = app.routes.last_mut() {
                    editor.conclude(verdict, app.words, &mut app.effects);
                }
                Ok(())
            }))
        });
    }

    fn begin(&mut self, label: Label, puzzle: Puzzle, answer: Vec<Digit>) {
        // A daily that was solved before is shown as it ended.
        if let Some(result) = label.daily.and_then(|_| self.store.results.find(&label.id)) {
            let game = Game::new(Arc::new(puzzle), answer).solved_with(result.tally());
            return self.show(Tray::new(label, game));
        }
        self.store.begin(Header::new(label.clone(), self.now(), puzzle, &answer));
        self.show_waiting(&label.id);
    }

    /// None if no such tray is waiting.
    pub(super) fn show_waiting(&mut self, id: &str) -> Option<()> {
        self.store.journal(id)?;
        self.leave_tray();
        let journal = self.store.journal(id)?;
        let is_fresh = !journal.game().is_started();
        self.show(Tray::new(journal.header.tray.clone(), journal.game().clone()));
        self.store.settings.value.open_tray = Some(id.to_owned());
        if is_fresh {
            self.fill_singles();
        }
        Some(())
    }

    fn show(&mut self, tray: Tray) {
        self.leave_tray();
        self.push(Route::Tray(Box::new(tray)));
    }

    fn leave_tray(&mut self) {
        if let Some(at) = self.routes.iter().position(|route| matches!(route, Route::Tray(_))) {
            self.keep_routes(at);
        }
    }

    fn restore(&mut self, backup: Backup) {
        // The open tray may be replaced by a copy that has come further.
        let open = self.store.settings.value.open_tray.clone();
        self.leave_tray();
        let added = self.store.restore(backup, self.now());
        open.and_then(|id| self.show_waiting(&id));
        self.tell(phrase!("restored"), added);
    }
}

fn new_tray_id() -> String {
    format!("{:016x}", random())
}

fn read(bytes: &[u8], data_folder: &Path, cancel: &Cancel) -> Result<Sequel, Fault> {
    let malformed = |cause| Fault(GameError::Malformed, cause);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(malformed(phrase!("file-too-large")));
    }
    let text = str::from_utf8(bytes).map_err(|_| malformed(phrase!("file-not-text")))?;
    let Some(backup) = Backup::read(text, data_folder).transpose().map_err(malformed)? else {
        return prove(read_puzzle(text).map_err(|error| malformed(error.phrase()))?, cancel);
    };
    Ok(Sequel::new(|app| {
        app.restore(backup);
        Ok(())
    }))
}

/// Only a puzzle with one answer becomes a tray.
fn prove(puzzle: Puzzle, cancel: &Cancel) -> Result<Sequel, Fault> {
    let unplayable = |cause| Err(Fault(GameError::Malformed, cause));
    let answer = match solver::search(&puzzle, solver::PATIENT, cancel) {
        Found::One(_) if puzzle.givens().iter().all(Option::is_some) => return unplayable(phrase!("opened-full")),
        Found::One(answer) => answer,
        Found::None => return unplayable(phrase!("opened-no-answer")),
        Found::Several(_) => return unplayable(phrase!("opened-several-answers")),
        Found::Unknown => return unplayable(phrase!("opened-unknown")),
    };
    let level = logic::level(&puzzle);
    Ok(Sequel::new(move |app| {
        let same = |header: &&Header| header.tray.variant == IMPORTED && header.puzzle == puzzle;
        let waiting =
            app.store.waiting().map(|journal| &journal.header).find(same).map(|header| header.tray.id.clone());
        if waiting.and_then(|id| app.show_waiting(&id)).is_none() {
            let size = puzzle.values().len() as u8;
            app.begin(
                Label { id: new_tray_id(), variant: IMPORTED.to_owned(), size, level, daily: None },
                puzzle,
                answer,
            );
        }
        Ok(())
    }))
}
