//! What the card under a board says: a notice, a suggestion, or the result.

use calcudoku_engine::draw::Ink;

use super::control::{Control, Pictogram, Tone};
use super::page::WeekView;

/// A refusal, a hint or a lesson's words.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Notice {
    /// A heading. It may be empty.
    pub title: String,
    /// A few words to tap, beside the title.
    pub link: Option<Control>,
    /// They scroll where room is short.
    pub lines: Vec<NoticeLine>,
    /// They follow the other lines, and stay in sight while those scroll.
    pub conclusion: Vec<NoticeLine>,
    /// A pale button under the words.
    pub offer: Option<Control>,
    /// While there are any, they hide the lines, the conclusion and the offer, which stay scrolled as they were.
    pub look_up: Vec<NoticeLine>,
    /// The title, lines and conclusion as plain text. When it changes, the lines scroll back to the first.
    pub spoken: String,
    /// Up to three buttons, for the layout's frame of buttons.
    pub controls: Vec<Control>,
    /// Pictograms before the buttons, or beside the words if there are no buttons. One with no pictogram is a cross.
    pub icons: Vec<Control>,
    /// It takes the place of the panel and the keys together.
    pub replaces_keys: bool,
}

/// A paragraph of a notice, or a row of a reason's working. Its three parts run on, and wrap.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct NoticeLine {
    /// Whether it is a sum, which is drawn larger than sentences.
    pub large: bool,
    /// They follow each other with nothing between.
    pub runs: Vec<TextRun>,
    /// They follow the runs. A line with any is a row.
    pub chips: Vec<NoticeChip>,
    /// What is said of the chips, after them.
    pub remark: Vec<TextRun>,
    /// What a screen reader says in its place. It names the squares that a hint only letters.
    pub spoken: String,
}

/// A combination in a row of working.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct NoticeChip {
    /// Such as "1 5" or "5 − 3".
    pub label: String,
    /// It is ruled out, and is drawn quiet and struck through.
    pub struck: bool,
}

/// Some text of one style.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TextRun {
    /// With any spaces around it.
    pub text: String,
    /// Its colour.
    pub ink: Ink,
    /// Behind it: the colour of the squares that it names.
    pub fill: Option<Ink>,
    /// Whether it is bold.
    pub bold: bool,
    /// Whether it is a square's letter, which is drawn on a disc of the fill, as on the board.
    pub is_letter: bool,
}

/// Something on offer: an assist that would help just now, or the next level.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Suggestion {
    /// One short sentence.
    pub text: String,
    /// Takes it up.
    pub accept: Control,
    /// Drawn as a cross.
    pub decline: Option<Control>,
}

/// What is said of a solved game, from top to bottom.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ResultView {
    /// Such as "4:07", drawn large.
    pub time: String,
    /// What a screen reader says in its place.
    pub spoken_time: String,
    /// A new best, or a run of dailies.
    pub badges: Vec<Badge>,
    /// The hints and refusals, and any other remarks.
    pub lines: Vec<String>,
    /// For a daily: its week, under those lines.
    pub week: Option<WeekView>,
    /// Names tomorrow's daily, under the week. It may be empty.
    pub tomorrow: String,
    /// The next level, or the next lesson.
    pub suggestion: Option<Suggestion>,
    /// Pictograms before the buttons.
    pub icons: Vec<Control>,
    /// For the layout's frame of buttons.
    pub controls: Vec<Control>,
}

/// A few words of praise on a yellow pill.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Badge {
    /// Before the words.
    pub pictogram: Pictogram,
    /// Such as "A new best, by 0:21".
    pub text: String,
}

impl Notice {
    /// Plain sentences in one colour.
    pub(crate) fn new(text: String, tone: Tone, controls: Vec<Control>) -> Self {
        Self {
            title: String::new(),
            link: None,
            lines: vec![NoticeLine::plain(text.clone(), tone)],
            conclusion: Vec::new(),
            offer: None,
            look_up: Vec::new(),
            spoken: text,
            controls,
            icons: Vec::new(),
            replaces_keys: false,
        }
    }
}

impl NoticeLine {
    pub(crate) fn plain(text: String, tone: Tone) -> Self {
        Self { runs: vec![TextRun::plain(text.clone(), tone.ink())], spoken: text, ..Self::default() }
    }
}

impl TextRun {
    pub(crate) fn plain(text: String, ink: Ink) -> Self {
        Self { text, ink, fill: None, bold: false, is_letter: false }
    }
}
