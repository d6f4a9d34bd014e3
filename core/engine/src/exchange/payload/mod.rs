//! What the JSON formats of f-puzzles and `sudokupad.app` share.

mod answer;
mod import;
mod json;

pub(super) use answer::EmbeddedAnswer;
pub(super) use import::{CHESS_RULES, DIAGONALS, Import, Imported, box_index};
pub(super) use json::{Fields, colour, decimal, is_set, number, parse, text_of};
