//! What a cage's digits can make, worked out once for each bag of them.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::Kind;
use crate::puzzle::{Digit, Layout, Mask, Op};

/// An operation that works on some digits.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    /// The true one, even where the kind hides it.
    pub op: Op,
    pub target: i64,
    /// How eagerly it is chosen: never, if the kind has no such cage.
    pub weight: u8,
    /// How many candidates its cage strikes from an empty tray.
    pub grip: i32,
}

pub(super) struct Signs {
    kind: &'static Kind,
    values: Vec<i8>,
    of_bag: FxHashMap<u64, ArrayVec<Sign, 4>>,
    /// For a number of cells, a sign as shown and a target, the sets of digits that make it.
    combinations: FxHashMap<(usize, Op, i64), Vec<Mask>>,
}

impl Signs {
    pub fn new(kind: &'static Kind, layout: &Layout) -> Self {
        let mut signs = Self {
            kind,
            values: layout.values().to_vec(),
            of_bag: FxHashMap::default(),
            combinations: FxHashMap::default(),
        };
        let bags = bags(layout.width() as Digit, kind.cages.largest, kind.repeats);
        let worked_out: Vec<_> = bags.iter().map(|bag| (bag, signs.work_out(bag.iter().copied()))).collect();
        for (bag, found) in &worked_out {
            let digits: Mask = bag.iter().copied().collect();
            for &Sign { op, target, .. } in found {
                signs.combinations.entry((bag.len(), kind.shown(op), target)).or_default().push(digits);
            }
        }
        for (bag, mut found) in worked_out {
            for sign in &mut found {
                let possible = signs.combinations(bag.len(), sign).iter().fold(Mask::EMPTY, |all, &set| all | set);
                sign.grip = (bag.len() * (layout.width() - possible.len())) as i32;
            }
            signs.of_bag.insert(key(bag.iter().copied()), found);
        }
        signs
    }

    /// None at all for digits that repeat where they may not.
    #[inline]
    pub fn of(&self, digits: impl Iterator<Item = Digit> + Clone) -> ArrayVec<Sign, 4> {
        match self.of_bag.get(&key(digits.clone())) {
            Some(signs) => signs.clone(),
            None if self.kind.cages.huge > 0 => self.work_out(digits),
            None => ArrayVec::new(),
        }
    }

    /// Nothing is known of a huge cage's.
    pub fn combinations(&self, cells: usize, sign: &Sign) -> &[Mask] {
        self.combinations.get(&(cells, self.kind.shown(sign.op), sign.target)).map_or(&[], Vec::as_slice)
    }

    fn work_out(&self, digits: impl Iterator<Item = Digit>) -> ArrayVec<Sign, 4> {
        let values: Vec<i8> = digits.map(|digit| self.values[usize::from(digit)]).collect();
        let sign = |&op: &Op| {
            let target = op.apply(&values)?;
            let is_allowed = self.kind.cages.allows(values.len(), op) && (target >= 0 || self.values[0] < 0);
            Some(Sign { op, target, weight: if is_allowed { weight(op, values.len()) } else { 0 }, grip: 0 })
        };
        self.kind.ops.iter().filter_map(sign).collect()
    }
}

/// Four bits count each digit, so their order is lost.
fn key(digits: impl Iterator<Item = Digit>) -> u64 {
    digits.map(|digit| 1 << (4 * digit)).sum()
}

/// Every choice of up to `most` digits, lowest first.
fn bags(width: Digit, most: usize, repeats: bool) -> Vec<Vec<Digit>> {
    let mut bags: Vec<Vec<Digit>> = (0..width).map(|digit| vec![digit]).collect();
    let mut done = 0;
    while let Some(bag) = bags.get(done).filter(|bag| bag.len() < most).cloned() {
        let from = bag[bag.len() - 1] + Digit::from(!repeats);
        bags.extend((from..width).map(|digit| [&bag[..], &[digit]].concat()));
        done += 1;
    }
    bags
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
