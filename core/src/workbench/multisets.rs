//! The multisets of numbers that make a target. They are counted first, by dynamic programming, which is quick even
//! where there are millions. The counts then lead straight to the multisets themselves.

use std::ops::RangeInclusive;

use calcudoku_engine::puzzle::{Digit, Op};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// About two milliseconds of work. Only products of a dozen numbers or more need that many.
const MAX_STATES: usize = 20_000;

/// A multiset that is partly chosen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PartialMultiset {
    /// How many of the lowest values are still on offer.
    offered: usize,
    /// How many numbers are still to be taken.
    left: usize,
    /// What those taken so far make. None before the first.
    made: Option<i64>,
}

/// Values are taken from the highest down, since `−` and `÷` start from the highest.
pub(super) struct Multisets<'a> {
    op: Op,
    target: i64,
    size: usize,
    /// Lowest first.
    values: &'a [i8],
    /// How often each value may be used.
    uses: &'a [RangeInclusive<usize>],
    counts: FxHashMap<PartialMultiset, u64>,
}

impl<'a> Multisets<'a> {
    /// `op` is one of the four signs.
    pub fn new(op: Op, target: i64, size: usize, values: &'a [i8], uses: &'a [RangeInclusive<usize>]) -> Self {
        Self { op, target, size, values, uses, counts: FxHashMap::default() }
    }

    /// None if it would take too long.
    pub fn count(&mut self) -> Option<u64> {
        self.count_from(self.start())
    }

    /// Each multiset is lowest first. Call this only once [`Self::count`] has given a small number.
    pub fn list(&mut self) -> Vec<Vec<Digit>> {
        let mut found = Vec::new();
        self.list_from(self.start(), &mut Vec::new(), &mut found);
        found
    }

    fn start(&self) -> PartialMultiset {
        PartialMultiset { offered: self.values.len(), left: self.size, made: None }
    }

    fn count_from(&mut self, state: PartialMultiset) -> Option<u64> {
        if state.offered == 0 {
            return Some(u64::from(state.left == 0 && state.made == Some(self.target)));
        }
        if let Some(&count) = self.counts.get(&state) {
            return Some(count);
        }
        if self.counts.len() > MAX_STATES {
            return None;
        }
        let mut count = 0_u64;
        for next in self.steps(state) {
            count = count.saturating_add(self.count_from(next)?);
        }
        self.counts.insert(state, count);
        Some(count)
    }

    fn list_from(&mut self, state: PartialMultiset, taken: &mut Vec<Digit>, found: &mut Vec<Vec<Digit>>) {
        if self.count_from(state).is_none_or(|count| count == 0) {
            return;
        }
        if state.offered == 0 {
            found.push(taken.iter().rev().copied().collect());
            return;
        }
        for next in self.steps(state) {
            taken.resize(self.size - next.left, next.offered as Digit);
            self.list_from(next, taken, found);
            taken.truncate(self.size - state.left);
        }
    }

    /// The states after taking the highest value on offer as often as it may be taken.
    fn steps(&self, PartialMultiset { offered, left, mut made }: PartialMultiset) -> SmallVec<[PartialMultiset; 8]> {
        let digit = offered - 1;
        let mut steps = SmallVec::new();
        let room_below: usize = self.uses[..digit].iter().map(RangeInclusive::end).sum();
        for times in 0..=left.min(*self.uses[digit].end()) {
            if times > 0 {
                let Some(next) = self.combine(made, self.values[digit].into()) else { break };
                made = Some(next);
            }
            let next = PartialMultiset { offered: digit, left: left - times, made };
            if self.uses[digit].contains(&times) && left - times <= room_below && self.is_in_reach(next) {
                steps.push(next);
            }
        }
        steps
    }

    /// What the numbers make with one more. None if the target is then out of the question.
    fn combine(&self, made: Option<i64>, value: i64) -> Option<i64> {
        match (self.op, made) {
            // All that matters is whether there has been a zero.
            (Op::Multiply, _) if self.target == 0 => Some(made.unwrap_or(1) * i64::from(value != 0)),
            (Op::Multiply, _) => {
                made.unwrap_or(1).checked_mul(value).filter(|&product| self.target.checked_rem(product) == Some(0))
            }
            (_, None) => Some(value),
            (Op::Subtract, Some(made)) => Some(made - value),
            (Op::Divide, Some(made)) => (made.checked_rem(value)? == 0).then(|| made / value),
            (_, Some(made)) => Some(made + value),
        }
    }

    /// Whether the lowest and highest values still on offer leave the target possible.
    fn is_in_reach(&self, PartialMultiset { offered, left, made }: PartialMultiset) -> bool {
        let on_offer = &self.values[..offered];
        let (Some(made), Some(lowest), Some(highest)) = (made, on_offer.first(), on_offer.last()) else { return true };
        let span = i64::from(*lowest) * left as i64..=i64::from(*highest) * left as i64;
        match self.op {
            Op::Add => span.contains(&(self.target - made)),
            Op::Subtract => span.contains(&(made - self.target)),
            Op::Multiply => {
                let largest = u64::from(lowest.unsigned_abs().max(highest.unsigned_abs()));
                largest.saturating_pow(left as u32).saturating_mul(made.unsigned_abs()) >= self.target.unsigned_abs()
            }
            _ => true,
        }
    }
}
