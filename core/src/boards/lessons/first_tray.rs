//! A 4 by 4 tray that teaches the four signs, notes, and which cages to fill first.

use std::sync::Arc;

use calcudoku_engine::draw::HintScene;
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};

use super::Lesson;
use crate::Language;
use crate::boards::play::{Play, Remark};
use crate::boards::{BoardScreen, Camera, Context};
use crate::game::{Assists, Game, Mode};
use crate::view::{Fault, Gesture, Intent, Page, TrayView};
use crate::words::{Phrase, phrase};

const PUZZLE: &str = r#"{"format": 1, "values": [1, 2, 3, 4], "cage_repeats": true, "cages": [
    {"cells": ["r1c1"], "target": 2},
    {"cells": ["r3c3"], "target": 3},
    {"cells": ["r1c3", "r1c4"], "op": "+", "target": 7},
    {"cells": ["r2c1", "r3c1"], "op": "*", "target": 3},
    {"cells": ["r2c4", "r3c4"], "op": "-", "target": 2},
    {"cells": ["r1c2", "r2c2", "r2c3"], "op": "+", "target": 6},
    {"cells": ["r3c2", "r4c1", "r4c2"], "op": "*", "target": 24},
    {"cells": ["r4c3", "r4c4"], "op": "/", "target": 2}]}"#;
const ANSWER: [Digit; 16] = [1, 0, 3, 2, 2, 3, 0, 1, 0, 1, 2, 3, 3, 2, 1, 0];

pub(super) struct FirstTray {
    play: Play,
}

impl FirstTray {
    pub fn new() -> Self {
        let puzzle = Puzzle::from_json(PUZZLE).expect("the lesson's puzzle is well formed");
        let mut lesson = Self { play: Play::new(Game::new(Arc::new(puzzle), ANSWER.to_vec())) };
        lesson.play.remark = Some(lesson.coaching());
        lesson
    }

    fn coaching(&self) -> Remark {
        let game = &self.play.game;
        if game.is_solved() {
            let play = (phrase!("play"), Intent::Tab(Page::Home { more_sizes: false }).into());
            let done = Remark::lighting(phrase!("first-tray-done"), HintScene::default());
            return done.offering(Some(play), Lesson::FirstTray.onward());
        }
        // Notes are asked for only until the 7+ cage has a number.
        let is_noted = [2, 3].iter().any(|&cell| game.squares()[cell].number.is_some())
            || game.squares()[2].notes == Mask::from_iter([2, 3]);
        let sum =
            if self.play.mode == Mode::Notes { phrase!("first-tray-notes-off") } else { phrase!("first-tray-sum") };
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

impl BoardScreen for FirstTray {
    fn camera(&self) -> &Camera {
        &self.play.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.play.camera
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(self.play.game.puzzle())
    }

    fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        let task = self.coaching().part().text.clone();
        self.play.act(gesture, &mut context.unassisted())?;
        // The lesson's own words need the room.
        self.play.reason.take_if(|reason| reason.is_shrunk());
        let is_silent = self.play.remark.is_none() && self.play.pointing.is_none() && self.play.reason.is_none();
        if self.play.game.is_solved() || is_silent {
            let coaching = self.coaching();
            if coaching.part().text != task {
                context.announce(&coaching.part().text);
            }
            self.play.remark = Some(coaching);
        }
        Ok(())
    }

    fn view(&mut self, words: Language, _: &Assists) -> TrayView {
        let mut view = self.play.view(words, &Assists::new());
        Lesson::FirstTray.entitle(&mut view, words);
        view
    }

    fn finished_lesson(&self) -> Option<&'static str> {
        self.play.game.is_solved().then_some(Lesson::FirstTray.id())
    }
}
