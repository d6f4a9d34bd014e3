//! The first line of a journal: which game it is, and its puzzle.

use std::ops::Not;
use std::sync::Arc;

use calcudoku_engine::generator::{Request, Variant};
use calcudoku_engine::puzzle::{Digit, Level, Puzzle};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::course::Chapter;
use crate::game::Game;

/// Format 2 adds colours, struck combinations and checkpoints, and may hold a puzzle of a later format.
/// Format 3 adds corner marks, kept cages and hints that are only explained.
pub(super) const FORMAT: u32 = 3;

/// Which game this is, and what it counts under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameLabel {
    /// This is also the id of its result, and the name of its file.
    pub id: String,
    pub variant: Variant,
    pub size: u8,
    /// None for an opened puzzle that is beyond the ladder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// A puzzle from the record, played again. It sets no best time.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub again: bool,
    /// Whether an opened puzzle's rules were read from its setter's drawing or words.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub inferred: bool,
    /// Its puzzle's [`fingerprint`], so that a waiting puzzle is found without reading every journal.
    /// A journal fills it in. Earlier versions wrote none, and a result needs none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<u32>,
}

impl GameLabel {
    pub fn new(id: String, variant: Variant, size: u8, level: Option<Level>) -> Self {
        Self { id, variant, size, level, daily: None, again: false, inferred: false, fingerprint: None }
    }

    pub fn of(id: String, request: &Request) -> Self {
        Self::new(id, request.variant(), request.size(), Some(request.level()))
    }

    /// The chapter that it ends.
    pub fn chapter(&self) -> Option<&'static Chapter> {
        Chapter::from_id(&self.id)
    }

    /// Whether its puzzle was set for the player, by the date or by the course. Such a game has a save of its own.
    pub fn is_set(&self) -> bool {
        self.daily.is_some() || self.chapter().is_some()
    }
}

/// A check sum that equal puzzles share, and other puzzles seldom do.
pub(crate) fn fingerprint(puzzle: &Puzzle) -> u32 {
    crc32fast::hash(puzzle.to_json().as_bytes())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct JournalHeader {
    format: u32,
    #[serde(rename = "tray")]
    pub label: GameLabel,
    /// When it was made, in milliseconds since 1970.
    pub at: i64,
    pub puzzle: Puzzle,
    /// The value of each cell.
    answer: Vec<i8>,
}

impl JournalHeader {
    pub fn new(label: GameLabel, at: i64, puzzle: Puzzle, answer: &[Digit]) -> Self {
        let answer = puzzle.layout().values_of(answer);
        Self { format: FORMAT, label, at, puzzle, answer }
    }

    pub(super) fn has_earlier_format(&self) -> bool {
        self.format < FORMAT
    }

    pub(super) fn in_present_format(self) -> Self {
        Self { format: FORMAT, ..self }
    }

    /// The fingerprint is always worked out anew, since an earlier version may have written none, or other JSON.
    pub(super) fn with_fingerprint(mut self) -> Self {
        self.label.fingerprint = Some(fingerprint(&self.puzzle));
        self
    }

    /// Whether both have one puzzle, and would count as the same kind of result.
    pub(super) fn is_same_puzzle(&self, other: &Self) -> bool {
        self.label.fingerprint == other.label.fingerprint
            && self.label.variant == other.label.variant
            && self.label.daily == other.label.daily
            && self.label.again == other.label.again
            && self.puzzle == other.puzzle
    }

    /// The game before any move. None unless the answer fits the puzzle and the id is safe as a file's name.
    pub fn game(&self) -> Option<Game> {
        let layout = self.puzzle.layout();
        let answer = self.answer.iter().map(|&value| layout.digit(value)).collect::<Option<Vec<Digit>>>()?;
        let is_sound = is_safe_id(&self.label.id) && answer.len() == layout.len() && self.puzzle.is_answer(&answer);
        is_sound.then(|| Game::new(Arc::new(self.puzzle.clone()), answer))
    }
}

fn is_safe_id(id: &str) -> bool {
    (1..=40).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
