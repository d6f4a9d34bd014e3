//! One position of a technique's lesson, as a worked example or as a drill with the workbench at hand.

use std::sync::Arc;

use calcudoku_engine::draw::HintScene;
use calcudoku_engine::logic::{self, Drill, Practice, Step};
use calcudoku_engine::puzzle::{Cell, Digit};

use super::judging::{asked_cell, has_notes, judge, strikes};
use super::state::Message;
use crate::game::{Assist, Assists, Game, Hint, JournalEntry, Mode, Square};
use crate::screens::lessons::parts::replay;
use crate::screens::play::board::{self, Edit, GameBoard, Reason, Remark, place_of};
use crate::store::{ExerciseStage as Stage, Preferences};
use crate::ui::board::{Typist, digit_on_keypad};
use crate::ui::{Completion, Context};
use crate::view::{Haptic, Outcome, Tone};
use crate::words::{Phrase, phrase};

pub struct Exercise {
    pub drill: Drill,
    pub board: GameBoard,
    pub stage: Stage,
    pub moves: Vec<JournalEntry>,
    pub typist: Typist,
    /// Whether the example says what notes are, for a player who has had no lesson with any.
    pub explains_notes: bool,
}

impl Exercise {
    pub fn new(drill: Drill, moves: &[JournalEntry]) -> Self {
        let Practice { puzzle, answer, numbers, ruled_out } = drill.position.clone();
        let candidates = logic::candidates(&puzzle, &numbers, &ruled_out);
        // Every empty square has its notes or none does, so that they do not give the place away.
        let has_notes = has_notes(&drill);
        let square = |cell: Cell| match numbers[cell] {
            None if has_notes => Square { notes: candidates[cell], ruled_out: ruled_out[cell], ..Square::default() },
            number => Square { number, ..Square::default() },
        };
        let squares = puzzle.layout().cells().map(square).collect();
        let mut game = Game::new(Arc::new(puzzle), answer).posed(squares);
        let moves = replay(&mut game, moves);
        let mut board = GameBoard::new(game, |message| Completion::send(Message::Board(message)));
        board.selects_several = true;
        board.mode = if strikes(&drill) { Mode::Notes } else { Mode::Number };
        Self { drill, board, stage: Stage::Idea, moves, typist: Typist::default(), explains_notes: false }
    }

    /// The player's way of drawing, and always the workbench.
    pub fn assists(&self, preferences: &Preferences) -> Assists {
        let mut assists = preferences.assists_at(self.board.game.puzzle().values().len());
        assists.retain(|assist| matches!(assist, Assist::PackedNotes | Assist::CageTints | Assist::EqualNumbers));
        assists.insert(Assist::Workbench);
        assists
    }

    /// Whether the player is looking for the step.
    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Unaided | Stage::Place | Stage::Square)
    }

    pub fn has_more_to_read(&self) -> bool {
        self.board.reason.as_ref().is_some_and(Reason::has_more)
    }

    /// The stage that says more, or the same one once the reason is given.
    pub fn next_stage(&self) -> Stage {
        match self.stage {
            Stage::Idea => Stage::Method,
            Stage::Unaided => Stage::Place,
            Stage::Place => Stage::Square,
            Stage::Method | Stage::Square | Stage::Shown => Stage::Shown,
            Stage::Found => Stage::Found,
        }
    }

    pub fn enter(&mut self, stage: Stage, cx: &mut Context) {
        self.stage = stage;
        if matches!(stage, Stage::Shown | Stage::Found) {
            return self.explain(self.drill.step.clone(), cx);
        }
        if stage == Stage::Square {
            self.board.choose(asked_cell(&self.drill));
        }
        self.board.lit = self.scene();
        self.tell_task(cx);
    }

    pub fn tell_task(&mut self, cx: &mut Context) {
        self.board.say(Remark::lighting(self.task(), self.scene()), cx);
    }

    fn task(&self) -> Phrase {
        let Step { technique, pointer, .. } = self.drill.step.clone();
        let layout = self.board.game.puzzle().layout();
        let what = if strikes(&self.drill) { "strike" } else { "place" };
        match self.stage {
            Stage::Idea if self.explains_notes => phrase!("lesson-with-notes", idea = technique.idea(layout)),
            Stage::Idea | Stage::Shown | Stage::Found => technique.idea(layout),
            Stage::Method => phrase!("lesson-method", method = technique.method(layout), pointer = pointer),
            Stage::Unaided => phrase!("drill-unaided", what = what),
            Stage::Place => phrase!("drill-in-place", what = what, pointer = pointer),
            Stage::Square => {
                let square = layout.square_name(asked_cell(&self.drill));
                phrase!("drill-in-square", what = what, pointer = pointer, square = square)
            }
        }
    }

    /// Nothing is dimmed, since what the step changes may lie anywhere.
    fn scene(&self) -> HintScene {
        if matches!(self.stage, Stage::Idea | Stage::Unaided) {
            return HintScene::default();
        }
        let place = place_of(&self.board.game, &self.drill.step);
        let mut premises: Vec<Cell> = place.highlights.iter().map(|&(_, cell)| cell).collect();
        // With the most help, the numbers that the step reads are lit too.
        if self.stage != Stage::Place {
            premises.extend(&self.drill.step.premises);
        }
        // Blue would hide that a square is chosen.
        premises.retain(|cell| !self.board.selection.cells.contains(cell));
        premises.sort_unstable();
        premises.dedup();
        HintScene { premises, ..HintScene::default() }
    }

    fn explain(&mut self, step: Step, cx: &mut Context) {
        let hint = Hint::Step { step: Box::new(step), rests_on_notes: false };
        self.board.deselect();
        self.board.remark = None;
        self.board.reason = Some(Reason::in_lesson(&self.board.game, hint, self.stage == Stage::Found));
        self.board.draw_attention(cx);
    }

    pub fn update(&mut self, message: board::Message, cx: &mut Context) -> Outcome {
        use board::Message as Board;
        let assists = self.assists(&cx.store.settings.value.preferences);
        match message {
            Board::View(_) | Board::ShowRules => self.board.update(message, &assists, cx)?,
            _ if !self.is_asking() => {}
            Board::Number(_, value) => self.try_value(value, cx)?,
            Board::Typed(typed, _) => {
                self.typist = typed.typist;
                if let Some(value) = typed.value {
                    self.try_value(value, cx)?;
                }
            }
            Board::Hint(_) => self.enter(self.next_stage(), cx),
            Board::Select(_)
            | Board::SelectAll
            | Board::SelectWholeCages
            | Board::SetAdding(_)
            | Board::LookUpCage
            | Board::EnlargeTenthBox(_)
            | Board::Kept(_)
            | Board::Edit(Edit::Strike(_)) => {
                self.board.update(message, &assists, cx)?;
                self.board.lit = self.scene();
                if self.board.is_silent() && !self.board.has_working() {
                    self.board.remark = Some(Remark::lighting(self.task(), self.scene()));
                }
            }
            // The position stays as it was set.
            Board::SetMode(_) | Board::EndNumber | Board::Edit(_) | Board::Trial(_) => {}
        }
        Ok(())
    }

    fn try_value(&mut self, value: i32, cx: &mut Context) -> Outcome {
        let digit = digit_on_keypad(self.board.game.puzzle().values(), value)?;
        match self.board.selection.to_vec()[..] {
            [cell] => self.try_digit(cell, digit, cx),
            _ => self.board.say(Remark::lighting(phrase!("drill-one-square"), self.scene()), cx),
        }
        Ok(())
    }

    fn try_digit(&mut self, cell: Cell, digit: Digit, cx: &mut Context) {
        match judge(&self.drill, cell, digit).cloned() {
            Ok(step) => {
                self.stage = Stage::Found;
                cx.vibrate(Haptic::Success);
                self.explain(step, cx);
                self.board.cue_found(cell, cx);
            }
            Err(why) => {
                cx.vibrate(Haptic::Refusal);
                self.board.say(Remark::lighting(why, self.scene()).in_tone(Tone::Bad), cx);
                self.board.cue_refusal(cell, digit, None, cx);
            }
        }
    }
}
