//! The key map of a game's board. Help lists it for players.

use std::time::Duration;

use calcudoku_engine::draw::Colour;

use super::message::{Edit, HintMessage, KeptMessage, Message, TrialMessage, ViewChange};
use super::state::GameBoard;
use crate::game::{Assists, Mode};
use crate::ui::board::{Letter, Select, Selecting};
use crate::view::{Keystroke, SquareChoice};

impl GameBoard {
    pub fn key(&self, key: &Keystroke, assists: &Assists, now: Duration) -> Option<Message> {
        if *key == Keystroke::Enter && self.typist.is_open(now) {
            return Some(Message::EndNumber);
        }
        if let Some(message) = self.hint_key(key) {
            return Some(message);
        }
        match *key {
            Keystroke::Arrow { arrow, command, shift } => {
                Some(Message::Select(Select::of_arrow(self.shown_camera().beside(arrow), command, shift)))
            }
            Keystroke::Delete => Some(Message::Edit(Edit::Erase)),
            // Of several cells, only the one that the arrow keys move from stays selected.
            Keystroke::Escape if self.selection.is_several() => {
                Some(Message::Select(Select::plain(self.shown_camera().cursor(), Selecting::Focus)))
            }
            Keystroke::Enter | Keystroke::Escape => None,
            Keystroke::ShiftedFigure { figure } => {
                self.marking(char::from_digit(figure.try_into().ok()?, 10)?, Mode::Corner, now)
            }
            Keystroke::Typed { shift, .. } => match Letter::of(key)? {
                Letter::Command('z') => Some(Message::Edit(if shift { Edit::Redo } else { Edit::Undo })),
                Letter::Command('y') => Some(Message::Edit(Edit::Redo)),
                Letter::Command('a') if self.selects_several => Some(Message::SelectAll),
                Letter::Command(' ') | Letter::Plain(' ') => self.on_cursor(SquareChoice::Toggle),
                Letter::Command(figure @ '0'..='9') => self.marking(figure, Mode::Notes, now),
                Letter::Command(_) => None,
                Letter::Plain('k') if shift => self.on_cursor(SquareChoice::ToggleCage),
                Letter::Plain('k') => self.on_cursor(SquareChoice::Cage),
                Letter::Plain(letter) => self.figure(letter, now).or_else(|| self.shortcut(letter, assists)),
            },
        }
    }

    fn on_cursor(&self, choice: SquareChoice) -> Option<Message> {
        let camera = self.shown_camera();
        let cell = camera.chosen.filter(|&cell| cell == camera.cursor())?;
        self.square_choices().contains(&choice).then(|| Message::Select(Select::of_choice(cell, choice)))
    }

    /// What the keypad's key with this figure would do.
    fn figure(&self, letter: char, now: Duration) -> Option<Message> {
        if self.mode == Mode::Colour {
            let colour = Colour::from_number(letter.to_digit(10)? as i32)?;
            return Some(self.colour_message(colour));
        }
        self.typed(letter, self.written_as(), now)
    }

    /// A figure with a modifier makes a mark whatever the mode. A lesson has only its own keys.
    fn marking(&self, figure: char, written_as: Mode, now: Duration) -> Option<Message> {
        self.typed(figure, written_as, now).filter(|_| self.selects_several)
    }

    fn typed(&self, letter: char, written_as: Mode, now: Duration) -> Option<Message> {
        Some(Message::Typed(self.typist.press(letter, self.game.puzzle().values(), now)?, written_as))
    }

    fn shortcut(&self, letter: char, assists: &Assists) -> Option<Message> {
        let game = &self.game;
        Some(match letter {
            'n' => self.toggle_mode(Mode::Notes),
            'u' => Message::Edit(Edit::Undo),
            'r' => Message::Edit(Edit::Redo),
            'c' => Message::Edit(Edit::Check),
            'h' => Message::Hint(HintMessage::Find),
            'x' if self.selects_several => self.toggle_mode(Mode::Corner),
            'o' if self.selects_several => self.toggle_mode(Mode::Colour),
            's' if self.selects_several => Message::SetAdding(!self.selection.adding),
            'm' if self.selects_several => self.toggle_checkpoint(),
            'b' if game.has_checkpoint() => Message::Trial(TrialMessage::GoBack),
            'f' if self.lists_combinations(assists) && self.remaining_notes().is_some() => {
                Message::Edit(Edit::WriteNotes)
            }
            'l' if self.selects_several && self.selected_cage().is_some() => Message::LookUpCage,
            'a' if self.shown_reckoning(assists).is_some_and(|sums| self.worth_keeping(&sums).is_some()) => {
                Message::Kept(KeptMessage::KeepOffered)
            }
            'd' if self.selected_kept().is_some() => Message::Kept(KeptMessage::Remove),
            't' => self.next_grid_message().or_else(|| self.tenth_box_message())?,
            'z' if self.shown_camera().zooms() => Message::View(ViewChange::Zoom),
            '?' => Message::ShowRules,
            _ => return None,
        })
    }
}
