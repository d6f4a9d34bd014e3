//! What is on the boards of the lessons that are under way. None of it is a saved tray, so it stays out of backups.

use calcudoku_engine::puzzle::{Digit, Puzzle};
use serde::{Deserialize, Serialize};

use crate::course::LessonRequest;
use crate::game::JournalEntry;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LessonStates {
    /// The lesson that is on the screen.
    pub open: Option<LessonRequest>,
    pub magic_square: [Option<i8>; 9],
    pub first_game: SavedFirstGame,
    /// That of the technique that was practised last.
    pub exercise: Option<SavedExercise>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedFirstGame {
    pub stage: FirstGameStage,
    pub moves: Vec<JournalEntry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FirstGameStage {
    /// A cage and its target are being pointed at.
    #[default]
    Looking,
    Opening,
    /// A cage has been filled by a guess, and waits for Check.
    Guessed,
    Checked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedExercise {
    pub request: LessonRequest,
    /// 0 for the worked example, and then the drill's number.
    pub round: u8,
    pub stage: ExerciseStage,
    pub puzzle: Puzzle,
    /// For each cell: its digit in the answer, whether that is filled in, and the bits of the digits ruled out.
    pub cells: Vec<(Digit, bool, u16)>,
    /// What the player has done on the workbench.
    pub moves: Vec<JournalEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ExerciseStage {
    /// An example says why the technique holds.
    Idea,
    /// An example says how to find it, and where it is.
    Method,
    /// A drill gives no help.
    Unaided,
    /// A drill lights the place.
    Place,
    /// A drill also names the square.
    Square,
    /// The reason is given, though the player has not found the step.
    Shown,
    Found,
}
