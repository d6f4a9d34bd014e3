//! A 4 by 4 puzzle that teaches cages, the four signs, Check, and which cages to fill first.

use std::sync::Arc;

use calcudoku_engine::draw::{Drawing, Figure, Frame, HintScene, Ink};
use calcudoku_engine::generator::{Kind, Request};
use calcudoku_engine::puzzle::{Level, Puzzle};
use serde::{Deserialize, Serialize};

use super::coaching::{ANSWER, Coaching, FIRST_CAGE, GUESS, PUZZLE, is_past_opening, why_wrong};
use super::parts::{entitle, first, mark_finished, replay};
use crate::course::Lesson;
use crate::game::{Assists, Game, JournalEntry};
use crate::screens::common::course::next_lesson_button;
use crate::screens::play::board::{self, Edit, GameBoard, Number, Remark};
use crate::store::{FirstGameStage, SavedFirstGame};
use crate::ui::board::{BoardInput, Camera, Select, Selecting};
use crate::ui::{Completion, Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Keystroke, Outcome, Pictogram, Screen, Tone};
use crate::words::phrase;

/// Lessons teach the plain rules.
const NO_ASSISTS: &Assists = &Assists::new();

pub struct FirstGame {
    board: GameBoard,
    stage: FirstGameStage,
    moves: Vec<JournalEntry>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Board(board::Message),
    Begin,
    StartTray,
}

impl FirstGame {
    pub fn new(saved: &SavedFirstGame) -> Self {
        let puzzle = Puzzle::from_json(PUZZLE).expect("the lesson's puzzle is well formed");
        let mut game = Game::new(Arc::new(puzzle), ANSWER.to_vec());
        let moves = replay(&mut game, &saved.moves);
        let board = GameBoard::new(game, |message| Completion::send(Message::Board(message)));
        let mut lesson = Self { board, stage: saved.stage, moves };
        lesson.coach(true);
        lesson
    }

    fn coaching(&self) -> Coaching {
        Coaching::of(&self.board.game, self.stage)
    }

    /// Says what to do now. After a step forward, it also chooses the square for that.
    fn coach(&mut self, has_moved_on: bool) {
        let Coaching { text, mut lit, chooses } = self.coaching();
        if let Some(&cell) = lit.first().filter(|_| chooses && has_moved_on) {
            self.board.choose(cell);
        }
        // Blue would hide that a square is chosen.
        lit.retain(|&cell| self.board.camera.chosen != Some(cell));
        self.board.remark = Some(Remark::lighting(text, HintScene { premises: lit, ..HintScene::default() }));
    }

    fn update_board(&mut self, message: board::Message, cx: &mut Context) -> Outcome {
        let task = self.coaching().text;
        let numbers = self.board.game.numbers();
        let is_check = matches!(message, board::Message::Edit(Edit::Check));
        let is_entry = matches!(message, board::Message::Number(..) | board::Message::Typed(..));
        self.board.update(message, NO_ASSISTS, cx)?;
        let has_changed = self.board.game.numbers() != numbers;
        // The lesson's own words need the room, unless the player is making a hint's step.
        let game = &self.board.game;
        self.board.reason.take_if(|reason| !reason.is_open() && !reason.can_be_applied(game));

        let wrong = self.board.camera.chosen.filter(|_| is_entry && has_changed).and_then(|cell| why_wrong(game, cell));
        if let Some(why) = wrong {
            self.board.say(Remark::new(why, Tone::Bad), cx);
            return Ok(());
        }
        let was_guessed = self.stage == FirstGameStage::Guessed;
        self.advance(is_check);
        if self.board.game.is_solved() {
            mark_finished(Lesson::FirstGame, cx);
        }
        if self.board.game.is_solved() || self.board.is_silent() || (was_guessed && is_check) {
            self.coach(has_changed);
            if self.coaching().text != task {
                cx.announce(&self.coaching().text);
            }
        }
        Ok(())
    }

    fn advance(&mut self, is_check: bool) {
        self.stage = match self.stage {
            FirstGameStage::Looking => FirstGameStage::Opening,
            // The guess must be the last move and the only mistake, and must not change the board under a hint.
            FirstGameStage::Opening if is_past_opening(&self.board.game) && self.board.is_silent() => {
                if !(0..ANSWER.len()).any(|cell| self.board.game.is_wrong(cell)) {
                    self.board.game.enter_all(&GUESS);
                }
                FirstGameStage::Guessed
            }
            FirstGameStage::Guessed if is_check => FirstGameStage::Checked,
            stage => stage,
        };
    }

    /// The tool that the lesson is asking for.
    fn asked_tool(&self) -> Option<Pictogram> {
        match self.stage {
            FirstGameStage::Guessed => Some(Pictogram::Check),
            _ if self.coaching().text == phrase!("first-tray-undo") => Some(Pictogram::Undo),
            _ => None,
        }
    }

    fn ring_around_target(&self) -> Figure {
        let square = self.board.camera.frames([FIRST_CAGE[0]])[0];
        let frame = Frame::new(square.x + 0.02, square.y + 0.03, 0.5, 0.38);
        Figure::Tile { frame, radius: 0.19, stroke: 0.035, ink: Ink::Bad }
    }
}

impl Lifecycle for FirstGame {
    fn instance(&self, _: &Context) -> String {
        self.board.camera.picture.clone()
    }

    fn sync(&mut self, _: bool, cx: &mut Context) {
        self.moves.extend(self.board.game.take_unsaved());
        let is_under_way = !self.board.game.is_solved();
        let saved = &mut cx.store.lessons.value;
        saved.open = is_under_way.then(|| first(Lesson::FirstGame));
        saved.first_game = if is_under_way {
            SavedFirstGame { stage: self.stage, moves: self.moves.clone() }
        } else {
            SavedFirstGame::default()
        };
    }

    fn close(&mut self, cx: &mut Context) {
        cx.store.lessons.value.open = None;
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) -> Outcome {
        let choose = |cell| board::Message::Select(Select::plain(cell, Selecting::Tap));
        let enter = |value| board::Message::Number(Number::Enter, value);
        for message in input.one_at_a_time(&self.board.camera, self.board.game.puzzle().values(), choose, enter)? {
            self.update_board(message, cx)?;
        }
        Ok(())
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(&mut self.board.camera)
    }

    fn drawing(&self, picture: &str) -> Option<Drawing> {
        self.board.camera.drawing_named(picture)
    }
}

impl ScreenModel for FirstGame {
    type Message = Message;
    const NAME: &str = "first-game";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Board(message) => self.update_board(message, cx)?,
            Message::Begin => {
                self.advance(false);
                self.coach(false);
                cx.announce(&self.coaching().text);
            }
            Message::StartTray => cx.go(Route::Start(Request::nearest(Kind::calcudoku(), 4, Level::Gentle))),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, cx: &Context) -> Option<Message> {
        match key {
            Keystroke::Enter if self.board.game.is_solved() => Some(Message::StartTray),
            Keystroke::Enter if self.stage == FirstGameStage::Looking => Some(Message::Begin),
            _ => self.board.key(key, NO_ASSISTS, cx.time.steady()).map(Message::Board),
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let mut view = self.board.view(&ui.nested(Message::Board), NO_ASSISTS);
        entitle(ui, Lesson::FirstGame, &mut view);
        for tool in view.tools.iter_mut().filter(|tool| tool.pictogram == self.asked_tool()) {
            tool.selected = true;
        }
        if let Some(notice) = &mut view.notice {
            if self.board.game.is_solved() {
                notice.controls.extend(next_lesson_button(ui));
                notice.controls.push(ui.button(phrase!("first-tray-start"), Message::StartTray).primary());
                notice.replaces_keys = true;
            } else if self.stage == FirstGameStage::Looking {
                notice.controls.push(ui.button(phrase!("lesson-next"), Message::Begin).primary());
                notice.replaces_keys = true;
                view.board.layers.marks.push(self.ring_around_target());
            }
        }
        view.into_guided_screen()
    }
}
