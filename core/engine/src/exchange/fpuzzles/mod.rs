//! The JSON of f-puzzles, which that site and `sudokupad.app` carry in their links.

mod figures;
mod names;
mod read;
mod write;

use names::{AFTER_SETTERS_RULES, MESSAGE_PREFIX};
use serde_json::Value;
pub use write::{sudokupad_link, suits_sudokupad};

use super::code;
use super::error::ExchangeError;
use super::payload::{EmbeddedAnswer, Fields, Imported};
use crate::Cancel;
use crate::puzzle::{Description, Puzzle};

pub(super) fn read(fields: Fields, cancel: &Cancel) -> Result<Imported, ExchangeError> {
    match our_own_export(&fields) {
        Some(puzzle) => Ok(puzzle.into()),
        None => read::import(fields)?.finish(cancel),
    }
}

/// Our own links have a share code among their rules, since the format cannot hold every puzzle. The code counts only
/// while the other fields are as we wrote them.
fn our_own_export(fields: &Fields) -> Option<Puzzle> {
    let ruleset = fields.get("ruleset")?.as_str()?;
    let coded = code::last_in(ruleset).filter(suits_sudokupad)?;
    let rules = ruleset.rsplit_once(AFTER_SETTERS_RULES).map_or("", |(setters, _)| setters).to_owned();
    let last_cage = fields.get("cage").and_then(|cages| cages.as_array()?.last()?["value"].as_str());
    let message = last_cage.and_then(|value| value.strip_prefix(MESSAGE_PREFIX)).unwrap_or_default().to_owned();
    let puzzle = Puzzle::new(&Description { format: 2, rules, message, ..coded.describe() }).ok()?;

    let mut rest = fields.clone();
    rest.remove("ruleset");
    let answer = rest.remove("solution").as_ref().and_then(EmbeddedAnswer::new);
    let answer_fits = answer.is_none_or(|answer| answer.solves(&puzzle) != Some(false));
    (answer_fits && Value::Object(rest) == write::puzzle_fields(&puzzle)).then_some(puzzle)
}
