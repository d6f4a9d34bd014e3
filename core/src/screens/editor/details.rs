//! The page over the editor for a draft's words, values, houses and other rules.

use calcudoku_engine::generator::parse_values;
use calcudoku_engine::puzzle::{ChessMove, ClueKind, Diagonal};
use serde::{Deserialize, Serialize};

use super::draft::DraftRule;
use super::message as editor;
use super::tool::Tool;
use crate::screens::common::names::{PASSAGE_LETTERS, tidy_name, tidy_passage};
use crate::store::{EditorDraft, LONGEST_TITLE};
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, Control, Fault, Outcome, Panel, Screen};
use crate::words::{Phrase, phrase};

/// It changes a copy of the draft, and sends each change to the editor beneath.
pub struct Details(pub EditorDraft);

#[derive(Serialize, Deserialize)]
pub enum Message {
    SetTitle(String),
    SetAuthor(String),
    SetRules(String),
    SetMessageText(String),
    SetValues(String),
    Set(DraftRule, bool),
}

impl Lifecycle for Details {}

impl ScreenModel for Details {
    type Message = Message;
    const NAME: &str = "editor-details";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        let Self(draft) = self;
        let change = match message {
            Message::SetTitle(text) => {
                draft.puzzle.title = tidy_name(&text, LONGEST_TITLE);
                editor::Message::ChangeWords
            }
            Message::SetAuthor(text) => {
                draft.puzzle.author = tidy_name(&text, LONGEST_TITLE);
                editor::Message::ChangeWords
            }
            Message::SetRules(text) => {
                draft.puzzle.rules = tidy_passage(&text);
                editor::Message::ChangeWords
            }
            Message::SetMessageText(text) => {
                draft.puzzle.message = tidy_passage(&text);
                editor::Message::ChangeWords
            }
            Message::SetValues(text) => {
                let values = parse_values(&text).map_err(|error| error.phrase());
                match values.and_then(|values| draft.with_values(&values)) {
                    Ok(changed) => *draft = changed,
                    Err(cause) => {
                        cx.tell_failure(cause.clone());
                        return Err(Fault::malformed(cause));
                    }
                }
                editor::Message::ChangeRules
            }
            Message::Set(rule, on) => {
                let changed = draft.with(rule, on);
                changed.to_puzzle().map_err(|error| Fault::malformed(error.phrase()))?;
                *draft = changed;
                editor::Message::ChangeRules
            }
        };
        cx.send(change(Box::new(draft.clone())));
        Ok(())
    }

    fn with_text(field: Message, text: String) -> Option<Message> {
        match field {
            Message::SetTitle(_) => Some(Message::SetTitle(text)),
            Message::SetAuthor(_) => Some(Message::SetAuthor(text)),
            Message::SetRules(_) => Some(Message::SetRules(text)),
            Message::SetMessageText(_) => Some(Message::SetMessageText(text)),
            Message::SetValues(_) => Some(Message::SetValues(text)),
            Message::Set(..) => None,
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let switch = |label, rule| Block::switch(self.control(ui, label, rule, !self.0.has(rule)));
        let capital = |name| phrase!("editor-capital", name = name);
        let houses = vec![
            self.boxes(ui),
            switch(capital(phrase!("house-diagonal-down")), DraftRule::Diagonal(Diagonal::Down)),
            switch(capital(phrase!("house-diagonal-up")), DraftRule::Diagonal(Diagonal::Up)),
            switch(capital(phrase!("house-tenth-box")), DraftRule::TenthBox),
        ];
        let apart =
            [ChessMove::Knight, ChessMove::King].map(|piece| switch(capital(piece.name()), DraftRule::Apart(piece)));
        let cages = vec![
            switch(phrase!("draft-cage-repeats"), DraftRule::CageRepeats),
            switch(phrase!("draft-hide-signs"), DraftRule::HideSigns),
        ];
        let marks = ClueKind::ALL.iter().copied().filter(|kind| kind.absence().is_some());
        let marks = marks.map(|kind| switch(Tool::Clue(kind).name(), DraftRule::AllShown(kind)));
        let values = self.0.puzzle.values.iter().copied();
        let values = ui.values_field(phrase!("draft-values"), values, Message::SetValues(String::new()));
        let panels = vec![
            Panel::plain(self.words(ui)),
            Panel::plain(vec![values]),
            ui.panel(phrase!("draft-houses"), houses),
            ui.panel(phrase!("draft-apart"), apart.into()),
            ui.panel(phrase!("draft-cages"), cages).in_second_column(),
            ui.panel(phrase!("draft-all-shown"), marks.collect()).in_second_column(),
        ];
        ui.page(phrase!("draft-details"), panels)
    }
}

impl Details {
    fn words(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let puzzle = &self.0.puzzle;
        let name = |label, text, message: fn(String) -> Message| {
            ui.name_field(label, text, LONGEST_TITLE, message(String::new()))
        };
        let passage = |label, text, message: fn(String) -> Message| {
            ui.passage_field(label, text, PASSAGE_LETTERS, message(String::new()))
        };
        let blocks = [
            name(phrase!("draft-title"), &puzzle.title, Message::SetTitle),
            name(phrase!("draft-author"), &puzzle.author, Message::SetAuthor),
            passage(phrase!("draft-rules"), &puzzle.rules, Message::SetRules),
            vec![ui.quiet(phrase!("draft-rules-detail"))],
            passage(phrase!("draft-message"), &puzzle.message, Message::SetMessageText),
        ];
        blocks.concat()
    }

    /// What would make no puzzle, such as a Tenth Box without boxes, cannot be chosen.
    fn control(&self, ui: &Ui<'_, Message>, label: Phrase, rule: DraftRule, on: bool) -> Control {
        let Self(draft) = self;
        let is_possible = draft.with(rule, on).to_puzzle().is_ok();
        ui.button(label, Message::Set(rule, on)).selected_if(draft.has(rule)).enabled_if(is_possible)
    }

    fn boxes(&self, ui: &Ui<'_, Message>) -> Block {
        let width = self.0.puzzle.values.len();
        let mut options = vec![self.control(ui, phrase!("draft-no-boxes"), DraftRule::Boxes(None), true)];
        for rows in (2..width).filter(|&rows| width.is_multiple_of(rows)) {
            let label = phrase!("draft-box-shape", rows = rows, columns = width / rows);
            options.push(self.control(ui, label, DraftRule::Boxes(Some([rows, width / rows])), true));
        }
        ui.choice(phrase!("draft-boxes"), options)
    }
}
