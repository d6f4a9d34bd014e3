//! A grid of digits in plain text does not say what it is. It may be a puzzle, half of one, or none.

use super::search::Item;
use crate::puzzle::{Description, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Also what was meant as one.
    Puzzle,
    /// A Sudoku, unless a region map stands beside it.
    Givens,
    Regions,
    Finished,
    Progress,
}

impl Role {
    /// For what a plain-text form has read.
    pub fn of(grid: &Puzzle, label: Label) -> Self {
        let spec = grid.layout().spec();
        if !grid.givens().contains(&None) {
            Self::Finished
        } else if !grid.cages().is_empty() {
            Self::Puzzle
        } else if !spec.regions.is_empty() && grid.givens().iter().all(Option::is_none) {
            Self::Regions
        } else if spec.boxes != Some([3, 3]) {
            Self::Puzzle
        } else if label == Label::Progress {
            Self::Progress
        } else {
            Self::Givens
        }
    }
}

/// What the words before a grid say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// Such as `[State]` or `"progress":`.
    Progress,
    /// A sentence such as "I am stuck here", which may also introduce the puzzle itself.
    PerhapsProgress,
    Other,
}

impl Label {
    /// None if there are no words.
    pub fn of(before: &str) -> Option<Self> {
        // In JSON, only the last key counts.
        let phrase = before.trim_end_matches([' ', '"', ':']).rsplit('"').next()?.to_lowercase();
        let words: Vec<&str> =
            phrase.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let hints = ["state", "progress", "current", "stuck", "partial", "far"];
        Some(match words[..] {
            [] => return None,
            ["state" | "progress"] | [_, "state" | "progress"] => Self::Progress,
            _ if words.iter().any(|word| hints.contains(word)) => Self::PerhapsProgress,
            _ => Self::Other,
        })
    }
}

/// The puzzle whose two halves these are, in either order.
pub(super) fn jigsaw(one: &Item, other: &Item) -> Option<Puzzle> {
    let half = |role| [one, other].into_iter().find(|item| item.role == role)?.listed.puzzle.as_ref().ok();
    let (givens, map) = (half(Role::Givens)?, half(Role::Regions)?);
    let regions = map.layout().spec().regions.clone();
    Puzzle::new(&Description { format: map.format(), boxes: None, regions, ..givens.describe() }).ok()
}
