//! Words what a cage needs, and its combinations.

use super::arithmetic::{in_words, joined};
use crate::logic::state::State;
use crate::puzzle::{Combination, Op};
use crate::words::{Arg, Chip, Phrase, numeral, phrase};

impl State<'_> {
    /// For a cage that adds or multiplies: "The 12+ cage is a sum of three numbers."
    pub fn cage_needs(&self, index: usize) -> Phrase {
        let cage = self.cage(index);
        let name = self.cage_name(index);
        if self.is_begun(index) {
            return self.still_needs(index, name);
        }
        phrase!("hint-needs", cage = name, op = cage.op.id(), count = in_words(cage.cells.len()))
    }

    /// Whether a cage adds or multiplies, and its numbers have already made a part of its target.
    pub fn is_begun(&self, cage: usize) -> bool {
        self.still_needed(cage).is_some() && self.empty_in_cage(cage) < self.cage(cage).cells.len()
    }

    /// For a cage that is begun.
    pub fn still_needs(&self, cage: usize, name: Arg) -> Phrase {
        let empty = self.empty_in_cage(cage);
        phrase!(
            "hint-still-needs",
            cage = name,
            op = self.cage(cage).op.id(),
            needed = self.still_needed(cage).unwrap_or_default(),
            squares = empty,
            count = in_words(empty),
        )
    }

    /// A combination of a cage, or else of some cells that are added up. Sums and products leave out the numbers
    /// already entered.
    pub fn chip(&self, cage: Option<usize>, combination: Combination) -> Chip {
        let mut values: Vec<i8> = combination.values(self.layout).collect();
        let bare = values.iter().map(|&value| numeral(value)).collect::<Vec<_>>().join(" ");
        let calculation = match cage {
            None => joined(Op::Add, values.into_iter().map(i64::from)),
            Some(cage) if !self.cage(cage).has_target() => return Chip::spelled(bare),
            Some(cage) if self.still_needed(cage).is_some() => self.calculation(cage, values),
            Some(cage) => {
                values.extend(self.entered(&self.cage(cage).cells));
                return Chip::spelled(self.calculation(cage, values));
            }
        };
        let adds_like_the_cages = cage.is_some() || self.puzzle.cages().iter().all(|cage| cage.op != Op::Multiply);
        if self.puzzle.hide_signs() && adds_like_the_cages {
            Chip { calculation, label: bare }
        } else {
            Chip::spelled(calculation)
        }
    }

    /// "5 − 2". A hidden sign becomes one that reaches the target.
    pub fn calculation(&self, cage: usize, mut values: Vec<i8>) -> String {
        let cage = self.cage(cage);
        let op = match cage.op {
            Op::Hidden => Op::ARITHMETIC.into_iter().find(|op| op.reaches(cage.target, &values)).unwrap_or(Op::Hidden),
            shown => shown,
        };
        values.sort_unstable();
        if matches!(op, Op::Subtract | Op::Divide) {
            values.reverse();
        }
        joined(op, values.into_iter().map(i64::from))
    }
}
