//! What happened on a tray, as effects and not as taps, so that no later rule can alter a replay.
//! These types are the journal's format: they may gain, but never change.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Digit, Mask};
use serde::{Deserialize, Serialize};

use super::{HiddenNotes, Square};

/// A cell, then its new number, notes and ruled-out digits, and its colour if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Change(
    Cell,
    Option<Digit>,
    u16,
    u16,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Colour>,
    /// Only Undo and Redo use these.
    #[serde(skip)]
    HiddenNotes,
);

impl Change {
    pub(super) fn new(cell: Cell, square: Square) -> Self {
        Self(cell, square.number, square.notes.0, square.ruled_out.0, square.colour, square.hidden)
    }

    pub(super) fn parts(self) -> (Cell, Square) {
        (
            self.0,
            Square { number: self.1, notes: Mask(self.2), ruled_out: Mask(self.3), colour: self.4, hidden: self.5 },
        )
    }
}

/// A combination that the player has struck out: a cage's index in `all_cages`, then the digits, lowest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Strike(pub usize, pub Vec<Digit>);

/// All that one move does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edit {
    pub changes: Vec<Change>,
    /// Each is struck out if it was not, and brought back if it was.
    pub strikes: Vec<Strike>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Move(Vec<Change>),
    /// A move made by a hint. Hints with one `effect` count once.
    Hint {
        effect: String,
        changes: Vec<Change>,
    },
    Undo,
    Redo,
    Refusal,
    /// What Check found: wrong numbers, and notes that leave out the answer.
    Marks(Vec<Cell>),
    /// Only keeps the clock's reading.
    Pause,
    /// A move that strikes out combinations or brings them back, clears the tray, or has the app work out notes.
    Edit(Edit),
    /// A move that an assist made by itself, which does not start the clock.
    Setup(Vec<Change>),
    /// The position becomes the checkpoint, or else the checkpoint is removed.
    Checkpoint(bool),
    /// A move back to the checkpoint.
    Return,
    /// Whether hints leave the notes out of account from now on.
    IgnoreNotes(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// The clock's reading.
    pub ms: u64,
    pub event: Event,
}

impl Entry {
    /// False for what happens on a tray that is only looked at.
    pub fn is_by_player(&self) -> bool {
        !matches!(self.event, Event::Pause | Event::Setup(_))
    }
}
