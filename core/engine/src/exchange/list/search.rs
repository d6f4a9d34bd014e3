//! Goes through a text, and lets each form's reader try each place.

use std::collections::VecDeque;
use std::io::Read;

use super::item::{Caption, ItemRole, ListItem, Listed};
use super::json;
use super::stray_word::{self, StrayWord};
use crate::Cancel;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, Segment, SegmentContent, TextWindow};
use crate::exchange::{code, link, strings};

/// How deep other JSON may hold puzzles.
const MOST_NESTING: usize = 4;
const WORD_SEPARATORS: &str = " \",;|";

pub(super) struct TextSearch<'a> {
    text: TextWindow<'a>,
    /// How far the current line has been searched.
    at: usize,
    cancel: Cancel,
    /// How many JSON objects lie around this text.
    nesting: usize,
    /// Items that have been found and not yet handed over. One JSON object may hold many.
    found: VecDeque<ListItem>,
    /// The line and the cause to name, if the text turns out to have no puzzle.
    why_none: (usize, ExchangeError),
    /// Whether the current words may be the rest of a wrapped puzzle that has been called bad already.
    follows_bad: bool,
    /// What the words since the last item say of the next.
    caption: Caption,
}

impl<'a> TextSearch<'a> {
    pub fn new(input: impl Read + 'a, cancel: Cancel) -> Self {
        Self {
            text: TextWindow::new(input),
            at: 0,
            cancel,
            nesting: 0,
            found: VecDeque::new(),
            why_none: (1, ExchangeError::NoPuzzle),
            follows_bad: false,
            caption: Caption::Other,
        }
    }

    pub fn next(&mut self) -> Option<ListItem> {
        while self.found.is_empty() {
            self.search_segment()?;
        }
        self.found.pop_front()
    }

    /// Looks only through the input that has come already.
    pub fn next_if_ready(&mut self) -> Option<ListItem> {
        while self.found.is_empty() && self.text.is_ready() {
            self.search_segment()?;
        }
        self.found.pop_front()
    }

    /// Remembers something that is passed over, in case the text has nothing else.
    pub fn note_passed_over(&mut self, line: usize, cause: ExchangeError) {
        let (_, cause_so_far) = &self.why_none;
        if cause.priority() > cause_so_far.priority() {
            self.why_none = (line, cause);
        }
    }

    pub fn why_none(&self) -> Listed {
        let (line, cause) = self.why_none.clone();
        Listed::new(line, Err(cause))
    }

    /// None at the end of the text.
    fn search_segment(&mut self) -> Option<()> {
        let Segment { line, content } = self.text.segment(0)?.clone();
        let mut end = Cursor::start_of(1);
        match content {
            SegmentContent::Bad(error) => self.add(Listed::new(line, Err(error)), ItemRole::Puzzle),
            SegmentContent::Json(object) => self.search_json(&object, line),
            SegmentContent::Prose(prose) => end = self.search_prose(&prose, line),
        }
        self.text.advance(end.line);
        self.at = end.at;
        Some(())
    }

    fn add(&mut self, listed: Listed, role: ItemRole) {
        // A reader may take lines that turn out to be only words.
        if listed.puzzle != Err(ExchangeError::NoPuzzle) {
            self.follows_bad = listed.puzzle.is_err();
            self.found.push_back(ListItem { listed, role, caption: self.caption });
            self.caption = Caption::Other;
        }
    }

    fn search_json(&mut self, object: &str, line: usize) {
        if let Some(puzzle) = json::read(object, &self.cancel) {
            return self.add(Listed::imported(line, puzzle), ItemRole::Puzzle);
        }
        // The object may be a wrapper, such as {"puzzles": […]}.
        let held = self.items_within(object);
        // An answer alone means that its puzzle is in a form that we lack.
        if held.iter().all(|item| matches!(item.role, ItemRole::Finished | ItemRole::Progress)) {
            return self.add(Listed::new(line, Err(ExchangeError::OtherJson)), ItemRole::Puzzle);
        }
        for ListItem { listed, role, caption } in held {
            self.caption = caption;
            self.add(Listed { line: line + listed.line - 1, ..listed }, role);
        }
    }

    /// Searches the inside of a JSON object as a text of its own.
    fn items_within(&self, object: &str) -> Vec<ListItem> {
        if self.nesting >= MOST_NESTING {
            return Vec::new();
        }
        let after_brace = &object.as_bytes()[1..];
        let mut inner = TextSearch { nesting: self.nesting + 1, ..TextSearch::new(after_brace, self.cancel.clone()) };
        std::iter::from_fn(|| inner.next()).filter(|item| item.listed.puzzle != Err(ExchangeError::OtherJson)).collect()
    }

    /// Stops at the first thing that it finds, and says where the search goes on.
    fn search_prose(&mut self, line: &str, line_number: usize) -> Cursor {
        let from = self.at;
        if from == 0 {
            let is_one_word = !line.trim().is_empty() && !line.trim().contains(' ');
            self.follows_bad &= is_one_word;
            if let Some(found) = strings::find_block(&mut self.text) {
                return self.add_plain(found, line_number);
            }
        }
        // This is None within the rest of a word that held a puzzle, which is not judged.
        let mut word_start = if from == 0 { Some(0) } else { None };
        let letters = line[from..].char_indices().map(|(offset, letter)| (from + offset, letter));
        // The added space ends the last word.
        for (at, letter) in letters.chain([(line.len(), ' ')]) {
            if !WORD_SEPARATORS.contains(letter) {
                if let Some(end) = self.find_at(line, at, line_number) {
                    return end;
                }
                continue;
            }
            if let Some(start) = word_start
                && let Some(error) = self.judge_word(&line[start..at], line, line_number)
            {
                self.add(Listed::new(line_number, Err(error)), ItemRole::Puzzle);
                return Cursor::at(at);
            }
            word_start = Some(at + 1);
        }
        self.read_caption(&line[from..]);
        Cursor::start_of(1)
    }

    /// Lets each form of one word try this place. If one matches, this says where it ends.
    fn find_at(&mut self, line: &str, at: usize, line_number: usize) -> Option<Cursor> {
        if let Some(Match { puzzle, end }) = code::find(&mut self.text, line, at) {
            self.add(Listed::new(line_number, puzzle), ItemRole::Puzzle);
            return Some(end);
        }
        if let Some(Match { puzzle, end }) = link::find(&mut self.text, line, at, &self.cancel) {
            self.add(Listed::imported(line_number, puzzle), ItemRole::Puzzle);
            return Some(end);
        }
        let found = strings::find(&mut self.text, line, at)?;
        self.read_caption(&line[self.at..at]);
        Some(self.add_plain(found, line_number))
    }

    /// Gives an error for a word that held no puzzle, if the word counts as a bad one.
    fn judge_word(&mut self, word: &str, line: &str, line_number: usize) -> Option<ExchangeError> {
        match stray_word::judge(word, line)? {
            StrayWord::BadPuzzle(ExchangeError::OtherForm) if self.follows_bad || self.nesting > 0 => None,
            StrayWord::BadPuzzle(error) => Some(error),
            StrayWord::PassedOver(error) => {
                self.note_passed_over(line_number, error);
                None
            }
        }
    }

    fn read_caption(&mut self, words: &str) {
        if let Some(caption) = Caption::of(words) {
            self.caption = caption;
        }
    }

    /// Adds what a plain-text form has read, and says where it ends.
    fn add_plain(&mut self, Match { puzzle, end }: Match, line: usize) -> Cursor {
        let role = puzzle.as_ref().map_or(ItemRole::Puzzle, |grid| ItemRole::of(grid, self.caption));
        self.add(Listed::new(line, puzzle), role);
        end
    }
}
