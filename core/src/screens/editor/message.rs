//! What can happen in the editor.

use calcudoku_engine::puzzle::{Cell, Op};
use serde::{Deserialize, Serialize};

use super::tool::Tool;
use super::verdict::Verdict;
use crate::store::EditorDraft;
use crate::ui::board::{Select, Typed};

#[derive(Serialize, Deserialize)]
pub enum Message {
    #[serde(skip)]
    Select(Select),
    /// A finger has moved on to this cell, perhaps over others that were not reported.
    #[serde(skip)]
    DragTo(Cell),

    /// A figure of a target, or one of the puzzle's values.
    Press(i32),
    /// The same from a keyboard, where it may be only a part of a value.
    #[serde(skip)]
    Typed(Typed),
    /// Nothing more will be added to the value that was typed last.
    EndNumber,
    Sign(Op),
    Negate,
    /// Puts a clue that needs no number on the picked cells.
    Add,
    Backspace,

    Erase,
    Undo,
    Redo,
    /// Whether taps add to the picked cells.
    Join(bool),
    Givens(bool),
    UseTool(Tool),
    /// The draft with its values or one of its rules changed.
    #[serde(skip)]
    ChangeRules(Box<EditorDraft>),
    /// The draft with its title or other words changed.
    #[serde(skip)]
    ChangeWords(Box<EditorDraft>),

    /// Whether the cells where two answers differ show both numbers.
    ShowDifference(bool),
    /// Whether a scanned picture hides its draft.
    ShowPicture(bool),
    NextDoubt,
    Zoom,
    ShowTools,
    ShowDetails,
    ShowRules,
    #[serde(skip)]
    Checked(Verdict),
    Play,
    Share,
}
