//! Arithmetic over cells that are too many for their combinations to be listed.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::puzzle::{Digit, Layout, MAX_WIDTH, Mask, Op};

/// The weights of the cells' digits add up to something within a range.
#[derive(Clone)]
pub(super) struct Total {
    weights: [i32; MAX_WIDTH],
    range: RangeInclusive<i64>,
    /// The first so many cells count against the total.
    negated: usize,
}

impl Total {
    fn new(layout: &Layout, weight: impl Fn(i8) -> i32, range: RangeInclusive<i64>) -> Self {
        let weights = std::array::from_fn(|digit| layout.values().get(digit).map_or(0, |&value| weight(value)));
        Self { weights, range, negated: 0 }
    }

    pub fn sum(layout: &Layout, negated: usize, target: i64) -> Self {
        Self { negated, ..Self::new(layout, i32::from, target..=target) }
    }

    /// A product, as far as one prime is concerned.
    pub fn exponents(layout: &Layout, prime: i64, negated: usize, target: i64) -> Self {
        Self { negated, ..Self::new(layout, |value| exponent(prime, value.into()) as i32, target..=target) }
    }

    fn count(layout: &Layout, value: i8, times: RangeInclusive<i64>) -> Self {
        Self::new(layout, |other| (other == value).into(), times)
    }

    fn weight(&self, position: usize, digit: Digit) -> i64 {
        i64::from(self.weights[usize::from(digit)]) * if position < self.negated { -1 } else { 1 }
    }

    fn bounds(&self, position: usize, mask: Mask) -> (i64, i64) {
        let weights = mask.digits().map(|digit| self.weight(position, digit));
        weights.fold((i32::MAX.into(), i32::MIN.into()), |(low, high), weight| (low.min(weight), high.max(weight)))
    }

    /// Whether the range can be reached, where the cells come in parts of these sizes, each of different digits.
    fn is_in_reach(&self, mut masks: &[Mask], parts: &[usize]) -> bool {
        let weights = |digits: Mask| digits.digits().map(|digit| i64::from(self.weights[usize::from(digit)]));
        let (mut least, mut most) = (0, 0);
        for &size in parts {
            let part = masks.split_off(..size).expect("the parts are the cells");
            let placed: Mask = part.iter().filter_map(|mask| mask.single()).collect();
            let offered = part.iter().fold(Mask::EMPTY, |all, &mask| all | mask);
            let mut open: ArrayVec<i64, MAX_WIDTH> = weights(offered - placed).collect();
            open.sort_unstable();
            least += weights(placed).chain(open.iter().copied().take(size - placed.len())).sum::<i64>();
            most += weights(placed).chain(open.iter().copied().rev().take(size - placed.len())).sum::<i64>();
        }
        least <= *self.range.end() && most >= *self.range.start()
    }

    pub fn narrow(&self, masks: &mut [Mask]) {
        let bounds = masks.iter().enumerate().map(|(position, &mask)| self.bounds(position, mask));
        let (least, most) = bounds.fold((0, 0), |(least, most), (low, high)| (least + low, most + high));
        for (position, mask) in masks.iter_mut().enumerate() {
            let (low, high) = self.bounds(position, *mask);
            let room = self.range.start() - (most - high)..=self.range.end() - (least - low);
            *mask = mask.digits().filter(|&digit| room.contains(&self.weight(position, digit))).collect();
        }
    }
}

/// A cage of any size and sign, as the ways in which it could reach its target.
pub(super) struct LargeCage {
    ways: Vec<Vec<Total>>,
    op: Op,
    target: i64,
    values: Vec<i8>,
    /// The sizes of the runs of its cells that all differ. Empty if that need not be checked.
    parts: Vec<usize>,
}

const SOME: RangeInclusive<i64> = 1..=i32::MAX as i64;

impl LargeCage {
    pub fn new(layout: &Layout, op: Op, target: i64, parts: Vec<usize>) -> Self {
        Self { parts, ways: ways(layout, op, target), op, target, values: layout.values().to_vec() }
    }

    /// How many passes over its cells one narrowing takes.
    pub fn passes(&self) -> usize {
        self.ways.iter().map(Vec::len).sum::<usize>() * if self.parts.is_empty() { 1 } else { 2 }
    }

    pub fn narrow(&self, masks: &mut [Mask]) {
        let full: Option<Vec<i8>> = masks.iter().map(|mask| Some(self.values[usize::from(mask.single()?)])).collect();
        // The totals leave out the sign of a product.
        if full.is_some_and(|values| !self.op.reaches(self.target, &values)) {
            return masks.fill(Mask::EMPTY);
        }
        let before = masks.to_vec();
        masks.fill(Mask::EMPTY);
        for way in &self.ways {
            let mut left = before.clone();
            let holds = way.iter().all(|total| {
                total.narrow(&mut left);
                !left.contains(&Mask::EMPTY) && (self.parts.is_empty() || total.is_in_reach(&left, &self.parts))
            });
            if holds {
                masks.iter_mut().zip(left).for_each(|(mask, left)| *mask |= left);
            }
        }
    }
}

fn ways(layout: &Layout, op: Op, target: i64) -> Vec<Vec<Total>> {
    let for_each_highest = |totals: &dyn Fn(i64) -> Option<Vec<Total>>| {
        let way = |&top: &i8| {
            let highest = [Total::new(layout, |value| (value > top).into(), 0..=0), Total::count(layout, top, SOME)];
            Some(highest.into_iter().chain(totals(top.into())?).collect())
        };
        layout.values().iter().filter_map(way).collect()
    };
    match op {
        Op::Add => vec![vec![Total::sum(layout, 0, target)]],
        Op::Multiply => product(layout, target).into_iter().collect(),
        Op::Subtract => for_each_highest(&|top| Some(vec![Total::sum(layout, 0, 2 * top - target)])),
        Op::Divide => for_each_highest(&|top| match (top, target) {
            (0, 0) => Some(vec![Total::count(layout, 0, 1..=1)]),
            _ if top == 0 || top.checked_rem(target)? != 0 => None,
            _ => product(layout, top / target * top),
        }),
        Op::Distinct => unreachable!("such a cage never repeats"),
        Op::Hidden => Op::ARITHMETIC.iter().flat_map(|&op| ways(layout, op, target)).collect(),
    }
}

/// A product is a sum of exponents for each prime.
fn product(layout: &Layout, target: i64) -> Option<Vec<Total>> {
    if target == 0 {
        return Some(vec![Total::count(layout, 0, SOME)]);
    }
    let mut totals = vec![Total::count(layout, 0, 0..=0)];
    let mut left = target.abs();
    for prime in primes(layout) {
        let times = exponent(prime, target);
        left /= prime.pow(times as u32);
        totals.push(Total::exponents(layout, prime, 0, times));
    }
    (left == 1).then_some(totals)
}

/// Those that divide some value.
pub(super) fn primes(layout: &Layout) -> impl Iterator<Item = i64> {
    let primes = (2..100).filter(|number| (2..*number).all(|divisor| number % divisor != 0));
    primes.filter(|&prime| layout.values().iter().any(|&value| exponent(prime, value.into()) > 0))
}

/// How often a prime divides a number. For zero it is 0.
pub(super) fn exponent(prime: i64, number: i64) -> i64 {
    let divide = |&left: &i64| (left != 0 && left % prime == 0).then_some(left / prime);
    std::iter::successors(Some(number), divide).count() as i64 - 1
}
