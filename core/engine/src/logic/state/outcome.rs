//! What follows from supposing one number.

use crate::puzzle::{Cell, Digit, MAX_WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub fn index(self) -> usize {
        MAX_WIDTH * self.cell + usize::from(self.digit)
    }
}

/// A rule that strikes out a candidate, forces one, or cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No number twice among peers, or in a cage that may not repeat.
    NoRepeat,
    Cage(usize),
    /// An index into `all_clues`.
    Clue(usize),
    /// An index into the constraints.
    UnmarkedEdge(usize),
    /// A square holds one number.
    Square(Cell),
    /// A house holds every number.
    House(usize, Digit),
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub candidate: Candidate,
    pub rule: Cause,
}

#[derive(Default)]
pub struct Outcome {
    /// By the rules that the square itself is under, each candidate by the plainest of them.
    pub struck: Vec<Effect>,
    /// By one more rule, once those are gone.
    pub forced: Vec<Effect>,
    pub dead_end: Option<Cause>,
}
