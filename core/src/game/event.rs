//! What happened in a game, as effects and not as taps, so that no later rule can alter a replay.
//! These types are the journal's format: they may gain cases and fields, but never change.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Digit, KeptCage, Mask};
use serde::{Deserialize, Serialize};

use super::square::Square;

/// A cell's new contents. Its hidden notes are not stored: only Undo and Redo use them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredChange", into = "StoredChange")]
pub(crate) struct CellChange {
    pub(super) cell: Cell,
    pub(super) square: Square,
}

/// A cell, then its number, notes, ruled-out digits, colour and corner marks. The last two are left off where they
/// can be, so a square with corner marks and no colour has a null.
#[derive(Serialize, Deserialize)]
struct StoredChange(
    Cell,
    Option<Digit>,
    u16,
    u16,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<StoredColour>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<u16>,
);

#[derive(Serialize, Deserialize)]
struct StoredColour(Option<Colour>);

impl From<CellChange> for StoredChange {
    fn from(CellChange { cell, square }: CellChange) -> Self {
        let corners = (!square.corners.is_empty()).then_some(square.corners.0);
        let colour = (square.colour.is_some() || corners.is_some()).then_some(StoredColour(square.colour));
        Self(cell, square.number, square.notes.0, square.ruled_out.0, colour, corners)
    }
}

impl From<StoredChange> for CellChange {
    fn from(StoredChange(cell, number, notes, ruled_out, colour, corners): StoredChange) -> Self {
        let square = Square {
            number,
            notes: Mask(notes),
            corners: Mask(corners.unwrap_or(0)),
            ruled_out: Mask(ruled_out),
            colour: colour.and_then(|StoredColour(colour)| colour),
            ..Square::default()
        };
        Self { cell, square }
    }
}

/// A cage of either sort.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum CageId {
    /// One of the puzzle's, by its index in `all_cages`.
    Drawn(usize),
    Kept(KeptCage),
}

/// A combination that the player has struck out: its cage, then its digits, lowest first. A difference has the added
/// digits, and then the subtracted ones.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Strike(pub CageId, pub Vec<Digit>);

/// All that one move does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PositionEdit {
    pub changes: Vec<CellChange>,
    /// Each is struck out if it was not, and brought back if it was.
    pub strikes: Vec<Strike>,
    /// All the kept cages, if they change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<Vec<KeptCage>>,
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
    /// A hint's move back to before a mistake. Until format 3 this was a `Hint`, which changed only squares.
    WentBack {
        effect: String,
        edit: PositionEdit,
    },
    /// A hint was explained and not applied. This is no move, but it counts as a `Hint` with this effect does.
    Explained(String),
    Undo,
    Redo,
    Refusal,
    /// What Check found: wrong numbers, and notes that leave out the answer.
    Marks(Vec<Cell>),
    /// Only keeps the clock's reading.
    Pause,
    /// A move that changes struck combinations or kept cages, clears the board, or has the app work out notes.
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
