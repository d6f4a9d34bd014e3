//! The play screen's clock, its saving, its work in the background, and touches on its board.

use std::sync::Arc;

use calcudoku_engine::draw::Drawing;
use calcudoku_engine::generator::Standing;

use super::board::{self, Number};
use super::state::{Message, PlayScreen};
use super::suggestions::Suggestions;
use crate::game::Assist;
use crate::store::ScreenState;
use crate::ui::board::{BoardInput, Camera, PointerEvent, Select, Selecting, digit_on_keypad};
use crate::ui::{Completion, Context, Lifecycle, NextPuzzle, Priority, Rating, ScreenModel};
use crate::view::{Fault, Outcome, PointerKind};

impl Lifecycle for PlayScreen {
    /// The enlarged Tenth Box has a picture of its own, but is no other screen.
    fn instance(&self, _: &Context) -> String {
        if self.introduction.is_some() { "introduction".to_owned() } else { self.board.camera.picture.clone() }
    }

    fn prepare(&mut self, cx: &mut Context) {
        let rating = cx.rating.as_ref().filter(|rating| rating.game_id == self.label.id);
        self.standing = rating.and_then(|rating| rating.standing);
        if !cx.jobs.has_foreground() {
            self.rate(cx);
            self.make_next_puzzle(cx);
        }
    }

    fn sync(&mut self, is_on_top: bool, cx: &mut Context) {
        if !is_on_top {
            self.trail = None;
        }

        let assists = &self.assists(&cx.store.settings.value);
        let fills_singles = assists.contains(&Assist::FillSingles);
        if fills_singles && !self.has_filled_singles {
            self.board.fill_singles(assists);
        }
        self.has_filled_singles = fills_singles;

        self.save_moves(is_on_top && cx.is_in_foreground && !self.paused, cx);

        let id = &self.label.id;
        let states = &mut cx.store.screens.value;
        if states.insert(id.clone(), self.screen_state()).is_none() {
            // A game that the app was ended on, and did not come back to, has been left too.
            states.retain(|other, state| state.zoom.is_some() || other == id);
        }
    }

    /// Takes the game from its journal again, since a copy that has come further may have replaced it.
    fn reload(&mut self, cx: &Context) -> bool {
        if self.game().is_solved() {
            return true;
        }
        let Some(journal) = cx.store.journal(&self.label.id) else { return false };
        let state = self.screen_state();
        self.label = journal.header.label.clone();
        self.board = Self::new(self.label.clone(), journal.game().clone()).board;
        self.board.restore(&state);
        self.suggestions = Suggestions::default();
        self.has_filled_singles = true;
        true
    }

    /// Of how a game was looked at, only the zoom outlasts leaving it.
    fn close(&mut self, cx: &mut Context) {
        self.save_moves(false, cx);
        let store = &mut cx.store;
        let mut states = std::mem::take(&mut store.screens.value);
        states.insert(self.label.id.clone(), ScreenState { zoom: self.board.camera.zoom(), ..ScreenState::default() });
        let waiting = store.waiting_labels();
        states.retain(|id, state| state.zoom.is_some() && waiting.iter().any(|label| label.id == *id));
        store.screens.value = states;
        store.settings.value.open_game = None;
    }

    fn interrupt(&mut self, cx: &mut Context) -> Outcome {
        if self.board.is_typing() { self.update(Message::Board(board::Message::EndNumber), cx) } else { Ok(()) }
    }

    fn has_overlay(&self) -> bool {
        self.board.shows_tenth_box() || self.board.is_looking_up()
    }

    fn close_overlay(&mut self) {
        if self.board.is_looking_up() { self.board.show_whole_reason() } else { self.board.close_tenth_box() }
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) -> Outcome {
        match input {
            // A tap lifts the cover, and chooses nothing under it.
            BoardInput::Pointer(PointerEvent { kind: PointerKind::Tap, .. }) | BoardInput::Select(..)
                if self.paused =>
            {
                self.update(Message::Pause(false), cx)
            }
            BoardInput::Pointer(event) => {
                let (selections, trail) = event.selections(self.trail, self.board.shown_camera(), cx.time.steady());
                for select in selections {
                    self.select(select, cx)?;
                }
                self.trail = trail;
                Ok(())
            }
            BoardInput::Select(cell, choice) => self.select(Select::of_choice(cell, choice), cx),
            BoardInput::Enter(cell, value) => {
                digit_on_keypad(self.game().puzzle().values(), value)?;
                self.select(Select::plain(cell, Selecting::Focus), cx)?;
                self.update(Message::Board(board::Message::Number(Number::Enter, value)), cx)
            }
            BoardInput::Scrub(_) => Err(Fault::no_such_choice()),
        }
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(self.board.shown_camera_mut())
    }

    fn drawing(&self, picture: &str) -> Option<Drawing> {
        self.board.shown_camera().drawing_named(picture)
    }
}

impl PlayScreen {
    fn select(&mut self, select: Select, cx: &mut Context) -> Outcome {
        self.update(Message::Board(board::Message::Select(select)), cx)
    }

    fn screen_state(&self) -> ScreenState {
        ScreenState { paused: self.paused, ..self.board.screen_state() }
    }

    /// Brings the clock up to date, lets it run on only if the game `is_watched`, and hands new moves to the store.
    fn save_moves(&mut self, is_watched: bool, cx: &mut Context) {
        self.board.game.watch(cx.time.steady(), is_watched);
        let now = cx.now();
        let today = cx.today();
        cx.store.record(&self.label.id, &self.board.game.take_unsaved(), now, today);
    }

    fn make_next_puzzle(&self, cx: &mut Context) {
        let Some(request) = self.request() else { return };
        if cx.next_puzzle.as_ref().is_some_and(|next| next.is_for(&request)) {
            return;
        }
        let recipe = request.recipe().clone();
        let level = request.level();
        let seed = cx.random();
        let recent = cx.store.recent.value.clone();
        let job = cx.start_job(Priority::Background, move |cancel| {
            // If this fails, Next tray tries again and says why.
            let made = recipe.generate_new(level, seed, &recent, cancel).ok();
            Ok(Completion::new(|cx| {
                if let Some(next) = &mut cx.next_puzzle {
                    next.made = made;
                }
            }))
        });
        cx.next_puzzle = Some(NextPuzzle { request, job, made: None });
    }

    /// A puzzle that is beyond the ladder has no level to stand in, and whoever plays one again knows how hard it is.
    fn rate(&self, cx: &mut Context) {
        let is_asked_for = cx.rating.as_ref().is_some_and(|rating| rating.game_id == self.label.id);
        let Some(level) = self.label.level.filter(|_| !is_asked_for && !self.label.again) else { return };
        let id = self.label.id.clone();
        let variant = self.label.variant.clone();
        let puzzle = Arc::clone(self.game().puzzle());
        cx.rating = Some(Rating { game_id: id.clone(), standing: None });
        cx.start_job(Priority::Background, move |_| {
            let standing = Standing::of(&puzzle, &variant, level);
            Ok(Completion::new(move |cx| {
                if let Some(rating) = cx.rating.as_mut().filter(|rating| rating.game_id == id) {
                    rating.standing = Some(standing);
                }
            }))
        });
    }
}
