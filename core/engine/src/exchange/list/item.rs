//! One thing that was found in a text.

use crate::exchange::error::ExchangeError;
use crate::exchange::payload::Imported;
use crate::puzzle::Puzzle;

/// One puzzle of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The puzzle, or why it cannot be opened.
    pub puzzle: Result<Puzzle, ExchangeError>,
    /// Whether some of its rules were read from the setter's drawing or words, and checked against their answer.
    pub is_inferred: bool,
}

impl Listed {
    pub(super) fn new(line: usize, puzzle: Result<Puzzle, ExchangeError>) -> Self {
        Self { line, puzzle, is_inferred: false }
    }

    pub(super) fn imported(line: usize, imported: Result<Imported, ExchangeError>) -> Self {
        let is_inferred = imported.as_ref().is_ok_and(|imported| imported.is_inferred);
        Self { line, puzzle: imported.map(|imported| imported.puzzle), is_inferred }
    }
}

/// Something that a reader found, before it is compared with its neighbours.
#[derive(Clone)]
pub(super) struct ListItem {
    pub listed: Listed,
    pub role: ItemRole,
    pub caption: Caption,
}

impl ListItem {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.listed.puzzle.as_ref().ok()
    }
}

/// A grid of digits in plain text does not say what it is. It may be a puzzle, half of one, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemRole {
    /// A whole puzzle, or something that was meant as one.
    Puzzle,
    /// A Sudoku, unless a region map stands beside it.
    Givens,
    /// A jigsaw's region map.
    Regions,
    /// A grid with every square filled.
    Finished,
    /// A Sudoku with some of a player's numbers in it.
    Progress,
}

impl ItemRole {
    /// The role of a grid that was read from a plain-text form.
    pub fn of(grid: &Puzzle, caption: Caption) -> Self {
        let spec = grid.layout().spec();
        if !grid.givens().contains(&None) {
            Self::Finished
        } else if !grid.cages().is_empty() {
            Self::Puzzle
        } else if !spec.regions.is_empty() && grid.givens().iter().all(Option::is_none) {
            Self::Regions
        } else if spec.boxes != Some([3, 3]) {
            Self::Puzzle
        } else if caption == Caption::Progress {
            Self::Progress
        } else {
            Self::Givens
        }
    }
}

/// What the words before a grid say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Caption {
    /// Such as `[State]` or `"progress":`.
    Progress,
    /// A sentence such as "I am stuck here", which may also introduce the puzzle itself.
    PerhapsProgress,
    Other,
}

impl Caption {
    /// None if there are no words.
    pub fn of(before: &str) -> Option<Self> {
        // In JSON, only the last key counts.
        let phrase = before.trim_end_matches([' ', '"', ':']).rsplit('"').next()?.to_lowercase();
        let words: Vec<&str> =
            phrase.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let progress_words = ["state", "progress", "current", "stuck", "partial", "far"];
        Some(match words[..] {
            [] => return None,
            ["state" | "progress"] | [_, "state" | "progress"] => Self::Progress,
            _ if words.iter().any(|word| progress_words.contains(word)) => Self::PerhapsProgress,
            _ => Self::Other,
        })
    }
}
