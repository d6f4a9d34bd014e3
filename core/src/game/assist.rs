//! What the player has chosen about how moves are made.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// A departure from the plain rules. Each is off until the player turns it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Assist {
    TidyNotes,
    FillNotes,
    FillSingles,
    Finish,
    /// Stored only by versions in which it listed a cage's combinations. See `Preferences::workbench`.
    #[serde(rename = "combinations")]
    Workbench,
    EqualNumbers,
    NumberFirst,
    HideClock,
    AllowClashes,
    /// Never stored. See `Preferences::packed_notes`.
    PackedNotes,
}

pub(crate) type Assists = BTreeSet<Assist>;

/// What a key of the keypad writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Number,
    Notes,
    Colour,
}
