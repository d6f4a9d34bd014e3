//! What the player is told about a malformed puzzle.

use std::fmt;

use super::clue::ClueKind;
use super::error::PuzzleError;
use super::limits::{FORMAT, MAX_CELLS_PER_CLUE, MAX_CLUES};
use super::mask::MAX_WIDTH;
use super::texts::escaped;
use crate::words::{Arg, Phrase, phrase};

impl fmt::Display for PuzzleError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(formatter)
    }
}

impl PuzzleError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::TooLong => phrase!("malformed-too-long"),
            Self::Json(cause) => phrase!("malformed-json", cause = escaped(cause)),
            Self::Format(format) => phrase!("malformed-format", format = *format, newest = FORMAT),
            Self::Values => phrase!("malformed-values", most = MAX_WIDTH),
            Self::Grids => phrase!("malformed-grids"),
            Self::Boxes { width } => phrase!("malformed-boxes", width = *width),
            Self::TenthBox => phrase!("malformed-tenth-box"),
            Self::NotASquare(name) => phrase!("malformed-square", name = escaped(name)),
            Self::OffTray(at) => phrase!("malformed-off-tray", at = at.to_string()),
            Self::UnknownValue { at, value } => phrase!("malformed-value", at = at.to_string(), value = *value),
            Self::NoSquares => phrase!("malformed-no-squares"),
            Self::CageRepeatsMissing => phrase!("malformed-cage-repeats"),
            Self::CagesOverlap(at) => phrase!("malformed-overlap", at = at.to_string()),
            Self::CageInPieces(at) => phrase!("malformed-pieces", at = at.to_string()),
            Self::SignMissing(at) => phrase!("malformed-sign", at = at.to_string()),
            Self::TargetTooLarge(at) => phrase!("malformed-target", at = at.to_string()),
            Self::HiddenSignsDiffer => phrase!("malformed-hidden-signs"),
            Self::TooManyClues => phrase!("malformed-clue-count", clues = MAX_CLUES, squares = MAX_CELLS_PER_CLUE),
            Self::ClueShape { kind, at } => match ClueKind::from_id(kind) {
                Some(kind) => phrase!(
                    "malformed-clue-shape",
                    clue = kind.name(),
                    at = at.to_string(),
                    shape = kind.shape().description()
                ),
                None => phrase!("malformed-clue-squares", at = at.to_string()),
            },
            Self::ClueValues(at) => phrase!("malformed-clue-values", at = at.to_string()),
            Self::AllShown => {
                let marks = ClueKind::ALL.iter().filter(|kind| kind.absence().is_some());
                phrase!("malformed-all-shown", kinds = Arg::and(marks.map(|kind| kind.id())))
            }
            Self::NeedsFormat2 => phrase!("malformed-needs-format-2"),
            Self::Regions { width } => phrase!("malformed-regions", width = *width),
            Self::RegionsOverlap(at) => phrase!("malformed-regions-overlap", at = at.to_string()),
            Self::RegionsAndBoxes => phrase!("malformed-regions-and-boxes"),
            Self::OneGridOnly => phrase!("malformed-one-grid-only"),
            Self::TargetMissing(at) => phrase!("malformed-target-missing", at = at.to_string()),
            Self::TargetUnused(at) => phrase!("malformed-target-unused", at = at.to_string()),
        }
    }
}
