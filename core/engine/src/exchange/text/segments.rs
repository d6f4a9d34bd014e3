//! Cuts text into JSON objects and lines of anything else, and undoes what mail, browsers and keyboards did to each.

use std::io::Read;
use std::ops::Range;
use std::rc::Rc;

use percent_encoding::percent_decode_str;
use unicode_width::UnicodeWidthChar;

use super::lines::Lines;
use crate::exchange::ExchangeError;
use crate::puzzle::{MAX_PUZZLE_BYTES, PuzzleError};

/// A link that is passed on inside another is encoded twice.
const MOST_ENCODINGS: usize = 2;
const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
/// How `sudokupad.app`'s shortened JSON may start. Braces in a sentence may have a word and a colon too.
const BARE_KEYS: [&str; 12] =
    ["id", "ce", "cells", "cs", "cellSize", "re", "regions", "ca", "cages", "metadata", "metaData", "settings"];
/// What forums and pages put around a puzzle, often with no space between. None can be part of an arrow string.
const TAGS: [&str; 10] =
    ["<br>", "<pre>", "</pre>", "<code>", "</code>", "[code]", "[/code]", "[CODE]", "[/CODE]", "[/quote]"];

#[derive(Clone)]
pub enum Content {
    /// A line, or the part of one that is beside a JSON object.
    Prose(Rc<str>),
    /// From one brace to its partner, or as far as the text goes.
    Json(Rc<str>),
    Bad(ExchangeError),
}

#[derive(Clone)]
pub struct Piece {
    /// Where it starts, from 1.
    pub line: usize,
    pub content: Content,
}

/// Some of a line, yet to be cut.
struct Fragment {
    line: Rc<str>,
    part: Range<usize>,
    decodings: usize,
}

impl Fragment {
    fn new(line: &str, decodings: usize) -> Self {
        // Mail and forums mark each quoted line.
        let marks = line.len() - line.trim_start_matches(['>', ' ']).len();
        let start = line[..marks].rfind("> ").map_or(0, |at| at + 2);
        Self { line: line.into(), part: start..line.len(), decodings }
    }

    fn text(&self) -> &str {
        &self.line[self.part.clone()]
    }

    /// Keeps what is before `at`, and gives the rest.
    fn split_off(&mut self, at: usize) -> Self {
        let rest = self.part.start + at..self.part.end;
        self.part.end = rest.start;
        Self { line: self.line.clone(), part: rest, decodings: self.decodings }
    }
}

pub(super) struct Pieces<'a> {
    lines: Lines<'a>,
    /// The next comes last.
    waiting: Vec<Fragment>,
}

impl<'a> Pieces<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { lines: Lines::new(input), waiting: Vec::new() }
    }

    pub fn has_more_at_hand(&self) -> bool {
        !self.waiting.is_empty() || self.lines.has_more_at_hand()
    }

    fn fragment(&mut self) -> Option<Result<Fragment, ExchangeError>> {
        self.waiting.pop().map(Ok).or_else(|| Some(self.lines.next()?.map(|line| Fragment::new(&line, 0))))
    }

    fn content(&mut self, mut fragment: Fragment) -> Result<Content, ExchangeError> {
        let may_decode = fragment.decodings < MOST_ENCODINGS;
        if let Some((string, unescaped)) = escaped_string(fragment.text()).filter(|_| may_decode) {
            self.waiting.push(fragment.split_off(string.end));
            self.push_lines(&unescaped, fragment.decodings + 1);
            fragment.split_off(string.start);
        }
        // JSON is looked for before each decoding, which would change a title such as "100%25".
        match json_start(fragment.text()) {
            Some(0) => return self.json(fragment),
            Some(at) => self.waiting.push(fragment.split_off(at)),
            None => {}
        }
        let decoded = percent_decode_str(fragment.text()).decode_utf8_lossy();
        if !may_decode || decoded == fragment.text() {
            return Ok(Content::Prose(plain(fragment.text()).into()));
        }
        self.push_lines(&decoded, fragment.decodings + 1);
        let first = self.waiting.pop().expect("any text has a first line");
        self.content(first)
    }

    fn push_lines(&mut self, text: &str, decodings: usize) {
        let text = text.replace("\r\n", "\n");
        self.waiting.extend(text.rsplit(['\r', '\n']).map(|line| Fragment::new(line, decodings)));
    }

    fn json(&mut self, mut fragment: Fragment) -> Result<Content, ExchangeError> {
        let starts_puzzle = |text: &str| text.trim_start().starts_with(r#"{"format""#);
        let (mut object, is_puzzle) = (Object::default(), starts_puzzle(fragment.text()));
        loop {
            let end = fragment.text().char_indices().find(|&(_, letter)| object.is_ended_by(letter));
            if let Some((brace, _)) = end {
                self.waiting.push(fragment.split_off(brace + 1));
                break;
            }
            if object.text.len() > MAX_PUZZLE_BYTES {
                return Err(PuzzleError::TooLong.into());
            }
            let Some(next) = self.fragment().transpose()? else { break };
            // A puzzle that is cut short must not take the next with it.
            if is_puzzle && starts_puzzle(next.text()) {
                self.waiting.push(next);
                break;
            }
            object.text.push('\n');
            fragment = next;
        }
        Ok(Content::Json(object.text.into()))
    }
}

impl Iterator for Pieces<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        let fragment = self.fragment()?;
        let line = self.lines.number;
        Some(Piece { line, content: fragment.and_then(|fragment| self.content(fragment)).unwrap_or_else(Content::Bad) })
    }
}

/// A JSON string that has an escape and comes before any object, and what it says. An array may hold whole files so.
fn escaped_string(text: &str) -> Option<(Range<usize>, String)> {
    let first = text.find(['{', '\\']).filter(|&at| text[at..].trim_start_matches('{').starts_with('\\'))?;
    let quote = text[..first].rfind('"')?;
    let mut strings = serde_json::Deserializer::from_str(&text[quote..]).into_iter();
    let unescaped = strings.next()?.ok()?;
    Some((quote..quote + strings.byte_offset(), unescaped))
}

/// A brace in a sentence starts none.
fn json_start(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|&at| {
        let rest = text[at + 1..].trim_start_matches(|letter: char| letter.is_whitespace() || is_invisible(letter));
        let has_bare_key = BARE_KEYS.iter().any(|key| rest.strip_prefix(key).is_some_and(|rest| rest.starts_with(':')));
        rest.is_empty()
            || rest.starts_with(QUOTES)
            || rest.starts_with('\'')
            || rest.starts_with("format")
            || has_bare_key
    })
}

/// Such as soft hyphens, and the marks that apps add to steer or break a line.
fn is_invisible(letter: char) -> bool {
    letter.width() == Some(0)
}

fn plain(prose: &str) -> String {
    let typed = prose.chars().filter(|&letter| !is_invisible(letter)).map(|letter| match letter {
        '‐' | '‑' | '−' | '–' => '-',
        '‘' | '’' => '\'',
        '×' => 'x',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    });
    let untagged = TAGS.iter().fold(typed.collect(), |text: String, tag| text.replace(tag, " "));
    let escapes = [("…", "..."), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("\\/", "/")];
    escapes.iter().fold(untagged, |text, (escape, meant)| text.replace(escape, meant))
}

/// Collects a JSON object. It undoes what word processors and phone keyboards do, and leaves strings as they are.
#[derive(Default)]
struct Object {
    text: String,
    depth: usize,
    /// What would end the string that is open. Empty outside one.
    closers: &'static [char],
    escaped: bool,
}

impl Object {
    fn is_ended_by(&mut self, letter: char) -> bool {
        let straight = if self.closers.is_empty() { self.outside_string(letter) } else { self.inside_string(letter) };
        self.text.push(straight);
        self.depth == 0
    }

    fn outside_string(&mut self, letter: char) -> char {
        match letter {
            '{' => self.depth += 1,
            '}' => self.depth -= 1,
            '−' | '–' => return '-',
            _ if QUOTES.contains(&letter) => {
                self.closers = if letter == '"' { &QUOTES[..1] } else { &QUOTES };
                return '"';
            }
            _ if SINGLE_QUOTES.contains(&letter) => {
                self.closers = if letter == '\'' { &SINGLE_QUOTES[..1] } else { &SINGLE_QUOTES };
                return '\'';
            }
            _ if is_invisible(letter) || letter.is_whitespace() => return ' ',
            _ => {}
        }
        letter
    }

    fn inside_string(&mut self, letter: char) -> char {
        if !self.escaped && self.closers.contains(&letter) {
            let straight = self.closers[0];
            self.closers = &[];
            return straight;
        }
        self.escaped = !self.escaped && letter == '\\';
        letter
    }
}
