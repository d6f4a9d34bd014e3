//! The packed JSON in links to f-puzzles and `sudokupad.app`, and what their two formats share.

mod answer;
mod reading;
mod unpack;

use std::rc::Rc;

pub(super) use answer::Answer;
pub(super) use reading::{Reading, region};
use serde_json::{Map, Value};

use super::text::{Found, Spot, Text, run, starts_word, strip_any_case};
use super::{ExchangeError, fpuzzles, sudokupad};
use crate::Cancel;
use crate::puzzle::Puzzle;

pub(super) type Fields = Map<String, Value>;

/// What the opening brace of any payload packs to.
const OPENING: &str = "N4";
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

pub(super) fn find(text: &mut Text<'_>, line: &str, at: usize, cancel: &Cancel) -> Option<Found> {
    let payload = payload_at(line, at)?;
    let start = Spot::at(line.len() - payload.len());
    let mut letters = Letters { line: text.line(0)?, text, spot: start, end: line.trim_end().len() };
    let fields = unpack::text(&mut letters).and_then(|json| {
        let fields = serde_json::from_str(&json).or_else(|_| serde_json::from_str(&sudokupad::lengthened(&json)));
        fields.map_err(|_| ExchangeError::DamagedLink)
    });
    // One that is cut short has read on into whatever follows it.
    let first_end = Spot::at(start.at + run(payload, |letter| !" \",;".contains(letter)).len());
    let end = if fields.is_ok() { letters.spot } else { first_end };
    let puzzle = fields.and_then(|fields| read(fields, cancel).unwrap_or(Err(ExchangeError::OtherLink)));
    Some(Found { puzzle, end })
}

/// The rest of the line from the start of a payload, if one or its prefix starts here.
fn payload_at(line: &str, at: usize) -> Option<&str> {
    let (before, rest) = line.split_at(at);
    if !starts_word(line, at) {
        return None;
    }
    let loaded = strip_any_case(rest, "load=").filter(|_| before.ends_with(['?', '&']));
    let prefixed = PREFIXES.iter().find_map(|prefix| strip_any_case(loaded.unwrap_or(rest), prefix));
    // A short address may start with "scl" or "ctc" too.
    let is_addressed = before.ends_with(['/', '=']) && strip_any_case(rest, "fpuz").is_some();
    let is_long = |payload: &str| payload.bytes().take(20).filter(u8::is_ascii_alphanumeric).count() > 15;
    match prefixed.or(loaded) {
        Some(payload) if loaded.is_some() || is_addressed => Some(payload),
        Some(payload) => (payload.starts_with(OPENING) && (is_in_link(before) || is_long(payload))).then_some(payload),
        // Other sites pack their own formats in the same way.
        None => {
            (["N4I", "N4S"].iter().any(|opening| rest.starts_with(opening)) && is_long(rest) && !is_in_link(before))
                .then_some(rest)
        }
    }
}

fn is_in_link(before: &str) -> bool {
    before.ends_with(['/', '=', '#', '+'])
}

/// Nothing, unless it is in one of the two formats.
pub(super) fn read(fields: Fields, cancel: &Cancel) -> Option<Result<Puzzle, ExchangeError>> {
    let has_rows = |name| fields.get(name).is_some_and(|rows| rows[0][0].is_object());
    if fields.contains_key("size") && fields.get("grid").is_some_and(|rows| rows[0].is_null() || has_rows("grid")) {
        Some(fpuzzles::read(fields, cancel))
    } else if has_rows("cells") || has_rows("ce") {
        Some(sudokupad::reading(fields).and_then(|reading| reading.finish(cancel)))
    } else {
        None
    }
}

/// The letters of a payload, over as many lines as it takes.
struct Letters<'t, 'a> {
    text: &'t mut Text<'a>,
    line: Rc<str>,
    spot: Spot,
    /// Of the line, without its last spaces.
    end: usize,
}

impl Letters<'_, '_> {
    fn byte(&mut self) -> Option<u8> {
        if self.spot.at >= self.end {
            self.spot = self.text.continuation(self.spot.line)?;
            self.line = self.text.line(self.spot.line)?;
            self.end = self.line.trim_end().len();
        }
        let byte = Some(self.line.as_bytes()[self.spot.at]).filter(u8::is_ascii)?;
        self.spot.at += 1;
        Some(byte)
    }
}

impl Iterator for Letters<'_, '_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        match self.byte()? {
            // An escape that a line break has cut in two is still there.
            b'%' => u8::from_str_radix(str::from_utf8(&[self.byte()?, self.byte()?]).ok()?, 16).ok(),
            byte => Some(byte),
        }
    }
}

pub(super) fn parse<T: serde::de::DeserializeOwned>(value: Value) -> Result<T, ExchangeError> {
    serde_json::from_value(value).map_err(|_| ExchangeError::DamagedLink)
}

/// The editors write some numbers as strings.
pub(super) fn number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())
}

pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(_) => true,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}
