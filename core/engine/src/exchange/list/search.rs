//! Goes through a text, and lets each form's reader try each place.

use std::collections::VecDeque;
use std::io::Read;

use super::leftover::{self, Leftover};
use super::role::{Label, Role};
use super::{Listed, json};
use crate::Cancel;
use crate::exchange::text::{Content, Found, Piece, Spot, Text};
use crate::exchange::{ExchangeError, code, payload, strings};

/// How deep other JSON may hold puzzles.
const MOST_NESTING: usize = 4;

/// Something that a reader found.
#[derive(Clone)]
pub(super) struct Item {
    pub listed: Listed,
    pub role: Role,
    pub label: Label,
}

pub(super) struct Search<'a> {
    text: Text<'a>,
    /// How far the line at hand has been searched.
    at: usize,
    cancel: Cancel,
    nesting: usize,
    /// One JSON object may hold many.
    found: VecDeque<Item>,
    /// The line and the cause to name, if the text turns out to have no puzzle.
    why_none: (usize, ExchangeError),
    /// Whether the words at hand may be the rest of a wrapped puzzle that has been called bad already.
    follows_bad: bool,
    /// That of the last words since anything was found.
    label: Label,
}

impl<'a> Search<'a> {
    pub fn new(input: impl Read + 'a, cancel: Cancel) -> Self {
        Self {
            text: Text::new(input),
            at: 0,
            cancel,
            nesting: 0,
            found: VecDeque::new(),
            why_none: (1, ExchangeError::NoPuzzle),
            follows_bad: false,
            label: Label::Other,
        }
    }

    pub fn next(&mut self) -> Option<Item> {
        while self.found.is_empty() {
            self.search_piece()?;
        }
        self.found.pop_front()
    }

    /// Looks only through the input that has come already.
    pub fn next_at_hand(&mut self) -> Option<Item> {
        while self.found.is_empty() && self.text.has_arrived() {
            self.search_piece()?;
        }
        self.found.pop_front()
    }

    /// Remembers something that is passed over, in case the text has nothing else.
    pub fn note(&mut self, line: usize, cause: ExchangeError) {
        if cause.weight() > self.why_none.1.weight() {
            self.why_none = (line, cause);
        }
    }

    pub fn why_none(&self) -> Listed {
        let (line, cause) = self.why_none.clone();
        Listed { line, puzzle: Err(cause) }
    }

    /// None at the end of the text.
    fn search_piece(&mut self) -> Option<()> {
        let Piece { line, content } = self.text.piece(0)?.clone();
        let mut end = Spot::start_of(1);
        match content {
            Content::Bad(error) => self.add(Listed { line, puzzle: Err(error) }, Role::Puzzle),
            Content::Json(object) => self.search_json(&object, line),
            Content::Prose(prose) => end = self.search_prose(&prose, line),
        }
        self.text.pass(end.line);
        self.at = end.at;
        Some(())
    }

    fn add(&mut self, listed: Listed, role: Role) {
        // A reader may take lines that turn out to be only words.
        if listed.puzzle != Err(ExchangeError::NoPuzzle) {
            self.follows_bad = listed.puzzle.is_err();
            self.found.push_back(Item { listed, role, label: self.label });
            self.label = Label::Other;
        }
    }

    fn search_json(&mut self, object: &str, line: usize) {
        if let Some(puzzle) = json::read(object, &self.cancel) {
            return self.add(Listed { line, puzzle }, Role::Puzzle);
        }
        // It may be a wrapper, such as {"puzzles": […]}.
        let mut held = Vec::new();
        if self.nesting < MOST_NESTING {
            let mut inner = Search::new(&object.as_bytes()[1..], self.cancel.clone());
            inner.nesting = self.nesting + 1;
            held.extend(std::iter::from_fn(|| inner.next()));
            held.retain(|item| item.listed.puzzle != Err(ExchangeError::OtherJson));
        }
        // An answer alone means that its puzzle is in a form that we lack.
        if held.iter().all(|item| matches!(item.role, Role::Finished | Role::Progress)) {
            return self.add(Listed { line, puzzle: Err(ExchangeError::OtherJson) }, Role::Puzzle);
        }
        for Item { listed, role, label } in held {
            self.label = label;
            self.add(Listed { line: line + listed.line - 1, ..listed }, role);
        }
    }

    /// Stops at the first thing that it finds, and says where the search goes on.
    fn search_prose(&mut self, line: &str, number: usize) -> Spot {
        if self.at == 0 {
            self.follows_bad &= !line.trim().is_empty() && !line.trim().contains(' ');
            if let Some(found) = strings::find_block(&mut self.text) {
                return self.add_plain(found, number);
            }
        }
        // The rest of a word that held a puzzle is not judged.
        let mut word = (self.at == 0).then_some(0);
        for (at, letter) in line[self.at..].char_indices().chain([(line.len() - self.at, ' ')]) {
            let at = self.at + at;
            if !" \",;|".contains(letter) {
                let packed = code::find(&mut self.text, line, at)
                    .or_else(|| payload::find(&mut self.text, line, at, &self.cancel));
                if let Some(Found { puzzle, end }) = packed {
                    self.add(Listed { line: number, puzzle }, Role::Puzzle);
                    return end;
                }
                if let Some(found) = strings::find(&mut self.text, line, at) {
                    self.pass_words(&line[self.at..at]);
                    return self.add_plain(found, number);
                }
            } else if let Some(start) = word.replace(at + 1) {
                match leftover::judge(&line[start..at], line) {
                    Some(Leftover::Bad(ExchangeError::OtherForm)) if self.follows_bad || self.nesting > 0 => {}
                    Some(Leftover::Bad(error)) => {
                        self.add(Listed { line: number, puzzle: Err(error) }, Role::Puzzle);
                        return Spot::at(at);
                    }
                    Some(Leftover::Aside(error)) => self.note(number, error),
                    None => {}
                }
            }
        }
        self.pass_words(&line[self.at..]);
        Spot::start_of(1)
    }

    fn pass_words(&mut self, words: &str) {
        self.label = Label::of(words).unwrap_or(self.label);
    }

    fn add_plain(&mut self, Found { puzzle, end }: Found, line: usize) -> Spot {
        let role = puzzle.as_ref().map_or(Role::Puzzle, |grid| Role::of(grid, self.label));
        self.add(Listed { line, puzzle }, role);
        end
    }
}
