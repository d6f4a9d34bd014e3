use super::{ClueKind, FORMAT, MAX_CLUES, MAX_LINE, MAX_WIDTH, Place, escaped};
use crate::words::{Arg, Phrase, phrase};

/// Why a text is not a well-formed puzzle. A cage or clue is named by its first square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum PuzzleError {
    /// The text is longer than [`MAX_PUZZLE_BYTES`](crate::puzzle::MAX_PUZZLE_BYTES).
    TooLong,
    /// It is not JSON of a puzzle's form, for this reason.
    Json(String),
    /// It has this format number, which this version does not know.
    Format(i64),
    /// The values are too few, too many, too large or not all different.
    Values,
    /// The grids are too many, or lie too far out.
    Grids,
    /// A box does not have one square for each value.
    Boxes {
        /// The number of values.
        width: usize,
    },
    /// The Tenth Box is asked of a tray other than one 9 by 9 grid with boxes.
    TenthBox,
    /// This text is not a square's name.
    NotASquare(String),
    /// This square is not on the tray.
    OffTray(Place),
    /// A given or a clue has a number that is not one of the puzzle's values.
    UnknownValue {
        /// Its square.
        at: Place,
        /// The number.
        value: i64,
    },
    /// A cage or clue has no squares.
    NoSquares,
    /// There are cages, but no `cage_repeats`.
    CageRepeatsMissing,
    /// This square is caged twice.
    CagesOverlap(Place),
    /// A cage is in pieces, which format 1 does not allow.
    CageInPieces(Place),
    /// A cage of several squares has a target but no sign.
    SignMissing(Place),
    /// A target lies beyond ±10¹⁵.
    TargetTooLarge(Place),
    /// The signs are hidden, but are not all the same.
    HiddenSignsDiffer,
    /// There are too many clues, or one has too many squares.
    TooManyClues,
    /// A clue's squares do not have the shape that its kind needs.
    ClueShape {
        /// The kind's name in JSON.
        kind: &'static str,
        /// Its first square.
        at: Place,
    },
    /// A clue lists too many values or too few.
    ClueValues(Place),
    /// `all_shown` lists a kind whose absence means nothing, or is combined with the Tenth Box.
    AllShown,
    /// It says that it is in format 1, but uses something that only format 2 has.
    NeedsFormat2,
    /// There is not one jigsaw region for each value, each with one square for each value.
    Regions {
        /// The number of values.
        width: usize,
    },
    /// This square is in a jigsaw region twice.
    RegionsOverlap(Place),
    /// It has both jigsaw regions and boxes.
    RegionsAndBoxes,
    /// It has jigsaw regions or diagonals, and several grids.
    OneGridOnly,
    /// A cage with a sign, or a clue that needs a target, has none.
    TargetMissing(Place),
    /// A clue has a target, but its kind takes none.
    TargetUnused(Place),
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
            Self::TooManyClues => phrase!("malformed-clue-count", clues = MAX_CLUES, squares = MAX_LINE),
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
