//! What the player has chosen about how moves are made.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// A departure from the plain rules. `Preferences::assists_at` gives those that are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Assist {
    /// Only earlier versions list it among the stored assists. See `Preferences::upgrade`.
    TidyNotes,
    FillNotes,
    FillSingles,
    Finish,
    /// Stored only by versions in which it listed a cage's combinations. See `Preferences::workbench`.
    #[serde(rename = "combinations")]
    Workbench,
    /// Stored as `TidyNotes` is.
    EqualNumbers,
    NumberFirst,
    HideClock,
    AllowClashes,
    /// Never stored. See `Preferences::packed_notes`.
    PackedNotes,
    /// Never stored. See `Preferences::cage_tints`.
    CageTints,
}

pub(crate) type Assists = BTreeSet<Assist>;

/// What a key of the keypad writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Number,
    Notes,
    Corner,
    Colour,
}
