//! How f-puzzles names and numbers what we have.

use crate::puzzle::{ClueKind, usual_boxes};

/// In the rules of our own links, this ends the setter's words.
pub const AFTER_SETTERS_RULES: &str = "\n\n* * *\n\n";

/// The site takes a cage whose value starts so for the message, and does not draw it.
pub const MESSAGE_PREFIX: &str = "msgcorrect: ";

/// The kind that this one is read back as. Of two that are written alike, it is the later.
pub fn read_as(kind: ClueKind) -> ClueKind {
    let mut alike = ClueKind::ALL.iter().filter(|other| other.declaration().fpuzzles == kind.declaration().fpuzzles);
    *alike.next_back().unwrap_or(&kind)
}

/// The kinds that an entry of the list `negative` says are all shown.
pub fn all_shown_by(entry: &str) -> impl Iterator<Item = ClueKind> {
    let is_named = move |kind: &ClueKind| kind.absence().is_some_and(|absence| absence.fpuzzles == entry);
    ClueKind::ALL.iter().copied().filter(is_named).filter(|&kind| read_as(kind) == kind)
}

/// The rows and columns of a box, where no cell names a region.
pub fn default_boxes(width: usize) -> [usize; 2] {
    usual_boxes(width).unwrap_or([1, width])
}
