//! Builds a view: words in the player's language, and buttons that can send only their own screen's messages.
#![expect(clippy::needless_pass_by_value, reason = "every phrase here is built for the one call")]

use calcudoku_engine::Language;
use calcudoku_engine::print::Paper;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::background::DailyPuzzles;
use super::context::Context;
use super::panel::balance;
use super::route::Route;
use crate::store::{Settings, Store};
use crate::view::{Action, Block, Control, Fact, PageView, Panel, RowView, Screen, Tone};
use crate::words::{Phrase, numeral, phrase};

/// All that a view may look at besides its screen. `M` is the screen's message type.
pub struct Ui<'a, M> {
    pub store: &'a Store,
    pub language: Language,
    pub today: Date,
    pub utc_offset: Offset,
    pub paper: Paper,
    pub daily_puzzles: &'a DailyPuzzles,
    to_action: Box<dyn Fn(M) -> Action + 'a>,
}

impl<'a, M> Ui<'a, M> {
    pub fn new(cx: &'a Context, to_action: impl Fn(M) -> Action + 'a) -> Self {
        Self {
            store: &cx.store,
            language: cx.language,
            today: cx.today(),
            utc_offset: cx.utc_offset,
            paper: cx.paper(),
            daily_puzzles: &cx.daily_puzzles,
            to_action: Box::new(to_action),
        }
    }

    /// For a part of the screen that has messages of its own, which `wrap` makes the screen's.
    pub fn nested<'b, Part: 'b>(&'b self, wrap: fn(Part) -> M) -> Ui<'b, Part> {
        let Self { store, language, today, utc_offset, paper, daily_puzzles, .. } = *self;
        let to_action = Box::new(move |message| self.action(wrap(message)));
        Ui { store, language, today, utc_offset, paper, daily_puzzles, to_action }
    }

    pub fn settings(&self) -> &'a Settings {
        &self.store.settings.value
    }

    pub fn say(&self, text: Phrase) -> String {
        text.say(self.language)
    }

    pub fn action(&self, message: M) -> Action {
        (self.to_action)(message)
    }

    pub fn button(&self, label: Phrase, message: M) -> Control {
        Control::new(self.say(label), self.action(message))
    }

    pub fn link(&self, label: Phrase, route: Route) -> Control {
        Control::new(self.say(label), route.into())
    }

    /// A row that opens another screen.
    pub fn row(&self, control: Control, detail: Phrase) -> Block {
        RowView::link(control, self.say(detail), None).into()
    }

    pub fn paragraph(&self, text: Phrase, tone: Tone) -> Block {
        Block::Paragraph { text: self.say(text), tone }
    }

    pub fn quiet(&self, text: Phrase) -> Block {
        self.paragraph(text, Tone::Quiet)
    }

    pub fn fact(&self, label: Phrase, value: String) -> Fact {
        Fact { label: self.say(label), value }
    }

    pub fn choice(&self, label: Phrase, options: impl IntoIterator<Item = Control>) -> Block {
        Block::Choice { label: self.say(label), options: options.into_iter().collect() }
    }

    pub fn dropdown(&self, label: Phrase, options: impl IntoIterator<Item = Control>) -> Block {
        Block::Dropdown { label: self.say(label), options: options.into_iter().collect() }
    }

    /// The token of a text field. The screen's `with_text` fills `message` in.
    pub fn field_token(&self, message: M) -> String {
        let Action::Choose { token } = self.action(message) else { unreachable!("a message is sent as a token") };
        token
    }

    /// A name or title, which is saved as it is typed. Near its limit, a note under it says so.
    pub fn name_field(&self, label: Phrase, text: &str, longest: usize, message: M) -> Vec<Block> {
        self.saved_field(label, text, longest, message, false)
    }

    /// The same for a text of several lines.
    pub fn passage_field(&self, label: Phrase, text: &str, longest: usize, message: M) -> Vec<Block> {
        self.saved_field(label, text, longest, message, true)
    }

    /// The numbers that a grid holds, which are sent with a button.
    pub fn values_field(&self, label: Phrase, values: impl IntoIterator<Item = i64>, message: M) -> Block {
        Block::TextField {
            label: self.say(label),
            text: values.into_iter().map(numeral).collect::<Vec<_>>().join(", "),
            button: Some(self.say(phrase!("mix-use-values"))),
            multiline: false,
            token: self.field_token(message),
        }
    }

    fn saved_field(&self, label: Phrase, text: &str, longest: usize, message: M, multiline: bool) -> Vec<Block> {
        let token = self.field_token(message);
        let mut blocks =
            vec![Block::TextField { label: self.say(label), text: text.to_owned(), button: None, multiline, token }];
        // A text that was cut after a space is one letter short.
        if text.chars().count() + 1 >= longest {
            blocks.push(self.paragraph(phrase!("name-limit", most = longest), Tone::Normal));
        }
        blocks
    }

    pub fn panel(&self, heading: Phrase, blocks: Vec<Block>) -> Panel {
        Panel::new(Some(self.say(heading)), blocks)
    }

    /// A heading over one paragraph.
    pub fn prose(&self, heading: Phrase, text: Phrase) -> Panel {
        self.panel(heading, vec![self.paragraph(text, Tone::Normal)])
    }

    pub fn page(&self, title: Phrase, panels: Vec<Panel>) -> Screen {
        Screen::Page { page: PageView::new(self.say(title), panels) }
    }

    /// A page whose cards fill two columns evenly, where there is room.
    pub fn long_page(&self, title: Phrase, mut panels: Vec<Panel>) -> Screen {
        balance(&mut panels);
        self.page(title, panels)
    }
}
