//! The JSON of f-puzzles, which that site and `sudokupad.app` carry in their links.

mod names;
mod read;
mod write;

use names::AFTER_SETTERS_RULES;
pub(super) use names::MOVES;
use serde_json::Value;
pub use write::{sudokupad_link, suits_sudokupad};

use super::payload::{Answer, Fields};
use super::{ExchangeError, code};
use crate::Cancel;
use crate::puzzle::{Description, Puzzle};

pub(super) fn read(fields: Fields, cancel: &Cancel) -> Result<Puzzle, ExchangeError> {
    exported(&fields).map_or_else(|| read::reading(fields)?.finish(cancel), Ok)
}

/// Our own links have a share code among their rules, since the format cannot hold every puzzle. It counts only while
/// the rest is as we wrote it.
fn exported(fields: &Fields) -> Option<Puzzle> {
    let ruleset = fields.get("ruleset")?.as_str()?;
    let coded = code::last_in(ruleset).filter(suits_sudokupad)?;
    let rules = ruleset.rsplit_once(AFTER_SETTERS_RULES).map_or("", |(setters, _)| setters).to_owned();
    let last_cage = fields.get("cage").and_then(|cages| cages.as_array()?.last()?["value"].as_str());
    let message = last_cage.and_then(|value| value.strip_prefix("msgcorrect: ")).unwrap_or_default().to_owned();
    let puzzle = Puzzle::new(&Description { format: 2, rules, message, ..coded.describe() }).ok()?;

    let mut rest = fields.clone();
    rest.remove("ruleset");
    let answer = rest.remove("solution").as_ref().and_then(Answer::new);
    let is_kept = answer.is_none_or(|answer| answer.solves(&puzzle) != Some(false));
    (is_kept && Value::Object(rest) == write::tray(&puzzle)).then_some(puzzle)
}
