//! The signs and targets that a cage's digits can have, worked out once for each combination of digits.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::cage_rules::CageRules;
use crate::puzzle::{Combination, Digit, Layout, Mask, Op};

/// An operation that works on some digits, and the target that it makes of them.
#[derive(Clone, Copy)]
pub(super) struct SignChoice {
    /// The true operation, even where the recipe hides it.
    pub op: Op,
    pub target: i64,
    /// How likely it is to be chosen. This is 0 if the recipe or the level has no such cage.
    pub weight: u8,
    /// Whether it suits the level only where its cells all see each other, which leaves it fewer combinations.
    pub needs_one_house: bool,
    /// How many candidates its cage eliminates from an empty board.
    pub eliminations: i32,
}

/// There is at most one choice for each operation.
type SignChoices = ArrayVec<SignChoice, 4>;

/// What the player sees of a cage, apart from its shape.
#[derive(PartialEq, Eq, Hash)]
struct VisibleCage {
    size: usize,
    sign: Op,
    target: i64,
}

/// Some digits in no order, with four bits to count each. Unlike a `Combination`, it has room for a big cage's repeats.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct DigitMultiset(u64);

impl DigitMultiset {
    fn of(digits: impl Iterator<Item = Digit>) -> Self {
        Self(digits.map(|digit| 1 << (4 * digit)).sum())
    }

    fn total(self) -> usize {
        (0..16).map(|digit| (self.0 >> (4 * digit) & 15) as usize).sum()
    }
}

/// Big cages have too many combinations to list, so their signs are worked out when they are asked for.
pub(super) struct SignTable {
    pub rules: CageRules,
    values: Vec<i8>,
    choices: FxHashMap<DigitMultiset, SignChoices>,
    /// The sets of digits that each cage could hold.
    combinations: FxHashMap<VisibleCage, Vec<Mask>>,
}

impl SignTable {
    pub fn new(rules: CageRules, layout: &Layout) -> Self {
        let mut table = Self {
            rules,
            values: layout.values().to_vec(),
            choices: FxHashMap::default(),
            combinations: FxHashMap::default(),
        };
        if !table.rules.ops.is_empty() {
            for size in 1..=table.rules.largest {
                table.add_cages_of(size, layout);
            }
        }
        table
    }

    fn add_cages_of(&mut self, size: usize, layout: &Layout) {
        // The cells of a pair share a row or a column, so they never repeat.
        let repeats = self.rules.repeats && size > 2;
        let mut worked_out = Vec::new();
        Combination::for_each(layout, size, repeats, &[], |combination, _| {
            worked_out.push((combination, self.work_out(combination.digits())));
        });
        for (combination, choices) in &worked_out {
            for choice in choices {
                self.combinations.entry(self.visible(size, choice)).or_default().push(combination.mask());
            }
        }
        // How much a target tells is known only once every combination that makes it is listed.
        for (combination, mut choices) in worked_out {
            for choice in &mut choices {
                let sets = self.combinations(size, choice);
                let possible = sets.iter().fold(Mask::EMPTY, |all, &set| all | set);
                choice.eliminations = (size * (layout.width() - possible.len())) as i32;
                let without_repeats = sets.iter().filter(|set| set.len() == size).count();
                choice.needs_one_house = !self.rules.suits_level(choice.op, choice.target, sets.len());
                if !self.rules.suits_level(choice.op, choice.target, without_repeats) {
                    choice.weight = 0;
                }
            }
            self.choices.insert(DigitMultiset::of(combination.digits()), choices);
        }
    }

    /// Hands `read` the choices for some digits. There are none for digits that repeat where they may not.
    #[inline]
    pub fn with_choices<T>(
        &self,
        digits: impl Iterator<Item = Digit> + Clone,
        read: impl FnOnce(&[SignChoice]) -> T,
    ) -> T {
        if let Some(choices) = self.choices.get(&DigitMultiset::of(digits.clone())) {
            return read(choices);
        }
        let size = digits.clone().count();
        let is_big_cage =
            self.rules.is_big(size) && (self.rules.repeats || digits.clone().collect::<Mask>().len() == size);
        if is_big_cage { read(&self.work_out(digits)) } else { read(&[]) }
    }

    /// Whether some cage that may be chosen passes a test of its size and sign.
    pub fn any(&self, passes: impl Fn(usize, &SignChoice) -> bool) -> bool {
        self.choices
            .iter()
            .any(|(digits, choices)| choices.iter().any(|choice| choice.weight > 0 && passes(digits.total(), choice)))
    }

    /// The sets of digits that a player would consider for such a cage. None are listed for a big one.
    pub fn combinations(&self, size: usize, choice: &SignChoice) -> &[Mask] {
        self.combinations.get(&self.visible(size, choice)).map_or(&[], Vec::as_slice)
    }

    fn visible(&self, size: usize, choice: &SignChoice) -> VisibleCage {
        VisibleCage { size, sign: self.rules.shown(choice.op), target: choice.target }
    }

    fn work_out(&self, digits: impl Iterator<Item = Digit>) -> SignChoices {
        let values: Vec<i8> = digits.map(|digit| self.values[usize::from(digit)]).collect();
        let size = values.len();
        let ops: &[Op] = match size {
            1 => &[Op::Add],
            // The player must allow for any sign behind a `?`, even one that the recipe never uses.
            _ if self.rules.hidden => &Op::ARITHMETIC,
            _ => &self.rules.ops,
        };
        let has_negatives = self.values[0] < 0;
        let mut choices = SignChoices::new();
        for &op in ops {
            let Some(target) = op.apply(&values) else { continue };
            let is_allowed = size == 1 || (self.rules.allows(size, op) && (target >= 0 || has_negatives));
            let weight = if is_allowed { weight(op, size) } else { 0 };
            choices.push(SignChoice { op, target, weight, needs_one_house: false, eliminations: 0 });
        }
        choices
    }
}

/// A sign that seldom fits is taken eagerly when it does, so that all four turn up about as often.
fn weight(op: Op, size: usize) -> u8 {
    match (op, size) {
        (Op::Divide, _) => 8,
        (Op::Subtract, 2) => 4,
        (Op::Add | Op::Multiply, 2) => 2,
        _ => 3,
    }
}
