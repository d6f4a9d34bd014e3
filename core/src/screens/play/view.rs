//! What the play screen puts around its board: the name, the clock, the pause and what is on offer.

use super::state::{Message, PlayScreen};
use super::suggestions::question;
use crate::screens::common::names::{about_game_at, game_name, headline, level_name};
use crate::ui::Ui;
use crate::view::{BoardScreenView, Notice, Pictogram, Suggestion, Tone};
use crate::words::{Phrase, phrase};

impl PlayScreen {
    pub(super) fn board_screen(&self, ui: &Ui<'_, Message>) -> BoardScreenView {
        let puzzle = self.game().puzzle();
        let assists = self.assists(ui.settings());
        let board_ui = ui.nested(Message::Board);
        let mut view = if self.paused {
            self.board.covered_view(&board_ui, &assists)
        } else {
            self.board.view(&board_ui, &assists)
        };
        view.title = game_name(ui.settings(), &self.label.variant, puzzle, ui.language);
        view.subtitle = ui.say(self.subtitle());
        view.menu.splice(..0, self.menu(ui, &assists));
        if self.game().is_solved() {
            view.result = Some(self.result(ui));
            view.notice = None;
        } else if self.paused {
            let play_on = ui.button(phrase!("play-on"), Message::Pause(false));
            view.pause = Some(play_on.clone().showing(Pictogram::Resume));
            view.notice = Some(Notice {
                title: ui.say(phrase!("paused-title")),
                spoken: ui.say(phrase!("paused")),
                replaces_keys: true,
                ..Notice::new(ui.say(phrase!("paused-advice")), Tone::Quiet, vec![play_on.primary()])
            });
        } else {
            view.pause = Some(ui.button(phrase!("pause"), Message::Pause(true)).showing(Pictogram::Pause));
            // It waits while anything else is being said.
            let suggested = self.suggestions.shown().filter(|_| view.notice.is_none());
            view.suggestion = suggested.map(|assist| Suggestion {
                text: ui.say(question(assist)),
                accept: ui.button(phrase!("suggestion-accept"), Message::Accept(assist)),
                decline: Some(ui.button(phrase!("suggestion-decline"), Message::Decline)),
            });
        }
        view
    }

    /// The level, with the setter and how hard it is within the level, where they are known.
    pub fn subtitle(&self) -> Phrase {
        let author = self.game().puzzle().author();
        let mut level = level_name(self.label.level);
        if let Some(standing) = self.standing {
            level = phrase!("tray-standing", level = level, standing = standing.name());
        }
        let mut about = about_game_at(&self.label, level);
        if !author.is_empty() {
            about = phrase!("tray-author", author = headline(author), level = about);
        }
        about
    }
}
