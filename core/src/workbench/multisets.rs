//! The ways to make a target from so many numbers, in no order. They are counted first, which is quick even where
//! there are millions, and the counts then lead straight to the ways themselves.

use std::ops::RangeInclusive;

use calcudoku_engine::puzzle::{Digit, Op};
use rustc_hash::FxHashMap;

/// About two milliseconds of work. Only products of a dozen numbers or more need that many.
const MAX_STATES: usize = 20_000;

/// How many values are still on offer, how many numbers are still to be taken, and what those taken so far make.
type State = (usize, usize, Option<i64>);

/// Values are taken from the highest down, since `−` and `÷` start from the highest.
pub(super) struct Multisets<'a> {
    op: Op,
    target: i64,
    size: usize,
    /// Lowest first.
    values: &'a [i8],
    /// How often each value may be used.
    uses: &'a [RangeInclusive<usize>],
    counts: FxHashMap<State, u64>,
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

    /// Each is lowest first. Call it only once [`Self::count`] has given a small number.
    pub fn list(&mut self) -> Vec<Vec<Digit>> {
        let mut found = Vec::new();
        self.list_from(self.start(), &mut Vec::new(), &mut found);
        found
    }

    fn start(&self) -> State {
        (self.values.len(), self.size, None)
    }

    fn count_from(&mut self, state: State) -> Option<u64> {
        if let (0, left, made) = state {
            return Some(u64::from(left == 0 && made == Some(self.target)));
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

    fn list_from(&mut self, state: State, taken: &mut Vec<Digit>, found: &mut Vec<Vec<Digit>>) {
        if self.count_from(state).is_none_or(|count| count == 0) {
            return;
        }
        if state.0 == 0 {
            return found.push(taken.iter().rev().copied().collect());
        }
        for next in self.steps(state) {
            taken.resize(self.size - next.1, next.0 as Digit);
            self.list_from(next, taken, found);
            taken.truncate(self.size - state.1);
        }
    }

    /// The states after taking the highest value on offer as often as it may be taken.
    fn steps(&self, (offered, left, mut made): State) -> smallvec::SmallVec<[State; 8]> {
        let (digit, mut steps) = (offered - 1, smallvec::SmallVec::new());
        let room_below: usize = self.uses[..digit].iter().map(RangeInclusive::end).sum();
        for times in 0..=left.min(*self.uses[digit].end()) {
            if times > 0 {
                let Some(next) = self.combine(made, self.values[digit].into()) else { break };
                made = Some(next);
            }
            let next = (digit, left - times, made);
            if self.uses[digit].contains(&times) && left - times <= room_below && self.is_in_reach(next) {
                steps.push(next);
            }
        }
        steps
    }

    /// None if the target is then out of the question.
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
    fn is_in_reach(&self, (offered, left, made): State) -> bool {
        let (Some(made), [lowest, .., highest] | [lowest @ highest]) = (made, &self.values[..offered]) else {
            return true;
        };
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
