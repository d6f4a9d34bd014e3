//! Cuts text into JSON objects and lines of anything else, and undoes what mail, browsers and keyboards did to each.

use std::io::Read;
use std::ops::Range;
use std::rc::Rc;

use percent_encoding::percent_decode_str;
use unicode_width::UnicodeWidthChar;

use super::lines::LineReader;
use crate::exchange::error::ExchangeError;
use crate::puzzle::{MAX_PUZZLE_BYTES, PuzzleError};

/// A link that is passed on inside another is encoded twice.
const MOST_ENCODINGS: usize = 2;
const GRID_COLUMNS: usize = 9;
const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
/// How `sudokupad.app`'s shortened JSON may start. Braces in a sentence may have a word and a colon too.
const BARE_KEYS: [&str; 12] =
    ["id", "ce", "cells", "cs", "cellSize", "re", "regions", "ca", "cages", "metadata", "metaData", "settings"];
/// What forums and pages put around a puzzle, often with no space between. None can be part of an arrow string.
const TAGS: [&str; 10] =
    ["<br>", "<pre>", "</pre>", "<code>", "</code>", "[code]", "[/code]", "[CODE]", "[/CODE]", "[/quote]"];

#[derive(Clone)]
pub enum SegmentContent {
    /// A line, or the part of one that is beside a JSON object.
    Prose(Rc<str>),
    /// From one brace to its partner, or as far as the text goes.
    Json(Rc<str>),
    /// A line that could not be read.
    Bad(ExchangeError),
}

#[derive(Clone)]
pub struct Segment {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub content: SegmentContent,
}

/// Part of a line that has yet to be cut into segments.
struct Fragment {
    line: Rc<str>,
    part: Range<usize>,
    /// How many layers of escaping or percent-encoding have been taken off.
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

pub(super) struct Segments<'a> {
    lines: LineReader<'a>,
    /// A stack of fragments that come before the next line.
    waiting: Vec<Fragment>,
}

impl<'a> Segments<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { lines: LineReader::new(input), waiting: Vec::new() }
    }

    pub fn is_ready(&self) -> bool {
        !self.waiting.is_empty() || self.lines.is_ready()
    }

    fn next_fragment(&mut self) -> Option<Result<Fragment, ExchangeError>> {
        match self.waiting.pop() {
            Some(fragment) => Some(Ok(fragment)),
            None => Some(self.lines.next()?.map(|line| Fragment::new(&line, 0))),
        }
    }

    /// Cuts the first segment off a fragment. The rest of the fragment waits.
    fn content(&mut self, mut fragment: Fragment) -> Result<SegmentContent, ExchangeError> {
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
            return Ok(SegmentContent::Prose(normalised(fragment.text()).into()));
        }
        self.push_lines(&decoded, fragment.decodings + 1);
        let first = self.waiting.pop().expect("any text has a first line");
        self.content(first)
    }

    fn push_lines(&mut self, text: &str, decodings: usize) {
        let text = text.replace("\r\n", "\n");
        self.waiting.extend(text.rsplit(['\r', '\n']).map(|line| Fragment::new(line, decodings)));
    }

    /// Collects the object that starts this fragment, over as many lines as it takes.
    fn json(&mut self, mut fragment: Fragment) -> Result<SegmentContent, ExchangeError> {
        let starts_puzzle = |text: &str| text.trim_start().starts_with(r#"{"format""#);
        let is_puzzle = starts_puzzle(fragment.text());
        let mut object = JsonCollector::default();
        loop {
            if let Some(end) = object.append(fragment.text()) {
                self.waiting.push(fragment.split_off(end));
                break;
            }
            if object.text.len() > MAX_PUZZLE_BYTES {
                return Err(PuzzleError::TooLong.into());
            }
            let Some(next) = self.next_fragment().transpose()? else { break };
            // A puzzle that is cut short must not take the next with it.
            if is_puzzle && starts_puzzle(next.text()) {
                self.waiting.push(next);
                break;
            }
            object.text.push('\n');
            fragment = next;
        }
        Ok(SegmentContent::Json(object.text.into()))
    }
}

impl Iterator for Segments<'_> {
    type Item = Segment;

    fn next(&mut self) -> Option<Segment> {
        let fragment = self.next_fragment()?;
        let line = self.lines.number;
        let content = fragment.and_then(|fragment| self.content(fragment)).unwrap_or_else(SegmentContent::Bad);
        Some(Segment { line, content })
    }
}

/// Finds a JSON string that has an escape and comes before any object, and gives its range and its text.
/// A JSON array may hold whole files as such strings.
fn escaped_string(text: &str) -> Option<(Range<usize>, String)> {
    let first = text.find(['{', '\\']).filter(|&at| text[at..].trim_start_matches('{').starts_with('\\'))?;
    let quote = text[..first].rfind('"')?;
    let mut strings = serde_json::Deserializer::from_str(&text[quote..]).into_iter();
    let unescaped = strings.next()?.ok()?;
    Some((quote..quote + strings.byte_offset(), unescaped))
}

/// Where the first JSON object starts. A brace in a sentence does not count.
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

/// True for soft hyphens, and the marks that apps add to steer or break a line.
fn is_invisible(letter: char) -> bool {
    letter.width() == Some(0)
}

/// Japanese and Chinese keyboards type digits, letters and signs in full-width forms, which are in the order of ASCII.
fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from(b'!' + (letter as u32 - '！' as u32) as u8),
        _ => letter,
    }
}

/// Undoes typography, tags and HTML escapes.
fn normalised(prose: &str) -> String {
    let prose: String = prose.chars().filter(|&letter| !is_invisible(letter)).map(half_width).collect();
    // As spaces, the tabs in a row of a spreadsheet's grid would no longer show its empty cells.
    if prose.split('\t').count() >= GRID_COLUMNS && prose.split('\t').all(|cell| cell.trim().len() <= 1) {
        return prose.replace('\t', ",").replace(char::is_whitespace, "");
    }
    let typed = prose.chars().map(|letter| match letter {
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

/// Collects a JSON object. Outside strings, it undoes what word processors and phone keyboards do.
#[derive(Default)]
struct JsonCollector {
    text: String,
    depth: usize,
    /// What would end the string that is open. Empty outside one.
    closers: &'static [char],
    /// Whether the last letter was a backslash that escapes the next.
    escaped: bool,
}

impl JsonCollector {
    /// Takes text up to the object's closing brace. If that is in this text, it gives the index after it.
    fn append(&mut self, text: &str) -> Option<usize> {
        for (at, letter) in text.char_indices() {
            let plain = if self.closers.is_empty() { self.outside_string(letter) } else { self.inside_string(letter) };
            self.text.push(plain);
            if self.depth == 0 {
                return Some(at + letter.len_utf8());
            }
        }
        None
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
