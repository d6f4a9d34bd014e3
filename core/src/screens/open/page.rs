//! Open a puzzle: a box to type in, Paste, and a file picker.

use serde::{Deserialize, Serialize};

use super::incoming::open_bytes;
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, Control, Effect, Outcome, Panel, Screen};
use crate::words::phrase;

pub struct Open;

#[derive(Serialize, Deserialize)]
pub enum Message {
    OpenText(String),
    Paste,
    PickFile,
}

impl Lifecycle for Open {}

impl ScreenModel for Open {
    type Message = Message;
    const NAME: &str = "open";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::OpenText(text) => open_bytes(text.into_bytes(), cx),
            Message::Paste => cx.effects.push(Effect::Paste),
            Message::PickFile => cx.effects.push(Effect::PickFile),
        }
        Ok(())
    }

    fn with_text(field: Message, text: String) -> Option<Message> {
        matches!(field, Message::OpenText(_)).then_some(Message::OpenText(text))
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let field = Block::TextField {
            label: ui.say(phrase!("open-placeholder")),
            text: String::new(),
            button: Some(ui.say(phrase!("open"))),
            multiline: true,
            token: ui.field_token(Message::OpenText(String::new())),
        };
        let sources = [
            Control { is_paste: true, ..ui.button(phrase!("paste"), Message::Paste) },
            ui.button(phrase!("choose-a-file"), Message::PickFile),
        ];
        let blocks = vec![field, Block::buttons(sources), ui.quiet(phrase!("open-formats"))];
        ui.page(phrase!("open-a-puzzle"), vec![Panel::plain(blocks)])
    }
}
