//! Words what a cage needs, and its combinations.

use super::arithmetic::{in_words, joined};
use super::lists::short_list;
use crate::logic::state::State;
use crate::puzzle::{Combination, Op};
use crate::words::{Arg, Phrase, phrase};

impl State<'_> {
    /// "The 12+ cage needs a sum of 9 from its 2 empty squares."
    pub fn cage_needs(&self, index: usize) -> Phrase {
        let cage = self.cage(index);
        let name = self.cage_name(index);
        let op = cage.op.id();
        let size = cage.cells.len();
        let empty = self.empty_in_cage(index);
        match self.still_needed(index) {
            Some(needed) if empty < size => {
                phrase!(
                    "hint-still-needs",
                    cage = name,
                    op = op,
                    needed = needed,
                    squares = empty,
                    count = in_words(empty)
                )
            }
            _ if !cage.has_target() => phrase!("hint-needs-different", cage = name),
            _ => phrase!(
                "hint-needs",
                cage = name,
                op = op,
                target = cage.target,
                squares = size,
                count = in_words(size)
            ),
        }
    }

    /// "1 + 5 or 2 + 4", if the list is short. Sums and products leave out the numbers already entered.
    pub fn spell_combinations(&self, cage: usize, combinations: impl Iterator<Item = Combination>) -> Option<Arg> {
        if !self.cage(cage).has_target() {
            return None;
        }
        let spell = |combination: Combination| {
            let mut values: Vec<i8> = combination.values(self.layout).collect();
            if self.still_needed(cage).is_none() {
                values.extend(self.entered(&self.cage(cage).cells));
            }
            self.calculation(cage, values)
        };
        short_list(combinations.map(spell))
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
