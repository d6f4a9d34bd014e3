//! A cage that may repeat digits, and is too large for its combinations to be listed.

use std::ops::RangeInclusive;

use super::primes::{exponent, primes};
use super::weighted_sum::WeightedSum;
use crate::puzzle::{Layout, Mask, Op};

const AT_LEAST_ONCE: RangeInclusive<i64> = 1..=i32::MAX as i64;

/// One case in which a cage reaches its target, as sums that must all hold.
type Alternative = Vec<WeightedSum>;

pub(super) struct LargeCage {
    /// At least one of them must hold.
    alternatives: Vec<Alternative>,
    op: Op,
    target: i64,
    values: Vec<i8>,
    /// The sizes of the runs of its cells that all differ. The list is empty if that need not be checked.
    part_sizes: Vec<usize>,
}

impl LargeCage {
    pub fn new(layout: &Layout, op: Op, target: i64, part_sizes: Vec<usize>) -> Self {
        Self {
            alternatives: alternatives(layout, op, target),
            op,
            target,
            values: layout.values().to_vec(),
            part_sizes,
        }
    }

    /// How many passes over its cells one narrowing takes.
    pub fn passes(&self) -> usize {
        let sums: usize = self.alternatives.iter().map(Vec::len).sum();
        if self.part_sizes.is_empty() { sums } else { 2 * sums }
    }

    /// Keeps the digits that at least one alternative allows.
    pub fn narrow(&self, masks: &mut [Mask]) {
        let full: Option<Vec<i8>> = masks.iter().map(|mask| Some(self.values[usize::from(mask.single()?)])).collect();
        // The sums leave out the sign of a product, so a full cage is checked exactly.
        if full.is_some_and(|values| !self.op.reaches(self.target, &values)) {
            return masks.fill(Mask::EMPTY);
        }
        let before = masks.to_vec();
        masks.fill(Mask::EMPTY);
        for alternative in &self.alternatives {
            if let Some(allowed) = self.narrowed_by(alternative, before.clone()) {
                for (mask, allowed) in masks.iter_mut().zip(allowed) {
                    *mask |= allowed;
                }
            }
        }
    }

    /// None if the alternative cannot hold.
    fn narrowed_by(&self, alternative: &Alternative, mut masks: Vec<Mask>) -> Option<Vec<Mask>> {
        for sum in alternative {
            sum.narrow(&mut masks);
            if masks.contains(&Mask::EMPTY)
                || !(self.part_sizes.is_empty() || sum.is_in_reach(&masks, &self.part_sizes))
            {
                return None;
            }
        }
        Some(masks)
    }
}

fn alternatives(layout: &Layout, op: Op, target: i64) -> Vec<Alternative> {
    match op {
        Op::Add => vec![vec![WeightedSum::of_values(layout, target)]],
        Op::Multiply => product(layout, target).into_iter().collect(),
        // The highest value less all the others is twice the highest less the whole sum.
        Op::Subtract => {
            by_highest_value(layout, |highest| Some(vec![WeightedSum::of_values(layout, 2 * highest - target)]))
        }
        Op::Divide => by_highest_value(layout, |highest| quotient(layout, highest, target)),
        Op::Distinct => unreachable!("such a cage never repeats"),
        Op::Hidden => Op::ARITHMETIC.iter().flat_map(|&op| alternatives(layout, op, target)).collect(),
    }
}

/// An alternative for each value that could be the cage's highest. `sums_for` says what else must then hold.
fn by_highest_value(layout: &Layout, sums_for: impl Fn(i64) -> Option<Alternative>) -> Vec<Alternative> {
    let mut alternatives = Vec::new();
    for &highest in layout.values() {
        if let Some(sums) = sums_for(highest.into()) {
            let none_higher = WeightedSum::counting(layout, |value| value > highest, 0..=0);
            let is_present = WeightedSum::counting(layout, |value| value == highest, AT_LEAST_ONCE);
            alternatives.push([none_higher, is_present].into_iter().chain(sums).collect());
        }
    }
    alternatives
}

/// The highest value divided by all the others is its square divided by the whole product.
fn quotient(layout: &Layout, highest: i64, target: i64) -> Option<Alternative> {
    if highest == 0 && target == 0 {
        return Some(vec![zeros(layout, 1..=1)]);
    }
    if highest == 0 || highest.checked_rem(target)? != 0 {
        return None;
    }
    product(layout, highest / target * highest)
}

/// None if the target has a prime factor that no value has.
fn product(layout: &Layout, target: i64) -> Option<Alternative> {
    if target == 0 {
        return Some(vec![zeros(layout, AT_LEAST_ONCE)]);
    }
    let mut sums = vec![zeros(layout, 0..=0)];
    let mut left = target.abs();
    for prime in primes(layout) {
        let times = exponent(prime, target);
        left /= prime.pow(times as u32);
        sums.push(WeightedSum::of_exponents(layout, prime, times));
    }
    (left == 1).then_some(sums)
}

fn zeros(layout: &Layout, times: RangeInclusive<i64>) -> WeightedSum {
    WeightedSum::counting(layout, |value| value == 0, times)
}
