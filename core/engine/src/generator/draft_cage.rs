//! A cage in the making: cells of the answer, with a sign that suits them.

use arrayvec::ArrayVec;

use super::sets::{DraftCells, MOST_CELLS};
use super::signs::{SignChoice, SignTable};
use crate::puzzle::{Cage, Cell, Digit, Mask};

#[derive(Clone, Copy)]
pub(super) struct DraftCage {
    pub cells: DraftCells,
    pub sign: SignChoice,
    /// Whether the answer has a number twice in it.
    pub repeats: bool,
    /// Whether it runs off one edge and goes on at the opposite one.
    pub wraps: bool,
}

impl DraftCage {
    #[inline]
    pub fn is_same(&self, other: &Self) -> bool {
        self.sign.target == other.sign.target
            && self.cells.len() == other.cells.len()
            && (self.sign.op == other.sign.op || self.cells.len() == 1)
            && self.cells.iter().all(|cell| other.cells.contains(cell))
    }

    /// Whether the cage would still hold if its cells had these digits.
    pub fn allows(&self, signs: &SignTable, digit_at: impl Fn(Cell) -> Digit) -> bool {
        let looks_alike = |other: &SignChoice| {
            signs.rules.shown(other.op) == signs.rules.shown(self.sign.op) && other.target == self.sign.target
        };
        signs.with_choices(self.cells.iter().map(&digit_at), |choices| choices.iter().any(looks_alike))
    }

    /// Roughly how many of these candidates it would eliminate. The generator only ranks cages by this.
    pub fn eliminations_among(&self, signs: &SignTable, candidates: &[Mask]) -> i32 {
        let combinations = signs.combinations(self.cells.len(), &self.sign);
        if combinations.is_empty() {
            return 0;
        }
        let masks: ArrayVec<Mask, MOST_CELLS> = self.cells.iter().map(|cell| candidates[cell]).collect();
        let offered = masks.iter().fold(Mask::EMPTY, |all, &mask| all | mask);
        let fits =
            |&&digits: &&Mask| (digits - offered).is_empty() && masks.iter().all(|&mask| !(mask & digits).is_empty());
        let possible = combinations.iter().filter(fits).fold(Mask::EMPTY, |all, &digits| all | digits);
        masks.iter().map(|&mask| (mask - possible).len() as i32).sum()
    }

    pub fn to_cage(self, signs: &SignTable) -> Cage {
        Cage::new(self.cells.iter().collect(), signs.rules.shown(self.sign.op), self.sign.target)
    }
}
