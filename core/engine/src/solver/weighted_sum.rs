//! Bounds on a sum of cells that are too many for their combinations to be listed.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::primes::exponent;
use crate::puzzle::{Digit, Layout, MAX_WIDTH, Mask};

/// The weights of the cells' digits add up to something within a range.
#[derive(Clone)]
pub(super) struct WeightedSum {
    weights: [i32; MAX_WIDTH],
    range: RangeInclusive<i64>,
    /// How many of the cells count against the sum. They come first.
    subtracted: usize,
}

impl WeightedSum {
    fn new(layout: &Layout, weight: impl Fn(i8) -> i32, range: RangeInclusive<i64>) -> Self {
        let weights = std::array::from_fn(|digit| layout.values().get(digit).map_or(0, |&value| weight(value)));
        Self { weights, range, subtracted: 0 }
    }

    pub fn of_values(layout: &Layout, target: i64) -> Self {
        Self::new(layout, i32::from, target..=target)
    }

    /// A product, as far as one prime is concerned.
    pub fn of_exponents(layout: &Layout, prime: i64, target: i64) -> Self {
        Self::new(layout, |value| exponent(prime, value.into()) as i32, target..=target)
    }

    /// Limits how many of the cells hold a value that passes a test.
    pub fn counting(layout: &Layout, is_counted: impl Fn(i8) -> bool, times: RangeInclusive<i64>) -> Self {
        Self::new(layout, |value| is_counted(value).into(), times)
    }

    pub fn subtracting(self, first_cells: usize) -> Self {
        Self { subtracted: first_cells, ..self }
    }

    fn weight(&self, position: usize, digit: Digit) -> i64 {
        let weight = i64::from(self.weights[usize::from(digit)]);
        if position < self.subtracted { -weight } else { weight }
    }

    /// The least and the most that one cell can weigh.
    fn extremes(&self, position: usize, mask: Mask) -> (i64, i64) {
        let mut low = i64::from(i32::MAX);
        let mut high = i64::from(i32::MIN);
        for digit in mask.digits() {
            let weight = self.weight(position, digit);
            low = low.min(weight);
            high = high.max(weight);
        }
        (low, high)
    }

    /// Whether the range can be reached if the cells come in parts of these sizes, each of different digits.
    pub fn is_in_reach(&self, mut masks: &[Mask], part_sizes: &[usize]) -> bool {
        let weights = |digits: Mask| digits.digits().map(|digit| i64::from(self.weights[usize::from(digit)]));
        let mut least = 0;
        let mut most = 0;
        for &size in part_sizes {
            let part = masks.split_off(..size).expect("the parts are the cells");
            let placed: Mask = part.iter().filter_map(|mask| mask.single()).collect();
            let offered = part.iter().fold(Mask::EMPTY, |all, &mask| all | mask);
            let mut open: ArrayVec<i64, MAX_WIDTH> = weights(offered - placed).collect();
            open.sort_unstable();
            let placed_weight: i64 = weights(placed).sum();
            least += placed_weight + open.iter().take(size - placed.len()).sum::<i64>();
            most += placed_weight + open.iter().rev().take(size - placed.len()).sum::<i64>();
        }
        least <= *self.range.end() && most >= *self.range.start()
    }

    /// Keeps the digits with which the other cells can still reach the range.
    pub fn narrow(&self, masks: &mut [Mask]) {
        let mut least = 0;
        let mut most = 0;
        for (position, &mask) in masks.iter().enumerate() {
            let (low, high) = self.extremes(position, mask);
            least += low;
            most += high;
        }
        for (position, mask) in masks.iter_mut().enumerate() {
            let (low, high) = self.extremes(position, *mask);
            let room = self.range.start() - (most - high)..=self.range.end() - (least - low);
            *mask = mask.digits().filter(|&digit| room.contains(&self.weight(position, digit))).collect();
        }
    }
}
