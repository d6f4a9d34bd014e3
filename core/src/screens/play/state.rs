//! The state of the play screen, and what can happen on it.

use calcudoku_engine::generator::{Request, Standing};
use serde::{Deserialize, Serialize};

use super::board::{self, GameBoard};
use super::suggestions::Suggestions;
use crate::game::{Assist, Assists, Game};
use crate::screens::common::introduction::Introduction;
use crate::store::{GameLabel, Settings};
use crate::ui::board::Trail;
use crate::ui::{Completion, Context};

pub struct PlayScreen {
    pub label: GameLabel,
    pub board: GameBoard,
    /// It stands in for the board until the player has read it.
    pub(super) introduction: Option<Introduction>,
    pub(super) paused: bool,
    pub(super) trail: Option<Trail>,
    pub(super) suggestions: Suggestions,
    /// How hard it is within its level, once that has been worked out.
    pub(super) standing: Option<Standing>,
    /// The best time for its kind and size when it was opened.
    pub(super) best_before: Option<u64>,
    /// False for a daily that was solved before there was a record.
    pub(super) is_in_record: bool,
    /// Whether single-square cages have been filled since that assist was last turned on.
    pub(super) has_filled_singles: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Board(board::Message),
    /// Puts the introduction away.
    Begin,
    Pause(bool),
    /// Turns it on or off for puzzles of this size.
    ShowWorkbench(bool),
    Accept(Assist),
    Decline,
    AskToGiveUp,
    NextGame,
    Share,
    ShareResult,
    CopyToEditor,
}

impl PlayScreen {
    pub(super) fn new(label: GameLabel, game: Game) -> Self {
        let mut board = GameBoard::new(game, |message| Completion::send(Message::Board(message)));
        board.selects_several = true;
        Self {
            label,
            board,
            introduction: None,
            paused: false,
            trail: None,
            suggestions: Suggestions::default(),
            standing: None,
            best_before: None,
            is_in_record: true,
            has_filled_singles: true,
        }
    }

    /// A waiting game, which becomes the open one. None if its journal has not been read.
    /// Unless it is opened `as_it_was_left`, only its zoom comes back, and not its selection or pause.
    pub fn of_journal(id: &str, as_it_was_left: bool, cx: &mut Context) -> Option<Self> {
        let store = &mut cx.store;
        let journal = store.journal(id)?;
        let mut screen = Self::new(journal.header.label.clone(), journal.game().clone());
        screen.has_filled_singles = !journal.game().is_untouched();
        screen.best_before = store.results.summary().best_ms(&screen.label.variant, screen.label.size);

        if !journal.game().is_begun() {
            screen.introduction = Introduction::of_game(&screen.label, journal.game().puzzle(), store);
        }

        let state = store.screens.value.get(id).cloned().unwrap_or_default();
        if as_it_was_left {
            screen.paused = state.paused;
            screen.board.restore(&state);
        } else if let Some(zoom) = state.zoom {
            screen.board.camera.set_zoom(zoom);
        }

        store.bring_forward(id);
        store.settings.value.open_game = Some(id.to_owned());
        Some(screen)
    }

    pub fn game(&self) -> &Game {
        &self.board.game
    }

    /// Whether its clock runs, or waits for the first move.
    pub fn is_in_play(&self) -> bool {
        !self.paused && !self.game().is_solved()
    }

    /// What another game like it would be; none for an opened puzzle.
    pub fn request(&self) -> Option<Request> {
        Request::new(&self.label.variant, self.label.size, self.label.level?).ok()
    }

    /// What takes its place if it is given up. A set tray or a replay has no successor.
    pub(super) fn successor(&self) -> Option<Request> {
        self.request().filter(|_| !self.label.is_set() && !self.label.again)
    }

    /// All that is on for this puzzle, some of which depends on its size.
    pub(super) fn assists(&self, settings: &Settings) -> Assists {
        settings.preferences.assists_at(self.game().puzzle().values().len())
    }
}
