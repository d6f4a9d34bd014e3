//! A 4 by 4 puzzle that teaches the four signs, notes, and which cages to fill first.

use std::sync::Arc;

use calcudoku_engine::draw::{Drawing, HintScene};
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};
use serde::{Deserialize, Serialize};

use super::parts::{board_messages, entitle, mark_finished, next_lesson_button};
use crate::game::{Assists, Game, Mode};
use crate::lesson::Lesson;
use crate::screens::play::board::{self, GameBoard, Remark};
use crate::ui::board::{BoardInput, Camera};
use crate::ui::{Completion, Context, Lifecycle, Route, ScreenModel, Tab, Ui};
use crate::view::{Keystroke, Outcome, Screen, Tone};
use crate::words::{Phrase, phrase};

/// Lessons teach the plain rules.
const NO_ASSISTS: &Assists = &Assists::new();

pub const PUZZLE: &str = r#"{"format": 1, "values": [1, 2, 3, 4], "cage_repeats": true, "cages": [
    {"cells": ["r1c1"], "target": 2},
    {"cells": ["r3c3"], "target": 3},
    {"cells": ["r1c3", "r1c4"], "op": "+", "target": 7},
    {"cells": ["r2c1", "r3c1"], "op": "*", "target": 3},
    {"cells": ["r2c4", "r3c4"], "op": "-", "target": 2},
    {"cells": ["r1c2", "r2c2", "r2c3"], "op": "+", "target": 6},
    {"cells": ["r3c2", "r4c1", "r4c2"], "op": "*", "target": 24},
    {"cells": ["r4c3", "r4c4"], "op": "/", "target": 2}]}"#;
const ANSWER: [Digit; 16] = [1, 0, 3, 2, 2, 3, 0, 1, 0, 1, 2, 3, 3, 2, 1, 0];

pub struct FirstGame {
    board: GameBoard,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Board(board::Message),
    GoHome,
}

impl FirstGame {
    pub fn new() -> Self {
        let puzzle = Puzzle::from_json(PUZZLE).expect("the lesson's puzzle is well formed");
        let game = Game::new(Arc::new(puzzle), ANSWER.to_vec());
        let mut lesson = Self { board: GameBoard::new(game, |message| Completion::send(Message::Board(message))) };
        lesson.board.remark = Some(lesson.coaching());
        lesson
    }

    fn update_board(&mut self, message: board::Message, cx: &mut Context) -> Outcome {
        let task = self.coaching().text;
        self.board.update(message, NO_ASSISTS, cx)?;
        // The lesson's own words need the room, unless the player is making a hint's step.
        let game = &self.board.game;
        self.board.reason.take_if(|reason| !reason.is_open() && !reason.can_be_applied(game));
        let is_solved = self.board.game.is_solved();
        if is_solved {
            mark_finished(Lesson::FirstGame, cx);
        }
        if is_solved || self.board.is_silent() {
            let coaching = self.coaching();
            if coaching.text != task {
                cx.announce(&coaching.text);
            }
            self.board.remark = Some(coaching);
        }
        Ok(())
    }

    fn coaching(&self) -> Remark {
        let game = &self.board.game;
        if game.is_solved() {
            return Remark::new(phrase!("first-tray-done"), Tone::Normal);
        }
        // Notes are asked for only until the 7+ cage has a number.
        let is_noted = [2, 3].iter().any(|&cell| game.squares()[cell].number.is_some())
            || game.squares()[2].notes == Mask::from_iter([2, 3]);
        let sum =
            if self.board.mode == Mode::Notes { phrase!("first-tray-notes-off") } else { phrase!("first-tray-sum") };
        let tasks: [(Phrase, &[Cell]); 7] = [
            (phrase!("first-tray-singles"), &[0, 10]),
            (phrase!("first-tray-notes"), if is_noted { &[] } else { &[2] }),
            (sum, &[2, 3]),
            (phrase!("first-tray-product"), &[4, 8]),
            (phrase!("first-tray-repeat"), &[1, 5, 6]),
            (phrase!("first-tray-difference"), &[7, 11]),
            (phrase!("first-tray-quotient"), &[14, 15]),
        ];
        let unfinished = tasks.into_iter().find(|(_, cells)| !cells.iter().all(|&cell| game.is_right(cell)));
        let (task, cells) = unfinished.unwrap_or((phrase!("first-tray-rest"), &[]));
        let missed = cells.iter().any(|&cell| game.is_wrong(cell));
        let text = if missed { phrase!("lesson-missed", task = task) } else { task };
        let premises = cells.iter().copied().filter(|&cell| !game.is_right(cell)).collect();
        Remark::lighting(text, HintScene { premises, ..HintScene::default() })
    }
}

impl Lifecycle for FirstGame {
    fn instance(&self, _: &Context) -> String {
        self.board.camera.picture.clone()
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) -> Outcome {
        for message in board_messages(input, &self.board)? {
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
            Message::GoHome => cx.go(Route::Tab(Tab::Home)),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, cx: &Context) -> Option<Message> {
        if *key == Keystroke::Enter && self.board.game.is_solved() {
            return Some(Message::GoHome);
        }
        self.board.key(key, NO_ASSISTS, cx.time.steady()).map(Message::Board)
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let mut view = self.board.view(&ui.nested(Message::Board), NO_ASSISTS);
        entitle(ui, Lesson::FirstGame, &mut view);
        if self.board.game.is_solved()
            && let Some(notice) = &mut view.notice
        {
            notice.controls.push(ui.button(phrase!("play"), Message::GoHome).primary());
            notice.controls.extend(next_lesson_button(ui, Lesson::FirstGame));
            notice.replaces_keys = true;
        }
        view.into_guided_screen()
    }
}
