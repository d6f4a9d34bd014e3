//! What the play screen puts around its board: the name, the clock, the menu and the pause.

use super::board::{self, Edit, HintMessage};
use super::state::{Message, PlayScreen};
use super::suggestions::question;
use crate::game::{Assist, Assists};
use crate::screens::common::names::{about_game, headline, players_game_name};
use crate::ui::{Route, Ui};
use crate::view::{Block, BoardScreenView, Control, Pictogram, Suggestion, Tone};
use crate::words::{Arg, Phrase, phrase};

impl PlayScreen {
    pub(super) fn board_screen(&self, ui: &Ui<'_, Message>) -> BoardScreenView {
        let assists = self.assists(ui.settings());
        let board_ui = ui.nested(Message::Board);
        let mut view = if self.paused {
            self.board.covered_view(&board_ui, &assists)
        } else {
            self.board.view(&board_ui, &assists)
        };
        view.title = players_game_name(ui.settings(), &self.label, self.game().puzzle(), ui.language);
        view.subtitle = ui.say(self.subtitle());
        view.menu.splice(..0, self.menu(ui, &assists));
        if self.game().is_solved() {
            view.sheet = self.result(ui);
            view.notice = None;
        } else if self.paused {
            let play_on = ui.button(phrase!("play-on"), Message::Pause(false));
            view.pause = Some(play_on.clone().showing(Pictogram::Play));
            view.sheet = vec![ui.paragraph(phrase!("paused"), Tone::Normal), Block::buttons([play_on.primary()])];
        } else {
            view.pause = Some(ui.button(phrase!("pause"), Message::Pause(true)).showing(Pictogram::Pause));
            view.suggestion = self.suggestions.shown().map(|assist| Suggestion {
                text: ui.say(question(assist)),
                accept: ui.button(phrase!("suggestion-accept"), Message::Accept(assist)).primary(),
                decline: ui.button(phrase!("suggestion-decline"), Message::Decline),
            });
        }
        view
    }

    pub fn subtitle(&self) -> Phrase {
        let puzzle = self.game().puzzle();
        let mut about = about_game(&self.label);
        if let Some(effort) = self.effort {
            about = phrase!("tray-effort", about = about, effort = effort);
        }
        if !puzzle.author().is_empty() {
            about = phrase!("tray-author", author = headline(puzzle.author()), level = about);
        }
        // Nothing on the board shows a chess move.
        let moves = puzzle.layout().apart();
        if !moves.is_empty() {
            about = phrase!("tray-moves", moves = Arg::or(moves.iter().map(|piece| piece.name())), about = about);
        }
        let stats = self.game().stats();
        phrase!("tray-counts", about = about, refusals = stats.refusals, hints = stats.hints)
    }

    fn menu(&self, ui: &Ui<'_, Message>, assists: &Assists) -> Vec<Control> {
        let label = &self.label;
        let mut menu = if self.is_in_play() { self.playing_menu(ui, assists) } else { Vec::new() };
        if self.game().is_solved() {
            if self.is_in_record {
                let name = ui.link(phrase!("name-or-favourite"), Route::Solved(label.id.clone()));
                menu.push(name.showing(Pictogram::Record));
            }
            let times = Route::Times(label.variant.clone(), label.size);
            menu.push(ui.link(phrase!("statistics"), times).showing(Pictogram::Statistics));
        } else {
            let name = if self.successor().is_some() { phrase!("new-tray") } else { phrase!("give-up") };
            menu.push(ui.button(name, Message::AskToGiveUp).showing(Pictogram::Play));
        }
        if label.variant.is_imported() {
            menu.push(ui.button(phrase!("draft-copy"), Message::CopyToEditor).showing(Pictogram::Cage));
        }
        if label.variant.mix().is_some()
            && let Some(request) = self.request()
        {
            menu.push(ui.link(phrase!("mix-about"), Route::Mix(request)).showing(Pictogram::Cage));
        }
        menu.push(ui.button(phrase!("share-or-print"), Message::Share).showing(Pictogram::Share));
        menu.push(ui.link(phrase!("settings"), Route::Settings).showing(Pictogram::Settings));
        menu
    }

    fn playing_menu(&self, ui: &Ui<'_, Message>, assists: &Assists) -> Vec<Control> {
        let game = self.game();
        let board_ui = ui.nested(Message::Board);
        let edit = |label, edit| board_ui.button(label, board::Message::Edit(edit));
        let ignore_notes = |label, ignores| {
            board_ui.button(label, board::Message::Hint(HintMessage::IgnoreNotes(ignores))).showing(Pictogram::Hint)
        };

        let mut menu = self.board.menu(&board_ui, assists);
        if assists.contains(&Assist::FillNotes) {
            menu.push(edit(phrase!("fill-notes"), Edit::FillNotes).showing(Pictogram::Notes));
        }
        if !game.puzzle().cages().is_empty() {
            let is_on = assists.contains(&Assist::Workbench);
            let label = if is_on { phrase!("hide-workbench") } else { phrase!("show-workbench") };
            menu.push(ui.button(label, Message::ShowWorkbench(!is_on)).showing(Pictogram::Workbench));
        }
        if game.ignores_notes() {
            menu.push(ignore_notes(phrase!("use-notes"), false));
        } else if game.squares().iter().any(|square| !square.notes.is_empty()) {
            menu.push(ignore_notes(phrase!("menu-ignore-notes"), true));
        }
        let clear = edit(phrase!("clear-the-tray"), Edit::Clear).showing(Pictogram::Erase);
        menu.push(clear.enabled_if(game.can_clear(assists)));
        menu
    }
}
