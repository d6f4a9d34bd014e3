//! What happened in a game, as effects and not as taps, so that no later rule can alter a replay.
//! These types are the journal's format: they may gain cases and fields, but never change.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Digit, Mask};
use serde::{Deserialize, Serialize};

use super::square::Square;

/// A cell's new contents. Its hidden notes are not stored: only Undo and Redo use them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredChange", into = "StoredChange")]
pub(crate) struct CellChange {
    pub(super) cell: Cell,
    pub(super) square: Square,
}

/// A cell, then its number, notes and ruled-out digits, and its colour if it has one.
#[derive(Serialize, Deserialize)]
struct StoredChange(
    Cell,
    Option<Digit>,
    u16,
    u16,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Colour>,
);

impl From<CellChange> for StoredChange {
    fn from(CellChange { cell, square }: CellChange) -> Self {
        Self(cell, square.number, square.notes.0, square.ruled_out.0, square.colour)
    }
}

impl From<StoredChange> for CellChange {
    fn from(StoredChange(cell, number, notes, ruled_out, colour): StoredChange) -> Self {
        let square = Square { number, notes: Mask(notes), ruled_out: Mask(ruled_out), colour, ..Square::default() };
        Self { cell, square }
    }
}

/// A combination that the player has struck out: a cage's index in `all_cages`, then the digits, lowest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Strike(pub usize, pub Vec<Digit>);

/// All that one move does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PositionEdit {
    pub changes: Vec<CellChange>,
    /// Each is struck out if it was not, and brought back if it was.
    pub strikes: Vec<Strike>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Move(Vec<CellChange>),
    /// A move made by a hint. Hints with one `effect` count once.
    Hint {
        effect: String,
        changes: Vec<CellChange>,
    },
    Undo,
    Redo,
    Refusal,
    /// What Check found: wrong numbers, and notes that leave out the answer.
    Marks(Vec<Cell>),
    /// Only keeps the clock's reading.
    Pause,
    /// A move that strikes out combinations or brings them back, clears the board, or has the app work out notes.
    Edit(PositionEdit),
    /// A move that an assist made by itself, which does not start the clock.
    Setup(Vec<CellChange>),
    /// The position becomes the checkpoint, or else the checkpoint is removed.
    Checkpoint(bool),
    /// A move back to the checkpoint.
    Return,
    /// Whether hints leave the notes out of account from now on.
    IgnoreNotes(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct JournalEntry {
    /// The clock's reading.
    pub ms: u64,
    pub event: Event,
}

impl JournalEntry {
    /// False for what happens in a game that is only looked at.
    pub fn is_by_player(&self) -> bool {
        !matches!(self.event, Event::Pause | Event::Setup(_))
    }
}
