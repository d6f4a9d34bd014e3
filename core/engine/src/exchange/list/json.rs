//! Tells whose a JSON object is.

use serde_json::Value;

use crate::Cancel;
use crate::exchange::payload::{self, Fields};
use crate::exchange::{ExchangeError, sudokupad};
use crate::puzzle::{Puzzle, PuzzleError};

/// Nothing for sound JSON that is no puzzle in any form that we know.
pub(super) fn read(object: &str, cancel: &Cancel) -> Option<Result<Puzzle, ExchangeError>> {
    let error = match Puzzle::from_json(object) {
        Err(error @ PuzzleError::Json(_)) => error,
        read => return Some(read.map_err(Into::into)),
    };
    let Ok(fields) = serde_json::from_str::<Fields>(object) else {
        if let Some(puzzle) = read_shortened(object, cancel) {
            return Some(puzzle);
        }
        // Mail breaks a long line anywhere, even in a string.
        let unwrapped = object.contains('\n').then(|| read(&object.replace('\n', ""), cancel)).flatten();
        return unwrapped.filter(Result::is_ok).or(Some(Err(error.into())));
    };
    if fields.get("format").is_some_and(Value::is_number) || fields.contains_key("values") {
        Some(Err(error.into()))
    } else if object.contains("\"savedAtInMilliseconds\"") {
        Some(Err(ExchangeError::OtherGame("Gauguin".to_owned())))
    } else {
        payload::read(fields, cancel)
    }
}

/// Nothing, unless it is the shortened JSON of `sudokupad.app`.
fn read_shortened(object: &str, cancel: &Cancel) -> Option<Result<Puzzle, ExchangeError>> {
    match serde_json::from_str(&sudokupad::lengthened(&object.replace('\n', ""))) {
        Ok(fields) => payload::read(fields, cancel),
        Err(_) => object.contains("ce:[").then_some(Err(ExchangeError::DamagedLink)),
    }
}
