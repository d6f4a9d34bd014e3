//! What can happen on a game's board.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Hint, Mode};
use crate::ui::board::{Select, Typed};

#[derive(Serialize, Deserialize)]
pub enum Message {
    #[serde(skip)]
    Select(Select),
    SelectAll,
    /// Adds the rest of every cage that the selection touches.
    SelectWholeCages,
    /// Whether taps add to the selection.
    SetAdding(bool),
    SetMode(Mode),
    /// Lists the selected cage's combinations, although the workbench is off.
    LookUpCage,
    /// Whether the Tenth Box takes the place of the whole board.
    EnlargeTenthBox(bool),
    /// With one of the puzzle's values.
    Number(Number, i32),
    /// A figure from a keyboard, which may be only a part of a number, and what that is written as.
    #[serde(skip)]
    Typed(Typed, Mode),
    /// Nothing more will be added to the number that was typed last.
    EndNumber,
    Edit(Edit),
    Kept(KeptMessage),
    Hint(HintMessage),
    Trial(TrialMessage),
    View(ViewChange),
    ShowRules,
}

/// How a number arrives.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Number {
    /// By its key. With number-first entry, that only arms it.
    Press,
    /// For the selection, even with number-first entry.
    Enter,
    /// As a note, whatever the mode.
    Note,
    /// As a corner mark, whatever the mode.
    Corner,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum KeptMessage {
    /// Keeps what the panel offers: the selection, a difference, or what is left over.
    KeepOffered,
    /// Keeps the selection with its sum, or says why not.
    KeepSelection,
    /// By its place among the kept cages.
    Select(usize),
    /// Removes the one that is selected.
    Remove,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Edit {
    Erase,
    /// From 1, or 0 for none.
    Colour(i32),
    /// A combination, by its place in the workbench's list.
    Strike(usize),
    /// Writes the selected cage's remaining combinations as notes.
    WriteNotes,
    FillNotes,
    /// Lets an assist that has just been turned on do what it would have done.
    CatchUp,
    Undo,
    Redo,
    Clear,
    Check,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum TrialMessage {
    /// Sets the checkpoint, or moves it here.
    Begin,
    AskHowToEnd,
    Keep,
    GoBack,
}

#[derive(Serialize, Deserialize)]
pub enum HintMessage {
    Find,
    #[serde(skip)]
    Found(Box<FoundHint>),
    /// Shows the reason of the hint that is pointing, and makes no move.
    Explain,
    /// Makes the hint's move, and leaves its reason open.
    ExplainAndApply,
    /// Makes the move of a reason that has been read, and closes it.
    Apply,
    /// Returns to before the mistake that a hint is about.
    GoBack,
    IgnoreNotes(bool),
    /// Keeps the cage that the reason finds.
    Keep,
    /// Lists a cage's combinations in place of the reason.
    LookUp,
    /// Leaves only the reason's conclusion, and frees the keys.
    Shrink,
    /// Shows a reason in full again.
    Expand,
    Close,
}

pub struct FoundHint {
    pub hint: Option<Hint>,
    /// The copy that it was worked out on, which has the plan for the hints that follow.
    pub game: Game,
}

/// These change nothing of the game, so they work on a solved one too.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ViewChange {
    Zoom,
    ShowGrid(usize),
    /// Reads on in a reason of several parts.
    NextPart,
    PreviousPart,
}
