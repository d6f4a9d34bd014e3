//! The editor's key map.

use std::time::Duration;

use calcudoku_engine::puzzle::Takes;

use super::message::Message;
use super::state::{Editor, FIGURES};
use super::tool::Tool;
use crate::ui::board::{Letter, Select, Selecting};
use crate::view::{Keystroke, SquareChoice};

impl Editor {
    pub(super) fn key_map(&self, key: &Keystroke, now: Duration) -> Option<Message> {
        // A given is one cell, so there is nothing to add to.
        let picks_several = self.tool != Tool::Given;
        match *key {
            Keystroke::Arrow { arrow, command, shift } if picks_several => {
                Some(Message::Select(Select::of_arrow(self.camera.beside(arrow), command, shift)))
            }
            Keystroke::Arrow { arrow, .. } => {
                Some(Message::Select(Select::plain(self.camera.beside(arrow), Selecting::Focus)))
            }
            Keystroke::Delete => Some(Message::Backspace),
            Keystroke::Enter if self.typist.is_open(now) => Some(Message::EndNumber),
            Keystroke::Enter => self.leading_button().map(|(_, message)| message),
            Keystroke::Escape | Keystroke::ShiftedFigure { .. } => None,
            Keystroke::Typed { shift, .. } => match Letter::of(key)? {
                Letter::Command('z') => Some(if shift { Message::Redo } else { Message::Undo }),
                Letter::Command('y') => Some(Message::Redo),
                Letter::Command(' ') | Letter::Plain(' ') if picks_several => {
                    Some(Message::Select(Select::of_choice(self.camera.chosen?, SquareChoice::Toggle)))
                }
                Letter::Command(_) => None,
                Letter::Plain(letter) => self.keypad_key(letter, now).or_else(|| self.shortcut(letter)),
            },
        }
    }

    /// What the keypad's key with this figure or sign would do.
    fn keypad_key(&self, letter: char, now: Duration) -> Option<Message> {
        match self.tool.takes() {
            Takes::Nothing => (letter == '+').then_some(Message::Add),
            Takes::Values(_) => self.typist.press(letter, self.puzzle.values(), now).map(Message::Typed),
            Takes::Target if matches!(letter, '~' | '±') => Some(Message::Negate),
            Takes::Target if letter.is_ascii_digit() => Letter::Plain(letter).value_among(&FIGURES).map(Message::Press),
            Takes::Target => {
                let written = match letter {
                    '-' => '−',
                    '*' | 'x' => '×',
                    '/' | ':' => '÷',
                    other => other,
                };
                self.sign_keys().into_iter().find(|sign| sign.sign().starts_with(written)).map(Message::Sign)
            }
        }
    }

    fn shortcut(&self, letter: char) -> Option<Message> {
        Some(match letter {
            'u' => Message::Undo,
            'r' => Message::Redo,
            'j' => Message::Join(!self.joining),
            'g' => Message::Givens(self.tool != Tool::Given),
            'v' => Message::ShowPicture(!self.original.as_ref()?.is_in_front),
            'z' if self.camera.zooms() => Message::Zoom,
            'l' => Message::ShowTools,
            'e' => Message::ShowDetails,
            'p' => Message::Share,
            '?' => Message::ShowRules,
            _ => return None,
        })
    }
}
