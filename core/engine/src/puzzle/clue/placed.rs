//! One clue on a board.

use super::kinds::ClueKind;
use crate::puzzle::layout::Layout;
use crate::puzzle::place::Cell;
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub kind: ClueKind,
    /// The order matters for a line, and for a mark that has a direction.
    pub cells: Vec<Cell>,
    /// The values written in it, lowest first, if its kind takes any.
    pub values: Vec<i8>,
    /// This is 0 unless its kind takes a target.
    pub target: i64,
    /// For an image in the Tenth Box, the clue that it comes from.
    pub mapped_from: Option<usize>,
}

impl Clue {
    pub fn new(kind: ClueKind, cells: Vec<Cell>, mut values: Vec<i8>) -> Self {
        values.sort_unstable();
        Self { kind, cells, values, target: 0, mapped_from: None }
    }

    /// Whether it holds with these values in its cells.
    pub fn holds(&self, values: &[i8]) -> bool {
        (self.kind.declaration().holds)(self, values)
    }

    /// What a screen reader says of it.
    pub fn spoken(&self, layout: &Layout) -> Phrase {
        (self.kind.declaration().words.spoken)(layout, self)
    }
}
