//! How a tray comes to be open: resumed, generated or a daily.

use std::sync::Arc;

use calcudoku_engine::generator::{GenerateError, Generated, Kind, Recipe, generate};
use calcudoku_engine::puzzle::{Digit, Level, Puzzle};
use jiff::civil::Date;

use super::jobs::Completion;
use super::record::Subject;
use super::{App, Route};
use crate::boards::Tray;
use crate::game::Game;
use crate::store::{Header, Label, fingerprint};
use crate::view::{Fault, GameError, Pick};
use crate::words::phrase;
use crate::{Cancel, daily, pages};

#[cfg(not(test))]
pub(super) fn random() -> u64 {
    rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).expect("the system has random numbers")
}

/// Each test has a thread of its own, and so meets the same trays on every run.
#[cfg(test)]
pub(super) fn random() -> u64 {
    thread_local!(static RNG: std::cell::RefCell<rand_pcg::Pcg64> = rand_pcg::Pcg64::new(1, 1).into());
    RNG.with_borrow_mut(rand::Rng::next_u64)
}

impl From<GenerateError> for Fault {
    fn from(error: GenerateError) -> Self {
        Self(GameError::NotOffered, error.phrase())
    }
}

impl App {
    pub(super) fn resume(&mut self) {
        if let Some(id) = self.store.settings.value.open_tray.clone().filter(|_| self.routes.len() == 1) {
            let state = self.store.screens.value.get(&id).cloned().unwrap_or_default();
            if let (Some(()), Some(Route::Tray(tray))) = (self.show_waiting(&id), self.routes.last_mut()) {
                tray.play.restore(&state);
            }
        }
    }

    pub(super) fn start(&mut self, variant: &str, size: i32, level: Level) -> Result<(), Fault> {
        let recipe = Recipe::find(variant, size.clamp(0, u8::MAX.into()) as u8, level)?;
        let pick = Pick { variant: recipe.id(), size: recipe.size(), level };
        self.read_unread();
        let settings = &mut self.store.settings.value;
        if recipe.is_mix() {
            settings.last_mix = Some((pick.variant.clone(), level));
        }
        // There is no end to the mixes that are tried once.
        if !recipe.is_mix() || settings.mixes.contains_key(&pick.variant) {
            settings.picks.insert(pick.variant.clone(), (pick.size, level));
        }
        let waiting = self.store.waiting_like(&pick.variant, pick.size, level).map(|label| label.id.clone());
        waiting.and_then(|id| self.show_waiting(&id)).map_or_else(|| self.make(pick, None), Ok)
    }

    pub(super) fn new_tray(&mut self) -> Result<(), Fault> {
        let tray = self.tray().ok_or_else(Fault::no_tray)?;
        let successor = tray.pick().unwrap_or_else(|| pages::usual_pick(&Kind::all()[0], &self.store.settings.value));
        self.give_up(&tray.label.id.clone(), Some(successor))
    }

    pub(super) fn give_up(&mut self, id: &str, successor: Option<Pick>) -> Result<(), Fault> {
        self.open_trays(|label| label.id == id);
        if let Some(pick) = &successor {
            let waiting = self.store.waiting_like(&pick.variant, pick.size, pick.level);
            if waiting.is_some_and(|label| label.id == id) {
                // The old tray stays until the new one is there, so that cancelling costs nothing.
                return self.make(pick.clone(), Some(id.to_owned()));
            }
        }
        self.leave_tray();
        self.store.give_up(id);
        successor.map_or(Ok(()), |pick| self.start(&pick.variant, pick.size.into(), pick.level))
    }

    pub(super) fn daily(&mut self, date: Date) {
        self.read_unread();
        let id = daily::tray_id(date);
        // A solved one comes from the record, since a later version might make another puzzle for its date.
        let solved = self.store.results.summary().has_day(date).then(|| self.solved(&id).ok()).flatten();
        if let Some(Subject { label, puzzle, answer, tally }) = solved {
            self.show(Tray::new(label, Game::new(puzzle, answer).solved_with(tally)));
        } else if self.show_waiting(&id).is_none() {
            let offer = daily::offer(date);
            let pick = Pick { variant: offer.variant.to_owned(), size: offer.size, level: offer.level };
            let label = generated_label(id, pick, Some(date));
            self.make_with(label, None, move |cancel| generate(offer, daily::seed(date), cancel));
        }
    }

    /// A tray that the player has not had lately.
    fn make(&mut self, pick: Pick, replaces: Option<String>) -> Result<(), Fault> {
        let (recipe, level) = (Recipe::find(&pick.variant, pick.size, pick.level)?, pick.level);
        let ahead = self.take_ahead(&pick);
        let label = generated_label(new_tray_id(), pick, None);
        if let Some(made) = ahead {
            self.begin_generated(label, made, replaces);
        } else {
            let recent = self.store.recent.value.clone();
            self.make_with(label, replaces, move |cancel| recipe.generate_new(level, random(), &recent, cancel));
        }
        Ok(())
    }

    fn make_with(
        &mut self,
        label: Label,
        replaces: Option<String>,
        task: impl FnOnce(&Cancel) -> Result<Generated, GenerateError> + Send + 'static,
    ) {
        self.begin_job(Some(phrase!("busy-making")), move |cancel| {
            let made = task(cancel)?;
            Ok(Completion::new(move |app| {
                app.begin_generated(label, made, replaces);
                Ok(())
            }))
        });
    }

    fn begin_generated(&mut self, label: Label, made: Generated, replaces: Option<String>) {
        self.leave_tray();
        replaces.inspect(|id| self.store.give_up(id));
        self.begin(label, made.puzzle, made.answer);
    }

    pub(super) fn begin(&mut self, label: Label, puzzle: Puzzle, answer: Vec<Digit>) {
        // A daily that was solved before there was a record is shown as it ended.
        let is_solved = label.daily.is_some_and(|date| self.store.results.summary().has_day(date));
        if let Some(result) = is_solved.then(|| self.store.results.find(&label.id)).flatten() {
            let game = Game::new(Arc::new(puzzle), answer).solved_with(result.tally());
            return self.show(Tray { has_moves_kept: false, ..Tray::new(label, game) });
        }
        self.open_trays(|other| other.id == label.id);
        self.store.recent.value.add(&puzzle);
        self.store.begin(Header::new(label.clone(), self.now(), puzzle, &answer));
        self.show_waiting(&label.id);
    }

    /// None if no such tray is waiting.
    pub(super) fn show_waiting(&mut self, id: &str) -> Option<()> {
        self.open_trays(|label| label.id == id);
        self.store.journal(id)?;
        self.leave_tray();
        let journal = self.store.journal(id)?;
        let is_fresh = journal.game().is_untouched();
        let mut tray = Tray::new(journal.header.tray.clone(), journal.game().clone());
        self.store.screens.value.get(id).and_then(|state| state.zoom).inspect(|&zoom| tray.play.camera.set_zoom(zoom));
        let Label { variant, size, daily, .. } = &tray.label;
        tray.best_before = self.store.results.summary().best_ms(variant, *size);
        // A daily's kind is not the player's choice.
        if daily.is_none() && Kind::from_id(variant).is_some() {
            self.store.settings.value.last_variant = Some(variant.clone());
        }
        self.show(tray);
        self.store.bring_forward(id);
        self.store.settings.value.open_tray = Some(id.to_owned());
        if is_fresh {
            self.fill_singles();
        }
        Some(())
    }

    /// The id of a tray that `is_like` and is waiting with this very puzzle.
    pub(super) fn waiting_with(&mut self, puzzle: &Puzzle, is_like: impl Fn(&Label) -> bool) -> Option<String> {
        self.store.add_fingerprints(&is_like);
        let wanted = Some(fingerprint(puzzle));
        self.open_trays(|label| label.fingerprint == wanted && is_like(label));
        let mut headers = self.store.waiting().map(|journal| &journal.header);
        headers.find(|header| is_like(&header.tray) && header.puzzle == *puzzle).map(|header| header.tray.id.clone())
    }

    fn show(&mut self, tray: Tray) {
        self.leave_tray();
        self.push(Route::Tray(Box::new(tray)));
    }

    /// It also lets go of a scanned picture, which has done its work.
    fn leave_tray(&mut self) {
        let is_left = |route: &Route| matches!(route, Route::Tray(_) | Route::Findings(_) | Route::Corners(_));
        if let Some(at) = self.routes.iter().position(is_left) {
            self.keep_routes(at);
        }
    }
}

pub(super) fn parse_date(text: &str) -> Result<Date, Fault> {
    let start = || text.chars().take(40).collect::<String>();
    text.trim().parse().map_err(|_| Fault(GameError::NotOffered, phrase!("error-not-a-date", text = start())))
}

fn generated_label(id: String, Pick { variant, size, level }: Pick, daily: Option<Date>) -> Label {
    Label { id, variant, size, level: Some(level), daily, again: false, fingerprint: None }
}

pub(super) fn new_tray_id() -> String {
    format!("{:016x}", random())
}
