//! The current line of a text, and as many more as a reader asks for.

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;

use super::matched::Cursor;
use super::segments::{Segment, SegmentContent, Segments};
use super::words::prefix_while;
use crate::exchange::error::ExchangeError;

/// A wrapped word is joined up over at most this many breaks.
const MOST_BREAKS: usize = 100;
/// Once a word is this long, nothing more is joined on.
const LONGEST_JOINED: usize = 20_000;

pub struct TextWindow<'a> {
    segments: Segments<'a>,
    /// The segments that have been read and not yet left behind. The first is the current one.
    ahead: VecDeque<Segment>,
}

impl<'a> TextWindow<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self { segments: Segments::new(Box::new(input)), ahead: VecDeque::new() }
    }

    pub fn segment(&mut self, index: usize) -> Option<&Segment> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.segments.next()?);
        }
        self.ahead.get(index)
    }

    /// Whether the current segment can be had without waiting for input.
    pub fn is_ready(&self) -> bool {
        !self.ahead.is_empty() || self.segments.is_ready()
    }

    /// None at the end of the text, and at JSON. A line's only white space is the plain space.
    pub fn line(&mut self, index: usize) -> Option<Rc<str>> {
        match &self.segment(index)?.content {
            SegmentContent::Prose(line) => Some(line.clone()),
            SegmentContent::Json(_) | SegmentContent::Bad(_) => None,
        }
    }

    /// Leaves behind this many of the segments that have been looked at.
    pub fn advance(&mut self, segments: usize) {
        self.ahead.drain(..segments);
    }

    /// Where a word that is broken at the end of this line would go on. Double spacing puts a blank line between.
    pub fn continuation(&mut self, line: usize) -> Option<Cursor> {
        for line in line + 1..=line + 2 {
            if let Some(at) = self.line(line)?.find(|letter| letter != ' ') {
                return Some(Cursor { line, at });
            }
        }
        None
    }

    /// Reads a word that may have been broken by spaces or line ends, and may be followed by other words: one more
    /// part is joined on until `read` takes it. On failure, the error and the end are those of the first part.
    pub fn read_wrapped<T>(
        &mut self,
        start: Cursor,
        mut belongs: impl FnMut(char) -> bool,
        read: impl Fn(&str) -> Result<T, ExchangeError>,
    ) -> (Result<T, ExchangeError>, Cursor) {
        let mut word = String::new();
        let first_end = self.append_part(start, &mut belongs, &mut word);
        let first_error = match read(&word) {
            Ok(whole) => return (Ok(whole), first_end),
            Err(error) => error,
        };
        let mut end = first_end;
        for _ in 0..MOST_BREAKS {
            let Some(next) = self.after_break(end).filter(|_| word.len() < LONGEST_JOINED) else { break };
            end = self.append_part(next, &mut belongs, &mut word);
            if let Ok(whole) = read(&word) {
                return (Ok(whole), end);
            }
        }
        (Err(first_error), first_end)
    }

    /// Appends the letters from `start` on that belong to the word, and says where they end.
    fn append_part(&mut self, start: Cursor, belongs: impl FnMut(char) -> bool, word: &mut String) -> Cursor {
        let line = self.line(start.line).unwrap_or_default();
        let part = prefix_while(&line[start.at..], belongs);
        word.push_str(part);
        Cursor { at: start.at + part.len(), ..start }
    }

    /// None unless white space follows, and then something other than the next item of a list.
    fn after_break(&mut self, end: Cursor) -> Option<Cursor> {
        let next = match self.line(end.line)?[end.at..].find(|letter| letter != ' ') {
            Some(0) => return None,
            Some(spaces) => return Some(Cursor { at: end.at + spaces, ..end }),
            None => self.continuation(end.line)?,
        };
        if starts_item(&self.line(next.line)?[next.at..]) { None } else { Some(next) }
    }
}

/// Whether a line starts with its number in a list, or with a game ID's size. Either could pass for the last digits
/// of a puzzle that is cut short.
fn starts_item(line: &str) -> bool {
    let digits = prefix_while(line, |letter| letter.is_ascii_digit()).len();
    if !(1..=3).contains(&digits) {
        return false;
    }
    let rest = &line[digits..];
    let is_size = rest.strip_prefix(':').is_some_and(|body| body.starts_with(is_letter_or_gap));
    let is_number = [" ", ". ", ")", ","].iter().any(|mark| rest.trim_end().starts_with(mark));
    is_size || is_number
}

fn is_letter_or_gap(letter: char) -> bool {
    letter.is_ascii_alphabetic() || "_ ".contains(letter)
}
