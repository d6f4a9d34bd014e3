//! The 3 by 3 magic square, which shows how few ways there are to make a total.

use calcudoku_engine::draw::Drawing;
use calcudoku_engine::puzzle::Cell;
use serde::{Deserialize, Serialize};

use super::magic_picture;
use super::parts::{entitle, mark_finished};
use crate::game::Mode;
use crate::lesson::Lesson;
use crate::ui::board::{BoardInput, Camera, Letter, digit_on_keypad, number_entries};
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Haptic, KeypadKey, Keystroke, Notice, Outcome, Screen, Tone};
use crate::words::{Phrase, phrase};

const VALUES: [i8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const CENTRE: Cell = 4;
const SIDES: [Cell; 4] = [1, 3, 5, 7];

/// There is one magic square, and its turns and reflections.
fn magic_squares() -> impl Iterator<Item = [i8; 9]> {
    let turn = |square: &[i8; 9]| Some([6, 3, 0, 7, 4, 1, 8, 5, 2].map(|cell| square[cell]));
    let mirrored = [[2, 7, 6, 9, 5, 1, 4, 3, 8], [6, 7, 2, 1, 5, 9, 8, 3, 4]];
    mirrored.into_iter().flat_map(move |square| std::iter::successors(Some(square), turn).take(4))
}

pub struct MagicSquare {
    camera: Camera,
    numbers: [Option<i8>; 9],
    missed: bool,
    /// Whether the player has read why the lesson starts here.
    has_begun: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Begin,
    #[serde(skip)]
    Choose(Cell),
    Press(i32),
    NextLesson,
}

impl MagicSquare {
    pub fn new() -> Self {
        let mut camera = Camera::new(magic_picture::fixed());
        camera.choose(CENTRE);
        Self { camera, numbers: [None; 9], missed: false, has_begun: false }
    }

    fn filled(&self) -> usize {
        self.numbers.iter().flatten().count()
    }

    fn is_done(&self) -> bool {
        self.filled() == 9
    }

    /// The button under the lesson's words, which Enter presses.
    fn onward(&self) -> Option<(Phrase, Message)> {
        if !self.has_begun {
            return Some((phrase!("magic-begin"), Message::Begin));
        }
        self.is_done().then(|| (phrase!("next-lesson"), Message::NextLesson))
    }

    fn label(&self, ui: &Ui<'_, Message>, cell: Cell, is_asked: bool) -> String {
        let content =
            self.numbers[cell].map_or(phrase!("spoken-empty"), |value| phrase!("spoken-number", value = value));
        let square = phrase!("square-name", row = cell / 3 + 1, column = cell % 3 + 1);
        let label = ui.say(phrase!("spoken-square", square = square, content = content));
        if is_asked { format!("{label} {}", ui.say(phrase!("spoken-hinted"))) } else { label }
    }

    /// What is asked now, and of which squares.
    fn task(&self) -> (Phrase, Vec<Cell>) {
        let one = self.numbers.iter().position(|&number| number == Some(1)).unwrap_or(CENTRE);
        let is_beside_one = |&cell: &Cell| (cell / 3).abs_diff(one / 3) + (cell % 3).abs_diff(one % 3) == 1;
        let empty = (0..9).filter(|&cell| self.numbers[cell].is_none());
        match self.filled() {
            0 if !self.has_begun => (phrase!("magic-why"), Vec::new()),
            0 => (phrase!("magic-centre"), vec![CENTRE]),
            1 => (phrase!("magic-one"), SIDES.to_vec()),
            2 => (phrase!("magic-nine"), vec![8 - one]),
            3 | 4 => (phrase!("magic-corners"), empty.filter(is_beside_one).collect()),
            9 => (phrase!("magic-done"), Vec::new()),
            _ => (phrase!("magic-rest"), empty.collect()),
        }
    }

    fn text(&self) -> Phrase {
        if self.missed { phrase!("lesson-missed", task = self.task().0) } else { self.task().0 }
    }

    fn try_number(&mut self, cell: Cell, value: i8, cx: &mut Context) {
        let mut numbers = self.numbers;
        numbers[cell] = Some(value);
        let agrees =
            |square: [i8; 9]| numbers.iter().zip(square).all(|(number, right)| number.is_none_or(|n| n == right));
        let as_asked = self.task().1.contains(&cell) && (self.filled() != 1 || value == 1);
        self.missed = !(as_asked && magic_squares().any(agrees));
        if self.missed {
            cx.vibrate(Haptic::Refusal);
            cx.cue = magic_picture::refusal(&numbers, cell);
        } else {
            self.numbers = numbers;
            self.camera.chosen = self.task().1.first().copied();
            cx.vibrate(Haptic::Tick);
            cx.cue = Some(magic_picture::placing(&numbers, cell));
        }
        if self.is_done() {
            mark_finished(Lesson::MagicSquare, cx);
        }
        cx.announce(&self.text());
    }
}

impl Lifecycle for MagicSquare {
    fn instance(&self, _: &Context) -> String {
        self.camera.picture.clone()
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
        if !self.has_begun {
            self.has_begun = true;
            cx.announce(&self.text());
        }
        match message {
            // Every other message has begun it too.
            Message::Begin => {}
            Message::Choose(cell) => self.camera.choose(cell),
            Message::Press(value) => {
                let value = VALUES[usize::from(digit_on_keypad(&VALUES, value)?)];
                if let Some(cell) = self.camera.chosen
                    && !self.is_done()
                {
                    self.try_number(cell, value, cx);
                }
            }
            Message::NextLesson => cx.go(Route::Lesson(Lesson::FirstGame)),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, _: &Context) -> Option<Message> {
        match *key {
            Keystroke::Arrow { arrow, .. } => Some(Message::Choose(self.camera.beside(arrow))),
            Keystroke::Enter => self.onward().map(|(_, message)| message),
            Keystroke::Typed { .. } => Letter::of(key)?.value_among(&VALUES).map(Message::Press),
            Keystroke::Delete | Keystroke::Escape | Keystroke::ShiftedFigure { .. } => None,
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let (_, asked) = self.task();
        let layers = magic_picture::layers(&self.numbers, self.camera.chosen, &asked);
        let labels = (0..9).map(|cell| self.label(ui, cell, asked.contains(&cell))).collect();
        let mut view = ui.bare_board(self.camera.board(layers, labels));
        entitle(ui, Lesson::MagicSquare, &mut view);
        view.board.entries = number_entries(&VALUES, Mode::Number, ui.language);

        let button = self.onward().map(|(label, message)| ui.button(label, message).primary());
        let tone = if self.missed { Tone::Bad } else { Tone::Normal };
        let replaces_keys = button.is_some();
        let notice = Notice::new(ui.say(self.text()), tone, button.into_iter().collect());
        view.notice = Some(Notice { replaces_keys, ..notice });

        let key = |value: i8| KeypadKey {
            dimmed: self.numbers.contains(&Some(value)),
            ..ui.number_key(value, Message::Press(value.into()))
        };
        view.keys = VALUES.map(key).into();
        view.into_guided_screen()
    }
}
