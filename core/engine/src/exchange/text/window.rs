//! Pasted text as the reader of each form sees it: the line at hand, and as many more as it asks for.

mod lines;
mod pieces;

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use pieces::Pieces;
pub use pieces::{Content, Piece};

use super::ExchangeError;
use crate::puzzle::{Description, Puzzle};

/// So often may a word be broken, and so long may it grow by being joined up.
const MOST_BREAKS: usize = 100;
const LONGEST_JOINED: usize = 20_000;

/// A file's bytes as UTF-8 with no byte-order mark, whether it was saved so or as UTF-16 with one.
///
/// Bytes that are neither pass through, so that whoever reads them can say where they are.
pub fn decode(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// A byte of a line. Lines count from the one at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    pub at: usize,
}

impl Spot {
    /// In the line at hand.
    pub fn at(at: usize) -> Self {
        Self { line: 0, at }
    }

    pub fn start_of(line: usize) -> Self {
        Self { line, at: 0 }
    }
}

/// A puzzle, or what was meant to be one.
pub struct Found {
    pub puzzle: Result<Puzzle, ExchangeError>,
    /// Where the search goes on.
    pub end: Spot,
}

impl Found {
    pub fn new(description: Result<Description, ExchangeError>, end: Spot) -> Self {
        Self { puzzle: description.and_then(|description| Ok(Puzzle::new(&description)?)), end }
    }
}

pub struct Text<'a> {
    pieces: Pieces<'a>,
    /// The first is the one at hand.
    ahead: VecDeque<Piece>,
}

impl<'a> Text<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self { pieces: Pieces::new(Box::new(input)), ahead: VecDeque::new() }
    }

    pub fn piece(&mut self, index: usize) -> Option<&Piece> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.pieces.next()?);
        }
        self.ahead.get(index)
    }

    /// Whether the piece at hand can be had without waiting for input.
    pub fn has_arrived(&self) -> bool {
        !self.ahead.is_empty() || self.pieces.has_more_at_hand()
    }

    /// None at the end of the text, and at JSON. Its only white space is the plain space.
    pub fn line(&mut self, index: usize) -> Option<Rc<str>> {
        if let Content::Prose(line) = &self.piece(index)?.content { Some(line.clone()) } else { None }
    }

    /// Leaves behind so many of the pieces that have been looked at.
    pub fn pass(&mut self, pieces: usize) {
        self.ahead.drain(..pieces);
    }

    /// Where a word that is broken at the end of this line would go on. Double spacing puts a blank line between.
    pub fn continuation(&mut self, line: usize) -> Option<Spot> {
        for line in line + 1..=line + 2 {
            if let Some(at) = self.line(line)?.find(|letter| letter != ' ') {
                return Some(Spot { line, at });
            }
        }
        None
    }

    /// Reads a word that may have been broken by spaces or line ends, and may be followed by other words: one more
    /// part is joined on until `read` takes it. On failure, the error and the end are those of the first part.
    pub fn unbroken<T>(
        &mut self,
        start: Spot,
        mut belongs: impl FnMut(char) -> bool,
        read: impl Fn(&str) -> Result<T, ExchangeError>,
    ) -> (Result<T, ExchangeError>, Spot) {
        let mut word = String::new();
        let first_end = self.take(start, &mut belongs, &mut word);
        let (first, mut end) = (read(&word), first_end);
        for _ in 0..if first.is_ok() { 0 } else { MOST_BREAKS } {
            let Some(next) = self.after_break(end).filter(|_| word.len() < LONGEST_JOINED) else { break };
            end = self.take(next, &mut belongs, &mut word);
            if let Ok(whole) = read(&word) {
                return (Ok(whole), end);
            }
        }
        (first, first_end)
    }

    fn take(&mut self, from: Spot, belongs: impl FnMut(char) -> bool, word: &mut String) -> Spot {
        let line = self.line(from.line).unwrap_or_default();
        let part = run(&line[from.at..], belongs);
        word.push_str(part);
        Spot { at: from.at + part.len(), ..from }
    }

    /// None unless white space follows, and then something other than the next item of a list.
    fn after_break(&mut self, end: Spot) -> Option<Spot> {
        let next = match self.line(end.line)?[end.at..].find(|letter| letter != ' ') {
            Some(0) => return None,
            Some(spaces) => return Some(Spot { at: end.at + spaces, ..end }),
            None => self.continuation(end.line)?,
        };
        (!starts_item(&self.line(next.line)?[next.at..])).then_some(next)
    }
}

/// Whether a line starts with its number in a list, or with a game ID's size. Either could pass for the last digits
/// of a puzzle that is cut short.
fn starts_item(line: &str) -> bool {
    let digits = run(line, |letter| letter.is_ascii_digit()).len();
    let is_size = || line[digits..].strip_prefix(':').is_some_and(|rest| rest.starts_with(is_letter_or_gap));
    let is_number = || [" ", ". ", ")", ","].iter().any(|mark| line.trim_end()[digits..].starts_with(mark));
    (1..=3).contains(&digits) && (is_size() || is_number())
}

fn is_letter_or_gap(letter: char) -> bool {
    letter.is_ascii_alphabetic() || "_ ".contains(letter)
}

/// The start of a text, as far as its letters belong.
pub fn run(text: &str, mut belongs: impl FnMut(char) -> bool) -> &str {
    &text[..text.find(|letter| !belongs(letter)).unwrap_or(text.len())]
}

/// Keyboards capitalise a first letter, and forums turn `:d` into `:D`.
pub fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Whether no letter or digit comes just before this place.
pub fn starts_word(line: &str, at: usize) -> bool {
    !line[..at].ends_with(|letter: char| letter.is_ascii_alphanumeric())
}
