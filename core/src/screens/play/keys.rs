//! The play screen's own keys. The rest are the board's.

use super::board;
use super::state::{Message, PlayScreen};
use crate::game::Assist;
use crate::ui::Context;
use crate::ui::board::Letter;
use crate::view::Keystroke;

impl PlayScreen {
    pub(super) fn key_map(&self, key: &Keystroke, cx: &Context) -> Option<Message> {
        let letter = Letter::of(key);
        if self.paused {
            return match (key, letter) {
                (Keystroke::Enter, _) | (_, Some(Letter::Plain('p'))) => Some(Message::Pause(false)),
                (_, Some(Letter::Plain('?'))) => Some(Message::Board(board::Message::ShowRules)),
                _ => None,
            };
        }
        let assists = self.assists(&cx.store.settings.value);
        let is_solved = self.game().is_solved();
        let suggested = self.suggestions.shown().filter(|_| !is_solved);
        match (key, letter) {
            (Keystroke::Enter, _) if is_solved => Some(Message::NextGame),
            (Keystroke::Escape, _) if is_solved => None,
            (Keystroke::Escape, _) if suggested.is_some() && !self.board.can_close_notice() => Some(Message::Decline),
            (_, Some(Letter::Plain('y'))) => suggested.map(Message::Accept),
            (_, Some(Letter::Plain('p'))) if !is_solved => Some(Message::Pause(true)),
            (_, Some(Letter::Plain('w'))) if !is_solved && !self.game().puzzle().cages().is_empty() => {
                Some(Message::ShowWorkbench(!assists.contains(&Assist::Workbench)))
            }
            _ => self.board.key(key, &assists, cx.time.steady()).map(Message::Board),
        }
    }
}
