//! Tells which program's format a JSON object has, and reads it.

use serde_json::Value;

use crate::Cancel;
use crate::exchange::error::ExchangeError;
use crate::exchange::payload::{Fields, Imported};
use crate::exchange::{link, sudokupad};
use crate::puzzle::{Puzzle, PuzzleError};

/// None for well-formed JSON that is no puzzle in any form that we know.
pub(super) fn read(object: &str, cancel: &Cancel) -> Option<Result<Imported, ExchangeError>> {
    let error = match Puzzle::from_json(object) {
        Err(error @ PuzzleError::Json(_)) => error,
        read => return Some(read.map(Into::into).map_err(Into::into)),
    };
    let fields: Fields = match serde_json::from_str(object) {
        Ok(fields) => fields,
        Err(syntax) => return Some(read_malformed(object, &syntax, cancel)),
    };
    let is_meant_as_ours = fields.get("format").is_some_and(Value::is_number) || fields.contains_key("values");
    if is_meant_as_ours {
        Some(Err(error.into()))
    } else if object.contains("\"savedAtInMilliseconds\"") {
        Some(Err(ExchangeError::OtherGame("Gauguin".to_owned())))
    } else {
        link::read(fields, cancel)
    }
}

/// Reads an object that is not well-formed JSON, or else says where its syntax fails.
fn read_malformed(object: &str, syntax: &serde_json::Error, cancel: &Cancel) -> Result<Imported, ExchangeError> {
    if let Some(puzzle) = read_shortened(object, cancel) {
        return puzzle;
    }
    // Mail breaks a long line anywhere, even in a string.
    if object.contains('\n')
        && let Some(Ok(puzzle)) = read(&object.replace('\n', ""), cancel)
    {
        return Ok(puzzle);
    }
    Err(PuzzleError::Json(syntax.to_string()).into())
}

/// None unless the object is the shortened JSON of `sudokupad.app`.
fn read_shortened(object: &str, cancel: &Cancel) -> Option<Result<Imported, ExchangeError>> {
    match serde_json::from_str(&sudokupad::lengthened(&object.replace('\n', ""))) {
        Ok(fields) => link::read(fields, cancel),
        Err(_) => object.contains("ce:[").then_some(Err(ExchangeError::DamagedLink)),
    }
}
