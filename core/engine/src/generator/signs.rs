//! What a cage's digits can make, worked out once for each combination of them.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::cage_rules::CageRules;
use crate::puzzle::{Combination, Digit, Layout, Mask, Op};

/// An operation that works on some digits.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    /// The true one, even where the recipe hides it.
    pub op: Op,
    pub target: i64,
    /// How eagerly it is chosen: never, if the recipe or the level has no such cage.
    pub weight: u8,
    /// How many candidates its cage strikes from an empty tray.
    pub eliminations: i32,
}

pub(super) struct Signs {
    pub rules: CageRules,
    values: Vec<i8>,
    of_digits: FxHashMap<u64, ArrayVec<Sign, 4>>,
    /// For a number of cells, a sign as shown and a target, the sets of digits that make it.
    combinations: FxHashMap<(usize, Op, i64), Vec<Mask>>,
}

impl Signs {
    pub fn new(rules: CageRules, layout: &Layout) -> Self {
        let mut signs = Self {
            rules,
            values: layout.values().to_vec(),
            of_digits: FxHashMap::default(),
            combinations: FxHashMap::default(),
        };
        let mut worked_out = Vec::new();
        for size in (1..=signs.rules.largest).filter(|_| !signs.rules.ops.is_empty()) {
            // The squares of a pair share a row or a column.
            Combination::for_each(layout, size, signs.rules.repeats && size > 2, &[], |combination, _| {
                worked_out.push((combination, size, signs.work_out(combination.digits())));
            });
        }
        for (combination, size, found) in &worked_out {
            for &Sign { op, target, .. } in found {
                signs.combinations.entry((*size, signs.rules.shown(op), target)).or_default().push(combination.mask());
            }
        }
        for (combination, size, mut found) in worked_out {
            for sign in &mut found {
                let sets = signs.combinations(size, sign);
                let possible = sets.iter().fold(Mask::EMPTY, |all, &set| all | set);
                sign.eliminations = (size * (layout.width() - possible.len())) as i32;
                sign.weight *= u8::from(signs.rules.suits_level(sign.op, sign.target, sets.len()));
            }
            signs.of_digits.insert(key(combination.digits()), found);
        }
        signs
    }

    /// Looks at the signs of some digits. There are none for digits that repeat where they may not.
    #[inline]
    pub fn of<T>(&self, digits: impl Iterator<Item = Digit> + Clone, look: impl FnOnce(&[Sign]) -> T) -> T {
        if let Some(signs) = self.of_digits.get(&key(digits.clone())) {
            return look(signs);
        }
        let size = digits.clone().count();
        let is_legal =
            self.rules.is_big(size) && (self.rules.repeats || digits.clone().collect::<Mask>().len() == size);
        if is_legal { look(&self.work_out(digits)) } else { look(&[]) }
    }

    /// Whether some cage can be of this sort.
    pub fn any(&self, is_such: impl Fn(usize, &Sign) -> bool) -> bool {
        let size = |key: u64| (0..16).map(|digit| (key >> (4 * digit) & 15) as usize).sum();
        self.of_digits.iter().any(|(&key, signs)| signs.iter().any(|sign| sign.weight > 0 && is_such(size(key), sign)))
    }

    /// Nothing is known of a big cage's.
    pub fn combinations(&self, cells: usize, sign: &Sign) -> &[Mask] {
        self.combinations.get(&(cells, self.rules.shown(sign.op), sign.target)).map_or(&[], Vec::as_slice)
    }

    fn work_out(&self, digits: impl Iterator<Item = Digit>) -> ArrayVec<Sign, 4> {
        let values: Vec<i8> = digits.map(|digit| self.values[usize::from(digit)]).collect();
        let sign = |&op: &Op| {
            let target = op.apply(&values)?;
            let is_allowed =
                values.len() == 1 || (self.rules.allows(values.len(), op) && (target >= 0 || self.values[0] < 0));
            Some(Sign { op, target, weight: if is_allowed { weight(op, values.len()) } else { 0 }, eliminations: 0 })
        };
        // The player cannot know that a hidden sign is one of ours.
        let ops: &[Op] = match values.len() {
            1 => &[Op::Add],
            _ if self.rules.hidden => &Op::ARITHMETIC,
            _ => &self.rules.ops,
        };
        ops.iter().filter_map(sign).collect()
    }
}

/// Four bits count each digit, so their order is lost. Unlike a combination, it has room for a huge cage.
fn key(digits: impl Iterator<Item = Digit>) -> u64 {
    digits.map(|digit| 1 << (4 * digit)).sum()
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
