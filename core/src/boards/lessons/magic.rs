//! The 3 by 3 magic square, which shows how few ways there are to make a total.

use calcudoku_engine::puzzle::{Cell, Puzzle};

use super::{Lesson, magic_picture};
use crate::Language;
use crate::boards::{BoardScreen, Camera, Context, bare_view, digit_on_keypad, number_entries};
use crate::game::Assists;
use crate::view::{Effect, Fault, Gesture, Haptic, KeypadKey, Notice, Tone, TrayView, Wording};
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

pub(super) struct MagicSquare {
    camera: Camera,
    numbers: [Option<i8>; 9],
    missed: bool,
    /// Whether the player has read why the lesson starts here.
    has_begun: bool,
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

    fn try_number(&mut self, cell: Cell, value: i8, context: &mut Context<'_>) {
        let mut numbers = self.numbers;
        numbers[cell] = Some(value);
        let agrees =
            |square: [i8; 9]| numbers.iter().zip(square).all(|(number, right)| number.is_none_or(|n| n == right));
        let as_asked = self.task().1.contains(&cell) && (self.filled() != 1 || value == 1);
        self.missed = !(as_asked && magic_squares().any(agrees));
        if self.missed {
            context.vibrate(Haptic::Refusal);
        } else {
            self.numbers = numbers;
            self.camera.chosen = self.task().1.first().copied();
            context.vibrate(Haptic::Tick);
        }
        if self.filled() == 9 {
            context.effects.push(Effect::Celebrate { squares: self.camera.frames(0..9), solved: true });
        }
        context.announce(&self.text());
    }
}

impl BoardScreen for MagicSquare {
    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        None
    }

    fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        if !std::mem::replace(&mut self.has_begun, true) {
            context.announce(&self.text());
        }
        match gesture {
            Gesture::Tap(cell) | Gesture::Focus(cell) => self.camera.choose(cell),
            Gesture::Press(value) | Gesture::Type(value) => {
                let value = VALUES[usize::from(digit_on_keypad(&VALUES, value)?)];
                if let Some(cell) = self.camera.chosen.filter(|_| self.filled() < 9) {
                    self.try_number(cell, value, context);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&mut self, words: Language, _: &Assists) -> TrayView {
        let asked = self.task().1;
        let label = |cell: Cell| {
            let content =
                self.numbers[cell].map_or(phrase!("spoken-empty"), |value| phrase!("spoken-number", value = value));
            let square = phrase!("square-name", row = cell / 3 + 1, column = cell % 3 + 1);
            let label = phrase!("spoken-square", square = square, content = content).say(words);
            if asked.contains(&cell) { format!("{label} {}", phrase!("spoken-hinted").say(words)) } else { label }
        };
        let layers = magic_picture::layers(&self.numbers, self.camera.chosen, &asked);
        let mut view = bare_view(self.camera.board(layers, (0..9).map(label).collect()), words);
        Lesson::MagicSquare.entitle(&mut view, words);
        view.board.entries = number_entries(&VALUES, false, words);
        let begin = (!self.has_begun).then(|| (phrase!("magic-begin"), Gesture::Next.into()));
        let onward = begin.or(Lesson::MagicSquare.onward().filter(|_| self.filled() == 9));
        let controls = onward.into_iter().map(|(label, action)| words.control(label, action).primary()).collect();
        view.notice =
            Some(Notice::new(self.text().say(words), if self.missed { Tone::Bad } else { Tone::Normal }, controls));
        view.keys = VALUES
            .map(|value| KeypadKey { dimmed: self.numbers.contains(&Some(value)), ..KeypadKey::number(value) })
            .into();
        view
    }

    fn finished_lesson(&self) -> Option<&'static str> {
        (self.filled() == 9).then_some(Lesson::MagicSquare.id())
    }
}
