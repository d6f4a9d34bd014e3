//! A hint's words, with lettered squares, coloured names and sums.
//!
//! Fluent yields only strings, so these pass through it as private-use characters. No player's text is part of a hint.

use super::{Arg, Language, Phrase, Style};

/// I and O would look like numbers.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
const SUM: char = '\u{e000}';
const END_OF_TINT: char = '\u{e001}';
const TINTS: [(Highlight, char); 4] = [
    (Highlight::Area, '\u{e002}'),
    (Highlight::Cage, '\u{e003}'),
    (Highlight::Other, '\u{e004}'),
    (Highlight::Changed, '\u{e005}'),
];
const FIRST_SQUARE: u32 = 0xe100;
const LAST_SQUARE: u32 = 0xf8ff;

/// What some words and their squares are to a hint. Where two meet on a square, the later one shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    Area,
    Cage,
    /// A second cage or house.
    Other,
    Changed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Words(String, Option<Highlight>),
    Square(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassageLine {
    pub is_sum: bool,
    pub spans: Vec<Span>,
}

/// The squares that a hint speaks of, in the order that it first does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareLetters(Vec<usize>);

pub(super) fn mark_sum(text: &str) -> String {
    format!("{SUM}{text}")
}

pub(super) fn mark_square(cell: usize) -> String {
    char::from_u32(FIRST_SQUARE + cell as u32).into_iter().collect()
}

pub(super) fn is_colour_mark(mark: char) -> bool {
    TINTS.iter().any(|tint| tint.1 == mark)
}

impl Highlight {
    pub(super) fn mark(self, text: &str) -> String {
        format!("{}{text}{END_OF_TINT}", TINTS[self as usize].1)
    }
}

impl PassageLine {
    fn read(marked: &str) -> Self {
        let (mut line, mut tint) = (Self::default(), None);
        for letter in marked.chars() {
            match (letter, line.spans.last_mut()) {
                (SUM, _) => line.is_sum = true,
                _ if letter == END_OF_TINT || is_colour_mark(letter) => {
                    tint = TINTS.iter().find(|tint| tint.1 == letter).map(|tint| tint.0);
                }
                _ if (FIRST_SQUARE..=LAST_SQUARE).contains(&letter.into()) => {
                    line.spans.push(Span::Square((u32::from(letter) - FIRST_SQUARE) as usize));
                }
                (_, Some(Span::Words(words, own))) if *own == tint => words.push(letter),
                _ => line.spans.push(Span::Words(letter.into(), tint)),
            }
        }
        line
    }
}

impl Phrase {
    pub fn lines(&self, language: Language) -> Vec<PassageLine> {
        self.write(language, Style::Marked).lines().map(PassageLine::read).collect()
    }

    /// The squares that it speaks of, each time that it does.
    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        let spans = self.lines(Language::English).into_iter().flat_map(|line| line.spans);
        spans.filter_map(|span| if let Span::Square(cell) = span { Some(cell) } else { None })
    }

    /// The squares that its coloured words stand for, in the order that they are painted.
    pub fn highlights(&self) -> Vec<(Highlight, usize)> {
        let (mut lit, mut unread): (Vec<_>, Vec<&Arg>) = (Vec::new(), self.args.iter().map(|arg| &arg.1).collect());
        while let Some(arg) = unread.pop() {
            match arg {
                Arg::Highlighted(tint, cells, _) => lit.extend(cells.iter().map(|&cell| (*tint, cell))),
                Arg::Phrase(phrase) => unread.extend(phrase.args.iter().map(|arg| &arg.1)),
                Arg::And(items) | Arg::Or(items) | Arg::Joined(items, _) => unread.extend(items),
                Arg::Sum(sum) => unread.push(sum),
                Arg::Number(_) | Arg::Text(_) | Arg::Square(..) => {}
            }
        }
        lit.sort_unstable();
        lit.dedup();
        lit
    }
}

impl SquareLetters {
    pub fn of<'p>(texts: impl IntoIterator<Item = &'p Phrase>) -> Self {
        let mut cells = Vec::new();
        for cell in texts.into_iter().flat_map(Phrase::squares) {
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
        Self(cells)
    }

    /// After Z come A2, B2 and so on.
    pub fn letter(&self, cell: usize) -> String {
        let at = self.0.iter().position(|&known| known == cell).unwrap_or(self.0.len());
        let letter = char::from(ALPHABET[at % ALPHABET.len()]);
        if at < ALPHABET.len() { letter.into() } else { format!("{letter}{}", at / ALPHABET.len() + 1) }
    }

    /// For those who do not see the tray: each letter is followed, the first time, by its square's `name`.
    pub fn spell_out(&self, text: &Phrase, language: Language, name: impl Fn(usize) -> String) -> String {
        let mut told = Vec::new();
        let mut spell = |span| match span {
            Span::Words(words, _) => words,
            Span::Square(cell) if told.contains(&cell) => self.letter(cell),
            Span::Square(cell) => {
                told.push(cell);
                format!("{} ({})", self.letter(cell), name(cell))
            }
        };
        let line = |line: PassageLine| line.spans.into_iter().map(&mut spell).collect::<String>();
        text.lines(language).into_iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
