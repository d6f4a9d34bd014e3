//! A hint's words, with lettered squares, coloured names and sums.
//!
//! Fluent yields only strings, so these pass through it as private-use characters. No player's text is part of a hint.

use super::{Arg, Language, Phrase, Style};

/// I and O would look like numbers.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
const SUM: char = '\u{e000}';
const END_OF_TINT: char = '\u{e001}';
const TINTS: [(Tint, char); 4] =
    [(Tint::Area, '\u{e002}'), (Tint::Cage, '\u{e003}'), (Tint::Other, '\u{e004}'), (Tint::Changed, '\u{e005}')];
const FIRST_SQUARE: u32 = 0xe100;
const LAST_SQUARE: u32 = 0xf8ff;

/// What some words and their squares are to a hint. Where two meet on a square, the later one shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tint {
    Area,
    Cage,
    /// A second cage or house.
    Other,
    Changed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Words(String, Option<Tint>),
    Square(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub is_sum: bool,
    pub pieces: Vec<Piece>,
}

/// The squares that a hint speaks of, in the order that it first does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters(Vec<usize>);

pub(super) fn mark_sum(text: &str) -> String {
    format!("{SUM}{text}")
}

pub(super) fn mark_square(cell: usize) -> String {
    char::from_u32(FIRST_SQUARE + cell as u32).into_iter().collect()
}

pub(super) fn is_colour_mark(mark: char) -> bool {
    TINTS.iter().any(|tint| tint.1 == mark)
}

impl Tint {
    pub(super) fn mark(self, text: &str) -> String {
        format!("{}{text}{END_OF_TINT}", TINTS[self as usize].1)
    }
}

impl Line {
    fn read(marked: &str) -> Self {
        let (mut line, mut tint) = (Self::default(), None);
        for letter in marked.chars() {
            match (letter, line.pieces.last_mut()) {
                (SUM, _) => line.is_sum = true,
                _ if letter == END_OF_TINT || is_colour_mark(letter) => {
                    tint = TINTS.iter().find(|tint| tint.1 == letter).map(|tint| tint.0);
                }
                _ if (FIRST_SQUARE..=LAST_SQUARE).contains(&letter.into()) => {
                    line.pieces.push(Piece::Square((u32::from(letter) - FIRST_SQUARE) as usize));
                }
                (_, Some(Piece::Words(words, own))) if *own == tint => words.push(letter),
                _ => line.pieces.push(Piece::Words(letter.into(), tint)),
            }
        }
        line
    }
}

impl Phrase {
    pub fn lines(&self, language: Language) -> Vec<Line> {
        self.write(language, Style::Marked).lines().map(Line::read).collect()
    }

    /// The squares that it speaks of, each time that it does.
    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        let pieces = self.lines(Language::English).into_iter().flat_map(|line| line.pieces);
        pieces.filter_map(|piece| if let Piece::Square(cell) = piece { Some(cell) } else { None })
    }

    /// The squares that its coloured words stand for, in the order that they are painted.
    pub fn lit(&self) -> Vec<(Tint, usize)> {
        let (mut lit, mut unread): (Vec<_>, Vec<&Arg>) = (Vec::new(), self.args.iter().map(|arg| &arg.1).collect());
        while let Some(arg) = unread.pop() {
            match arg {
                Arg::Lit(tint, cells, _) => lit.extend(cells.iter().map(|&cell| (*tint, cell))),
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

impl Letters {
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
        let mut spell = |piece| match piece {
            Piece::Words(words, _) => words,
            Piece::Square(cell) if told.contains(&cell) => self.letter(cell),
            Piece::Square(cell) => {
                told.push(cell);
                format!("{} ({})", self.letter(cell), name(cell))
            }
        };
        let line = |line: Line| line.pieces.into_iter().map(&mut spell).collect::<String>();
        text.lines(language).into_iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
