//! The notices that other people's code asks for. They stay in English, as their licences require them word for word.

use serde::{Deserialize, Serialize};

use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, Control, Outcome, Panel, RowView, Screen, Tone};
use crate::words::phrase;

#[derive(Debug)]
pub enum Notices {
    List,
    /// By its place in the list.
    Licence(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Read(usize),
}

impl Lifecycle for Notices {
    fn instance(&self, _: &Context) -> String {
        format!("{self:?}")
    }
}

impl ScreenModel for Notices {
    type Message = Message;
    const NAME: &str = "notices";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match (message, self) {
            (Message::Read(index), Self::List) => cx.show(Self::Licence(index)),
            // The second tap of a double tap.
            (Message::Read(_), Self::Licence(_)) => {}
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        if let Self::Licence(index) = *self
            && let Some((name, text)) = licences().nth(index)
        {
            let blocks = paragraphs(text).map(|text| Block::Paragraph { text, tone: Tone::Quiet }).collect();
            return ui.page(phrase!("notices"), vec![Panel::new(Some(name.to_owned()), blocks)]);
        }
        let mut rows = Vec::new();
        for (index, (name, text)) in licences().enumerate() {
            let read = Control::new(name.to_owned(), ui.action(Message::Read(index)));
            rows.push(RowView::link(read, paragraphs(text).next().unwrap_or_default(), None).into());
        }
        ui.page(phrase!("notices"), vec![Panel::plain(rows)])
    }
}

/// Each licence's name, and its users and text.
fn licences() -> impl Iterator<Item = (&'static str, &'static str)> {
    let sections = include_str!("../../../notices/third-party.txt").split("\n---\n").map(str::trim);
    sections.map(|section| section.split_once('\n').unwrap_or((section, "")))
}

/// Each as one line, since lines that were broken for a terminal would be broken twice on a phone.
fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    let unwrapped = text.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
    unwrapped.filter(|paragraph| !paragraph.is_empty())
}
