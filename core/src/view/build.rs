//! Short ways to put worded things together.

use super::{Action, Block, Control, Emphasis, Fact, Intent, KeypadKey, Panel, Pictogram, Tone, Tool, TrayRow};
use crate::Language;
use crate::words::{Phrase, numeral, phrase};

pub(crate) trait Wording: Copy {
    fn language(self) -> Language;

    fn control(self, label: Phrase, action: impl Into<Action>) -> Control {
        Control::new(label.say(self.language()), action)
    }

    fn paragraph(self, text: Phrase, tone: Tone) -> Block {
        Block::Paragraph { text: text.say(self.language()), tone }
    }

    fn panel(self, heading: Phrase, blocks: Vec<Block>) -> Panel {
        Panel::new(Some(heading.say(self.language())), blocks)
    }

    /// A name or title, which is saved as it is typed. Near its limit, a note under it says so.
    fn name_field(self, label: Phrase, text: &str, longest: usize, intent: Intent) -> Vec<Block> {
        let (label, token) = (label.say(self.language()), intent.token());
        let mut blocks = vec![Block::TextField { label, text: text.to_owned(), button: None, token }];
        // A text that was cut after a space is one letter short.
        if text.chars().count() + 1 >= longest {
            blocks.push(self.paragraph(phrase!("name-limit", most = longest), Tone::Normal));
        }
        blocks
    }

    fn fact(self, label: Phrase, value: String) -> Fact {
        Fact { label: label.say(self.language()), value }
    }

    fn choice(self, label: Phrase, options: impl IntoIterator<Item = Control>) -> Block {
        Block::Choice { label: label.say(self.language()), options: options.into_iter().collect() }
    }

    fn entry(self, control: Control, detail: Phrase) -> Block {
        Block::Entry { control, detail: detail.say(self.language()), picture: None }
    }
}

impl Wording for Language {
    fn language(self) -> Language {
        self
    }
}

impl Control {
    pub(crate) fn new(label: String, action: impl Into<Action>) -> Self {
        let action = action.into();
        Self { label, pictogram: None, action, enabled: true, selected: false, emphasis: Emphasis::Plain, tool: None }
    }

    pub(crate) fn showing(self, pictogram: Pictogram) -> Self {
        Self { pictogram: Some(pictogram), ..self }
    }

    pub(crate) fn being(self, tool: Tool) -> Self {
        Self { tool: Some(tool), ..self }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn selected_if(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub(crate) fn destructive(self) -> Self {
        Self { emphasis: Emphasis::Destructive, ..self }
    }
}

impl KeypadKey {
    pub(crate) fn new(label: String, press: impl Into<Action>) -> Self {
        Self {
            spoken: label.clone(),
            label,
            press: press.into(),
            hold: None,
            dimmed: false,
            selected: false,
            left: None,
            style: None,
            in_selection: None,
        }
    }

    pub(crate) fn number(value: i8) -> Self {
        Self::new(numeral(value), Action::Press { value: value.into() })
    }
}

impl Panel {
    pub(crate) fn plain(blocks: Vec<Block>) -> Self {
        Self::new(None, blocks)
    }

    pub(crate) fn new(heading: Option<String>, blocks: Vec<Block>) -> Self {
        Self { heading, blocks, id: String::new(), block_ids: Vec::new() }
    }
}

impl TrayRow {
    pub(crate) fn new(control: Control, detail: String, picture: Option<String>) -> Self {
        Self { control, overline: String::new(), detail, picture, progress: None, week: Vec::new(), dismiss: None }
    }
}

impl From<TrayRow> for Block {
    fn from(row: TrayRow) -> Self {
        Self::Tray { row }
    }
}

impl Block {
    pub(crate) fn buttons(controls: impl IntoIterator<Item = Control>) -> Self {
        Self::Buttons { controls: controls.into_iter().collect() }
    }
}
