use super::place::Place;

/// Why a text is not a well-formed puzzle. A cage or clue is named by its first square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The text is longer than [`MAX_PUZZLE_BYTES`](crate::puzzle::MAX_PUZZLE_BYTES).
    TooLong,
    /// The text is not JSON of a puzzle's form, for this reason.
    Json(String),
    /// The puzzle has this format number, which this version does not know.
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
    /// The Tenth Box is asked of a board other than one 9 by 9 grid with boxes.
    TenthBox,
    /// This text is not a square's name.
    NotASquare(String),
    /// This square is not on the board.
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
    /// The puzzle says that it is in format 1, but uses something that only format 2 has.
    NeedsFormat2,
    /// There is not one jigsaw region for each value, each with one square for each value.
    Regions {
        /// The number of values.
        width: usize,
    },
    /// This square is in a jigsaw region twice.
    RegionsOverlap(Place),
    /// The puzzle has both jigsaw regions and boxes.
    RegionsAndBoxes,
    /// The puzzle has jigsaw regions or diagonals, and several grids.
    OneGridOnly,
    /// A cage with a sign, or a clue that needs a target, has none.
    TargetMissing(Place),
    /// A clue has a target, but its kind takes none.
    TargetUnused(Place),
}
