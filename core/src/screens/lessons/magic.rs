//! The 3 by 3 magic square, which shows how few ways there are to make a total.

use calcudoku_engine::draw::Drawing;
use calcudoku_engine::puzzle::Cell;
use serde::{Deserialize, Serialize};

use super::magic_picture;
use super::magic_rules::{Numbers, TRIOS, Task, objection};
use super::parts::{entitle, first, mark_finished};
use crate::course::Lesson;
use crate::game::Mode;
use crate::ui::board::{BoardInput, Camera, Letter, digit_on_keypad, number_entries};
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Haptic, KeypadKey, Keystroke, Notice, Outcome, Screen, Tone};
use crate::words::{Arg, Phrase, phrase};

const VALUES: [i8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

pub struct MagicSquare {
    camera: Camera,
    numbers: Numbers,
    /// What was wrong with the last try.
    objection: Option<Phrase>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    #[serde(skip)]
    Choose(Cell),
    Press(i32),
    ToCages,
}

impl MagicSquare {
    pub fn new(numbers: Numbers) -> Self {
        let mut camera = Camera::new(magic_picture::fixed());
        camera.chosen = Task::in_position(&numbers).asked.first().copied();
        Self { camera, numbers, objection: None }
    }

    fn is_done(&self) -> bool {
        self.numbers.iter().all(Option::is_some)
    }

    fn label(&self, ui: &Ui<'_, Message>, cell: Cell, is_lit: bool) -> String {
        let content =
            self.numbers[cell].map_or(phrase!("spoken-empty"), |value| phrase!("spoken-number", value = value));
        let square = phrase!("square-name", row = cell / 3 + 1, column = cell % 3 + 1);
        let label = ui.say(phrase!("spoken-square", square = square, content = content));
        if is_lit { format!("{label} {}", ui.say(phrase!("spoken-hinted"))) } else { label }
    }

    fn text(&self) -> Phrase {
        self.objection.clone().unwrap_or_else(|| Task::in_position(&self.numbers).text)
    }

    fn try_number(&mut self, cell: Cell, value: i8, cx: &mut Context) {
        let mut numbers = self.numbers;
        numbers[cell] = Some(value);
        self.objection = objection(&self.numbers, cell, value);
        if self.objection.is_some() {
            cx.vibrate(Haptic::Refusal);
            cx.cue = magic_picture::refusal(&numbers, cell);
        } else {
            self.numbers = numbers;
            self.camera.chosen = Task::in_position(&numbers).asked.first().copied();
            cx.vibrate(Haptic::Tick);
            cx.cue = Some(magic_picture::placing(&numbers, cell));
        }
        if self.is_done() {
            mark_finished(Lesson::MagicSquare, cx);
        }
        cx.announce(&self.text());
    }

    fn notice(&self, ui: &Ui<'_, Message>, task: &Task) -> Notice {
        let onward = if self.is_done() {
            ui.button(phrase!("magic-to-cages"), Message::ToCages).primary()
        } else {
            ui.button(phrase!("magic-skip"), Message::ToCages)
        };
        let tone = if self.objection.is_some() { Tone::Bad } else { Tone::Normal };
        let mut notice = Notice::new(ui.say(self.text()), tone, vec![onward]);
        notice.replaces_keys = self.is_done();
        // The trios are only drawn, so a screen reader is told those that matter.
        if task.about.is_some() || self.numbers == [None; 9] {
            let trios = TRIOS.iter().filter(|trio| task.about.is_none_or(|value| trio.contains(&value)));
            let trios = Arg::joined(trios.map(|&trio| Arg::joined(trio, " + ")), ", ");
            notice.lines[0].spoken = ui.say(phrase!("magic-spoken-trios", text = self.text(), trios = trios));
        }
        notice
    }
}

impl Lifecycle for MagicSquare {
    fn instance(&self, _: &Context) -> String {
        self.camera.picture.clone()
    }

    fn sync(&mut self, _: bool, cx: &mut Context) {
        let saved = &mut cx.store.lessons.value;
        saved.magic_square = if self.is_done() { [None; 9] } else { self.numbers };
        saved.open = Some(first(if self.is_done() { Lesson::FirstGame } else { Lesson::MagicSquare }));
    }

    fn close(&mut self, cx: &mut Context) {
        cx.store.lessons.value.open = None;
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) -> Outcome {
        for message in input.one_at_a_time(&self.camera, &VALUES, Message::Choose, Message::Press)? {
            self.update(message, cx)?;
        }
        Ok(())
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(&mut self.camera)
    }

    fn drawing(&self, picture: &str) -> Option<Drawing> {
        self.camera.drawing_named(picture)
    }
}

impl ScreenModel for MagicSquare {
    type Message = Message;
    const NAME: &str = "magic-square";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Choose(cell) => {
                self.camera.choose(cell);
                self.objection = None;
            }
            Message::Press(value) => {
                let value = VALUES[usize::from(digit_on_keypad(&VALUES, value)?)];
                if let Some(cell) = self.camera.chosen
                    && !self.is_done()
                {
                    self.try_number(cell, value, cx);
                }
            }
            Message::ToCages => cx.go(Route::Lesson(first(Lesson::FirstGame))),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, _: &Context) -> Option<Message> {
        match *key {
            Keystroke::Arrow { arrow, .. } => Some(Message::Choose(self.camera.beside(arrow))),
            Keystroke::Enter => self.is_done().then_some(Message::ToCages),
            Keystroke::Typed { .. } => match Letter::of(key)? {
                Letter::Plain('s') => Some(Message::ToCages),
                letter => letter.value_among(&VALUES).map(Message::Press),
            },
            Keystroke::Delete | Keystroke::Escape | Keystroke::ShiftedFigure { .. } => None,
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let task = Task::in_position(&self.numbers);
        let mut layers = magic_picture::layers(&self.numbers, self.camera.chosen, &task.lit);
        layers.marks.extend(magic_picture::trios(&self.numbers, task.about));
        let labels = (0..9).map(|cell| self.label(ui, cell, task.lit.contains(&cell))).collect();
        let mut view = ui.bare_board(self.camera.board(layers, labels));
        entitle(ui, Lesson::MagicSquare, &mut view);
        view.board.entries = number_entries(&VALUES, Mode::Number, ui.language);
        view.notice = Some(self.notice(ui, &task));
        let key = |value: i8| KeypadKey {
            dimmed: self.numbers.contains(&Some(value)),
            ..ui.number_key(value, Message::Press(value.into()))
        };
        view.keys = VALUES.map(key).into();
        view.into_guided_screen()
    }
}
