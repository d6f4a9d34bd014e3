//! What the reader of a form gives back.

use crate::exchange::error::ExchangeError;
use crate::puzzle::{Description, Puzzle};

/// A place in the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// The current line is 0.
    pub line: usize,
    /// The index of a byte in that line.
    pub at: usize,
}

impl Cursor {
    /// A place in the current line.
    pub fn at(at: usize) -> Self {
        Self { line: 0, at }
    }

    pub fn start_of(line: usize) -> Self {
        Self { line, at: 0 }
    }
}

/// A puzzle, or what was meant to be one.
pub struct Match<P = Puzzle> {
    pub puzzle: Result<P, ExchangeError>,
    /// Where the search goes on.
    pub end: Cursor,
}

impl Match {
    pub fn new(description: Result<Description, ExchangeError>, end: Cursor) -> Self {
        Self { puzzle: description.and_then(|description| Ok(Puzzle::new(&description)?)), end }
    }
}
