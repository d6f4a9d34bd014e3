//! One technique, on a position where it is the next step. In a lesson the player is shown where it is, and finds what
//! it gives; in a drill they find the place too.

use std::sync::Arc;

use calcudoku_engine::draw::{Drawing, HintScene};
use calcudoku_engine::logic::{self, Practice, Step, Technique};
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Op};
use serde::{Deserialize, Serialize};

use super::parts::{board_messages, entitle, mark_finished, next_lesson_button};
use crate::game::{Assist, Assists, Game, Hint, Square};
use crate::lesson::Lesson;
use crate::screens::play::board::{self, GameBoard, Number, Reason, Remark, place_of};
use crate::ui::board::{BoardInput, Camera, Letter, digit_on_keypad};
use crate::ui::{Completion, Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Action, Control, Haptic, Keystroke, Outcome, Screen, Tone};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// A lesson begins by saying what the technique is.
    Idea,
    /// The place is yet to be found.
    Search,
    /// The place is shown, and the player is asked what it gives.
    Task,
    Done,
}

pub struct Drill {
    board: GameBoard,
    step: Step,
    stage: Stage,
    is_lesson: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Board(board::Message),
    /// Shows where the step is, and asks what it gives.
    ShowPlace,
    Explain,
    AnotherPosition,
}

impl Drill {
    pub fn lesson(technique: Technique) -> Self {
        let mut drill = Self::new(technique.practice(), Stage::Idea);
        let mut idea = technique.idea();
        let values = drill.board.game.puzzle().values();
        if matches!(technique, Technique::HouseSum | Technique::RegionSum)
            && let Some(total) = Op::Add.apply(values)
        {
            idea =
                phrase!("lesson-total", idea = idea, total = total, first = values[0], last = values[values.len() - 1]);
        }
        drill.board.remark = Some(Remark::new(idea, Tone::Normal));
        drill
    }

    pub fn search(position: Practice) -> Self {
        let mut drill = Self::new(position, Stage::Search);
        let task = if drill.step.place.is_some() { phrase!("drill-find-place") } else { phrase!("drill-find-remove") };
        drill.board.remark = Some(Remark::new(task, Tone::Normal));
        drill
    }

    fn new(practice: Practice, stage: Stage) -> Self {
        let step = practice.step().expect("a practice position has a next step");
        let Practice { puzzle, answer, numbers, ruled_out } = practice;
        let candidates = logic::candidates(&puzzle, &numbers, &ruled_out);
        let is_lesson = stage == Stage::Idea;
        // A lesson shows notes where the step relies on them or strikes one out, unless that would give a number away.
        // In a drill that would give the place away, so all squares have them, unless the numbers alone will do.
        let needs_notes = step.place.is_none() || ruled_out.iter().any(|digits| !digits.is_empty());
        let has_notes = |cell: Cell| {
            let is_used = step.shown.iter().chain(&step.remove).any(|&(used, _)| used == cell);
            let is_relied_on = is_used && step.place.is_none_or(|(placed, _)| placed != cell);
            numbers[cell].is_none() && if is_lesson { is_relied_on } else { needs_notes }
        };
        let square = |cell: Cell| {
            let notes = if has_notes(cell) { candidates[cell] } else { Mask::EMPTY };
            Square { number: numbers[cell], notes, ruled_out: ruled_out[cell], ..Square::default() }
        };
        let squares = puzzle.layout().cells().map(square).collect();
        let game = Game::new(Arc::new(puzzle), answer).posed(squares);
        let board = GameBoard::new(game, |message| Completion::send(Message::Board(message)));
        Self { board, step, stage, is_lesson }
    }

    fn as_lesson(&self) -> Lesson {
        Lesson::Technique(self.step.technique)
    }

    /// None if the step does place this digit there, or does remove it.
    fn objection(&self, cell: Cell, digit: Digit) -> Option<Phrase> {
        let game = &self.board.game;
        let square = game.squares()[cell];
        let value = game.puzzle().layout().value(digit);
        let is_answer = game.answer()[cell] == digit;
        Some(match self.step.place {
            Some(place) if place == (cell, digit) => return None,
            None if removes(&self.step, cell, digit) => return None,
            _ if square.number.is_some() => phrase!("drill-filled"),
            Some(_) if is_answer => phrase!("drill-true-place", value = value),
            Some(_) => {
                let mut tried = game.numbers();
                tried[cell] = Some(digit);
                let why = logic::why_wrong(game.puzzle(), &tried, game.answer(), cell);
                why.unwrap_or_else(|| phrase!("drill-unproven", value = value))
            }
            None if !square.notes.has(digit) => phrase!("drill-no-such-note", value = value),
            None if is_answer => phrase!("drill-must-stay", value = value),
            None => phrase!("drill-true-removal", value = value),
        })
    }

    /// The technique may work in several places, and any of them will do.
    fn other_step(&self, cell: Cell, digit: Digit) -> Option<Step> {
        let game = &self.board.game;
        let ruled_out: Vec<Mask> = game.squares().iter().map(|square| square.ruled_out).collect();
        let mut steps = self.step.technique.steps(game.puzzle(), &game.numbers(), &ruled_out).into_iter();
        if self.step.place.is_some() {
            steps.find(|step| step.place == Some((cell, digit))).map(|step| Step { remove: Vec::new(), ..step })
        } else {
            steps.find(|step| step.place.is_none() && removes(step, cell, digit))
        }
    }

    fn judge(&mut self, digit: Digit, cx: &mut Context) {
        let cell = if self.stage == Stage::Task { Some(self.asked_cell()) } else { self.board.camera.chosen };
        let Some(cell) = cell else {
            return self.refuse(phrase!("choose-a-square"), cx);
        };
        if self.stage == Stage::Search
            && let Some(step) = self.other_step(cell, digit)
        {
            self.step = step;
        }
        if let Some(why) = self.objection(cell, digit) {
            self.refuse(why, cx);
            self.board.cue_refusal(cell, digit, None, cx);
            return;
        }
        cx.vibrate(Haptic::Success);
        self.explain(true, cx);
        self.board.cue_found(cell, cx);
    }

    fn refuse(&mut self, why: Phrase, cx: &mut Context) {
        cx.vibrate(Haptic::Refusal);
        if self.stage == Stage::Task {
            self.ask(Some(why), cx);
        } else {
            self.board.say(Remark::new(phrase!("drill-missed", why = why), Tone::Normal), cx);
        }
    }

    /// The square that is asked about, once the place is shown.
    fn asked_cell(&self) -> Cell {
        self.step.place.map_or_else(|| self.step.remove[0].0, |(cell, _)| cell)
    }

    /// `objection` is what was wrong with the last try.
    fn ask(&mut self, objection: Option<Phrase>, cx: &mut Context) {
        let cell = self.asked_cell();
        let pointer = self.step.pointer.clone();
        let square = self.board.game.puzzle().layout().square_name(cell);
        let task = match self.step.place {
            Some(_) => phrase!("drill-place", pointer = pointer, square = square),
            None => phrase!("drill-remove", pointer = pointer, square = square),
        };
        let text = objection.map_or(task, |why| phrase!("drill-missed", why = why));
        // A learner is also shown the numbers that the step reads.
        let mut scene = HintScene { targets: vec![cell], ..place_of(&self.board.game, &self.step) };
        scene.premises.extend(&self.step.premises);
        self.stage = Stage::Task;
        self.board.choose(cell);
        self.board.say(Remark::lighting(text, scene), cx);
    }

    /// `was_found` is whether the player found the step.
    fn explain(&mut self, was_found: bool, cx: &mut Context) {
        self.stage = Stage::Done;
        mark_finished(self.as_lesson(), cx);
        let hint = Hint::Step { step: Box::new(self.step.clone()), rests_on_notes: false };
        self.board.remark = None;
        self.board.reason = Some(Reason::in_lesson(&self.board.game, hint, was_found));
        self.board.draw_attention(cx);
    }

    fn update_board(&mut self, message: board::Message, cx: &mut Context) -> Outcome {
        use board::Message as Board;
        match message {
            Board::Select(select) => self.board.choose(select.cell),
            Board::Number(number, value) => match self.stage {
                Stage::Idea if number != Number::Note => self.ask(None, cx),
                Stage::Search | Stage::Task => {
                    self.judge(digit_on_keypad(self.board.game.puzzle().values(), value)?, cx);
                }
                Stage::Idea | Stage::Done => {}
            },
            Board::View(_) | Board::ShowRules => self.board.update(message, &Assists::new(), cx)?,
            // A drill has no tools, so nothing sends these.
            Board::SelectAll
            | Board::SelectWholeCages
            | Board::SetAdding(_)
            | Board::SetMode(_)
            | Board::LookUpCage
            | Board::EnlargeTenthBox(_)
            | Board::Typed(..)
            | Board::EndNumber
            | Board::Edit(_)
            | Board::Kept(_)
            | Board::Trial(_)
            | Board::Hint(_) => {}
        }
        Ok(())
    }

    fn has_more_to_read(&self) -> bool {
        self.board.reason.as_ref().is_some_and(Reason::has_more)
    }

    fn buttons(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        let practise = || ui.button(phrase!("practise-it"), Message::AnotherPosition);
        let done = Control::new(ui.say(phrase!("lesson-done")), Action::Back);
        match self.stage {
            Stage::Idea => vec![ui.button(phrase!("drill-try"), Message::ShowPlace).primary(), practise()],
            Stage::Search => vec![
                ui.button(phrase!("drill-where"), Message::ShowPlace).primary(),
                ui.link(phrase!("drill-idea"), Route::Lesson(self.as_lesson())),
            ],
            Stage::Task => vec![ui.button(phrase!("explain-and-apply"), Message::Explain)],
            Stage::Done if self.has_more_to_read() => Vec::new(),
            Stage::Done if self.is_lesson => {
                let next = next_lesson_button(ui, self.as_lesson());
                [Some(practise().primary()), next, Some(done)].into_iter().flatten().collect()
            }
            Stage::Done => vec![ui.button(phrase!("drill-another"), Message::AnotherPosition).primary(), done],
        }
    }
}

fn removes(step: &Step, cell: Cell, digit: Digit) -> bool {
    step.remove.iter().any(|&(other, digits)| other == cell && digits.has(digit))
}

impl Lifecycle for Drill {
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

impl ScreenModel for Drill {
    type Message = Message;
    const NAME: &str = "drill";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Board(message) => self.update_board(message, cx)?,
            Message::AnotherPosition => cx.go(Route::Drill(self.as_lesson())),
            // The second tap of a double tap.
            Message::ShowPlace | Message::Explain if self.stage == Stage::Done => {}
            Message::ShowPlace => self.ask(None, cx),
            Message::Explain => self.explain(false, cx),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, cx: &Context) -> Option<Message> {
        if let Some(value) = Letter::of(key).and_then(|letter| letter.value_among(self.board.game.puzzle().values())) {
            return Some(Message::Board(board::Message::Number(Number::Enter, value)));
        }
        match (key, self.stage) {
            (Keystroke::Enter, Stage::Idea | Stage::Search) => Some(Message::ShowPlace),
            (Keystroke::Enter, Stage::Done) if !self.has_more_to_read() => Some(Message::AnotherPosition),
            _ => {
                let message = self.board.key(key, &Assists::new(), cx.time.steady())?;
                let is_used =
                    matches!(message, board::Message::Select(_) | board::Message::View(_) | board::Message::ShowRules);
                is_used.then_some(Message::Board(message))
            }
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let mut assists = ui.settings().preferences.assists_at(self.board.game.puzzle().values().len());
        assists.retain(|assist| matches!(assist, Assist::PackedNotes | Assist::CageTints));
        let mut view = self.board.view(&ui.nested(Message::Board), &assists);
        entitle(ui, self.as_lesson(), &mut view);
        if !self.is_lesson {
            view.subtitle = ui.say(phrase!("drill"));
        }
        if let Some(notice) = &mut view.notice {
            notice.controls.extend(self.buttons(ui));
            notice.replaces_keys = matches!(self.stage, Stage::Idea | Stage::Done);
        }
        view.tools.clear();
        // A Samurai's map still works, but the Tenth Box is only looked at.
        if let Some(inset) = view.inset.as_mut().filter(|inset| inset.spots.is_empty()) {
            inset.control = None;
        }
        view.into_guided_screen()
    }
}
