//! A bar between every pair that differs by 1. The answer leaves no choice, so bars are never changed afterwards.

use crate::generator::draft::DraftPuzzle;
use crate::puzzle::{Clue, ClueKind};

pub(super) fn lay(draft: &mut DraftPuzzle) {
    for edge in draft.layout.edges() {
        let bar = Clue::new(ClueKind::Bar, edge.into(), Vec::new());
        if bar.holds(&draft.values(&edge)) {
            draft.clues.push(bar);
        }
    }
}
