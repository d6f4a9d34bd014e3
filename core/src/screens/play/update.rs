//! What the play screen does with each message.

use super::board::{self, Edit};
use super::state::{Message, PlayScreen};
use super::suggestions::{Before, Occasion};
use crate::game::Assist;
use crate::screens::common::likeness::likeness;
use crate::screens::common::start;
use crate::screens::help::Rules;
use crate::screens::settings::Switch;
use crate::screens::share::SharePage;
use crate::store::{EditorDraft, When};
use crate::ui::{Context, Route, ScreenModel, Ui};
use crate::view::{Effect, Keystroke, Outcome, Screen};

impl ScreenModel for PlayScreen {
    type Message = Message;
    const NAME: &str = "play";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        // A terminal goes straight to the board, and leaves the card unread.
        let introduction = self.introduction.take();
        match message {
            Message::Begin => {
                if let Some(card) = introduction {
                    card.remember(&mut cx.store.settings.value);
                }
            }
            Message::Board(board::Message::ShowRules) => {
                self.update_board(board::Message::EndNumber, cx)?;
                cx.show(Rules { puzzle: self.game().puzzle().clone(), is_inferred: self.label.inferred });
            }
            Message::Board(_) if self.paused => {}
            Message::Board(message) => self.update_board(message, cx)?,
            Message::Pause(paused) => self.pause(paused, cx)?,
            Message::ShowWorkbench(on) => {
                let settings = &mut cx.store.settings.value;
                let when = settings.preferences.workbench().switched(on, self.game().puzzle().values().len());
                Switch::Workbench.set(when, settings);
            }
            Message::Accept(assist) => self.accept(assist, cx)?,
            Message::Decline => self.suggestions.close(),
            Message::AskToGiveUp => start::ask_to_give_up(self.label.id.clone(), self.successor(), cx),
            Message::NextGame => cx.go(self.request().map_or(Route::Open, Route::Start)),
            Message::Share => cx.show(SharePage::new(self.to_shared(cx))),
            Message::ShareResult => self.share_result(cx),
            Message::CopyToEditor => cx.go(Route::EditCopy(Box::new(EditorDraft::copy_of(self.game().puzzle())))),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, cx: &Context) -> Option<Message> {
        if self.introduction.is_some() {
            return (*key == Keystroke::Enter).then_some(Message::Begin);
        }
        self.key_map(key, cx)
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        match &self.introduction {
            Some(introduction) => introduction.page(ui, Message::Begin),
            None => self.board_screen(ui).into_screen(),
        }
    }
}

impl PlayScreen {
    /// Passes a message to the board, and learns from what it does there.
    fn update_board(&mut self, message: board::Message, cx: &mut Context) -> Outcome {
        let occasion = Occasion::of(&message);
        let before = Before::of(self.game());
        let pointed = self.board.pointed_technique();
        let was_solved = self.game().is_solved();

        self.trail = None;
        self.board.update(message, &self.assists(&cx.store.settings.value), cx)?;

        // The result is shown only after the finale, which a screen reader need not wait for.
        if self.game().is_solved() && !was_solved {
            cx.effects.push(Effect::Announce { text: self.result_sentences(cx.language) });
        }

        if let Some(technique) = pointed
            && self.game().stats().hints > before.stats.hints
        {
            let settings = &mut cx.store.settings.value;
            let count = settings.hinted.entry(technique.id().to_owned()).or_default();
            *count = count.saturating_add(1);
            settings.learning.hinted_on.insert(technique.id().to_owned(), likeness(&self.label, self.game().puzzle()));
        }
        self.suggest(occasion, &before, cx);
        Ok(())
    }

    fn pause(&mut self, paused: bool, cx: &mut Context) -> Outcome {
        self.update_board(board::Message::EndNumber, cx)?;
        self.paused = paused && !self.game().is_solved();
        if !paused {
            self.suggest(Occasion::Unpaused, &Before::of(self.game()), cx);
        }
        Ok(())
    }

    /// Offers an assist, if this is its moment and the player has not met it.
    fn suggest(&mut self, occasion: Occasion, before: &Before, cx: &mut Context) {
        let called_for = self.suggestions.watch(&self.board, occasion, before);
        // The very first game is left in peace.
        if cx.store.results.summary().groups().next().is_none() || self.game().is_solved() {
            return;
        }
        let settings = &mut cx.store.settings.value;
        let on = self.assists(settings);
        let new = called_for.into_iter().find(|assist| !on.contains(assist) && !settings.offered.contains(assist));
        if let Some(assist) = new
            && let Some(question) = self.suggestions.offer(assist)
        {
            settings.offered.insert(assist);
            cx.announce(&question);
        }
    }

    /// Turns an assist on, and has it do at once what it was offered for.
    fn accept(&mut self, assist: Assist, cx: &mut Context) -> Outcome {
        self.suggestions.close();
        Switch::of(assist).set(When::Always, &mut cx.store.settings.value);
        let edit = match assist {
            Assist::FillNotes => Edit::FillNotes,
            Assist::TidyNotes | Assist::Finish => Edit::CatchUp,
            _ => return Ok(()),
        };
        self.update(Message::Board(board::Message::Edit(edit)), cx)
    }
}
