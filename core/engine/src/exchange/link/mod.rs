//! Finds the packed JSON in links to f-puzzles and `sudokupad.app`, and tells which site's format it has.

mod lz_string;

use std::rc::Rc;

use super::error::ExchangeError;
use super::payload::{Fields, Imported};
use super::text::{Cursor, Match, TextWindow, prefix_while, starts_word, strip_any_case};
use super::{fpuzzles, sudokupad};
use crate::Cancel;

/// What the opening brace of any payload packs to.
const OPENING: &str = "N4";
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize, cancel: &Cancel) -> Option<Match<Imported>> {
    let payload = payload_at(line, at)?;
    let start = Cursor::at(line.len() - payload.len());
    let mut letters = PayloadLetters { line: text.line(0)?, text, cursor: start, line_end: line.trim_end().len() };
    Some(match lz_string::unpack(&mut letters).and_then(|json| parse_fields(&json)) {
        Ok(fields) => {
            Match { puzzle: read(fields, cancel).unwrap_or(Err(ExchangeError::OtherLink)), end: letters.cursor }
        }
        Err(error) => {
            // A payload that is cut short has been read on into whatever follows it, so only its first word is skipped.
            let first_word = prefix_while(payload, |letter| !" \",;".contains(letter));
            Match { puzzle: Err(error), end: Cursor::at(start.at + first_word.len()) }
        }
    })
}

fn parse_fields(json: &str) -> Result<Fields, ExchangeError> {
    let fields = serde_json::from_str(json).or_else(|_| serde_json::from_str(&sudokupad::lengthened(json)));
    fields.map_err(|_| ExchangeError::DamagedLink)
}

/// The rest of the line from the start of a payload, if one or its prefix starts here.
fn payload_at(line: &str, at: usize) -> Option<&str> {
    if !starts_word(line, at) {
        return None;
    }
    let (before, rest) = line.split_at(at);
    if before.ends_with(['?', '&'])
        && let Some(parameter) = strip_any_case(rest, "load=")
    {
        return Some(strip_format_prefix(parameter).unwrap_or(parameter));
    }
    if let Some(payload) = strip_format_prefix(rest) {
        // A short link's id may start with "scl" or "ctc" too, so only "fpuz" is proof enough by itself.
        let is_fpuzzles_link = before.ends_with(['/', '=']) && strip_any_case(rest, "fpuz").is_some();
        let looks_packed = payload.starts_with(OPENING) && (is_in_link(before) || is_long(payload));
        return (is_fpuzzles_link || looks_packed).then_some(payload);
    }
    // Other sites pack their own formats in the same way, so a payload with no prefix counts only outside a link.
    let looks_packed = (rest.starts_with("N4I") || rest.starts_with("N4S")) && is_long(rest);
    (looks_packed && !is_in_link(before)).then_some(rest)
}

fn strip_format_prefix(text: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|prefix| strip_any_case(text, prefix))
}

fn is_long(payload: &str) -> bool {
    payload.bytes().take(20).filter(u8::is_ascii_alphanumeric).count() > 15
}

fn is_in_link(before: &str) -> bool {
    before.ends_with(['/', '=', '#', '+'])
}

/// None unless the fields are in one of the two formats.
pub(super) fn read(fields: Fields, cancel: &Cancel) -> Option<Result<Imported, ExchangeError>> {
    let has_rows = |name| fields.get(name).is_some_and(|rows| rows[0][0].is_object());
    if fields.contains_key("size") && fields.get("grid").is_some_and(|rows| rows[0].is_null() || has_rows("grid")) {
        Some(fpuzzles::read(fields, cancel))
    } else if has_rows("cells") || has_rows("ce") {
        Some(sudokupad::import(fields).and_then(|import| import.finish(cancel)))
    } else {
        None
    }
}

/// The letters of a payload, over as many lines as it takes.
struct PayloadLetters<'t, 'a> {
    text: &'t mut TextWindow<'a>,
    line: Rc<str>,
    cursor: Cursor,
    /// The line's length, without its last spaces.
    line_end: usize,
}

impl PayloadLetters<'_, '_> {
    fn byte(&mut self) -> Option<u8> {
        if self.cursor.at >= self.line_end {
            self.cursor = self.text.continuation(self.cursor.line)?;
            self.line = self.text.line(self.cursor.line)?;
            self.line_end = self.line.trim_end().len();
        }
        let byte = self.line.as_bytes()[self.cursor.at];
        if !byte.is_ascii() {
            return None;
        }
        self.cursor.at += 1;
        Some(byte)
    }
}

impl Iterator for PayloadLetters<'_, '_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        match self.byte()? {
            // Lines have been percent-decoded one by one, which misses an escape that a line break has cut in two.
            b'%' => u8::from_str_radix(str::from_utf8(&[self.byte()?, self.byte()?]).ok()?, 16).ok(),
            byte => Some(byte),
        }
    }
}
