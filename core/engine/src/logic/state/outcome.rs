//! What follows from supposing one number.

use crate::puzzle::{Cell, Digit, MAX_WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// A number that no other candidate has, for tables of all candidates.
    pub fn index(self) -> usize {
        MAX_WIDTH * self.cell + usize::from(self.digit)
    }
}

/// A rule that strikes out a candidate, forces one, or cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// No number twice among peers, or in a cage that may not repeat.
    NoRepeat,
    Cage(usize),
    /// An index into `all_clues`.
    Clue(usize),
    /// The lack of a mark between two cells, as an index into the constraints.
    UnmarkedEdge(usize),
    /// A cell holds one number.
    Cell(Cell),
    /// A house holds every number.
    House(usize, Digit),
}

/// A candidate that is struck out or forced, and the rule that does so.
#[derive(Clone, Copy)]
pub(crate) struct Inference {
    pub candidate: Candidate,
    pub rule: Cause,
}

#[derive(Default)]
pub(crate) struct TrialOutcome {
    /// What the supposed cell's own rules strike out. Each candidate comes once, under the simplest rule that does.
    pub struck: Vec<Inference>,
    /// What one more rule forces, once those candidates are gone.
    pub forced: Vec<Inference>,
    /// A rule that can no longer be kept.
    pub dead_end: Option<Cause>,
}
