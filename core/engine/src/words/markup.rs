//! Carries a hint's squares, highlights, sums and combinations through Fluent, which yields only strings.
//!
//! They are written as private-use characters. No player's text is part of a hint, so nothing else looks like them.

const SUM: char = '\u{e000}';
const END_OF_HIGHLIGHT: char = '\u{e001}';
const LIVE_COMBINATION: char = '\u{e007}';
const STRUCK_COMBINATION: char = '\u{e008}';
const END_OF_COMBINATION: char = '\u{e009}';
/// A square is this character plus its cell.
const FIRST_SQUARE: char = '\u{e100}';
const LAST_SQUARE: char = '\u{f8ff}';

/// The part that some squares play in a hint, which gives them and their words one look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    /// The houses that the hint looks at. They are not dimmed.
    Area,
    /// It is filled with blue.
    Cage,
    /// A second cage or house, which has a thin outline.
    Other,
    /// Numbers that the hint reads, which are circled.
    Number,
    /// The squares that the hint changes, which have a blue dot.
    Changed,
}

impl Highlight {
    const ALL: [Self; 5] = [Self::Area, Self::Cage, Self::Other, Self::Number, Self::Changed];

    fn start(self) -> char {
        match self {
            Self::Area => '\u{e002}',
            Self::Cage => '\u{e003}',
            Self::Other => '\u{e004}',
            Self::Changed => '\u{e005}',
            Self::Number => '\u{e006}',
        }
    }

    fn started_by(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|highlight| highlight.start() == letter)
    }
}

/// A stretch of a line that is shown in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Words(String, Option<Highlight>),
    /// A cell, which is shown as its letter.
    Square(usize),
    /// It is drawn as a chip. Those of one line stand together, and the words after them are their remark.
    Combination {
        text: String,
        is_struck: bool,
    },
}

/// One line of a hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassageLine {
    pub is_sum: bool,
    pub spans: Vec<Span>,
}

pub(super) fn sum(text: &str) -> String {
    format!("{SUM}{text}")
}

pub(super) fn square(cell: usize) -> String {
    char::from_u32(FIRST_SQUARE as u32 + cell as u32).into_iter().collect()
}

pub(super) fn highlighted(highlight: Highlight, text: &str) -> String {
    format!("{}{text}{END_OF_HIGHLIGHT}", highlight.start())
}

pub(super) fn combination(text: &str, is_struck: bool) -> String {
    let start = if is_struck { STRUCK_COMBINATION } else { LIVE_COMBINATION };
    format!("{start}{text}{END_OF_COMBINATION}")
}

pub(super) fn starts_highlight(letter: char) -> bool {
    Highlight::started_by(letter).is_some()
}

impl PassageLine {
    pub(super) fn parse(markup: &str) -> Self {
        let mut line = Self::default();
        let mut highlight = None;
        let mut letters = markup.chars();
        while let Some(letter) = letters.next() {
            match letter {
                LIVE_COMBINATION | STRUCK_COMBINATION => {
                    let text = letters.by_ref().take_while(|&next| next != END_OF_COMBINATION).collect();
                    line.spans.push(Span::Combination { text, is_struck: letter == STRUCK_COMBINATION });
                }
                SUM => line.is_sum = true,
                END_OF_HIGHLIGHT => highlight = None,
                FIRST_SQUARE..=LAST_SQUARE => line.spans.push(Span::Square(letter as usize - FIRST_SQUARE as usize)),
                _ if starts_highlight(letter) => highlight = Highlight::started_by(letter),
                _ => line.push_letter(letter, highlight),
            }
        }
        line
    }

    fn push_letter(&mut self, letter: char, highlight: Option<Highlight>) {
        match self.spans.last_mut() {
            Some(Span::Words(words, last)) if *last == highlight => words.push(letter),
            _ => self.spans.push(Span::Words(letter.into(), highlight)),
        }
    }
}
