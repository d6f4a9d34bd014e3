//! Random numbers that are the same on every platform: a named generator, drawn from only as `u32`.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(super) struct SeededRng(Pcg32);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number below `bound`. It scales one draw itself, so that no release of `rand` can change the outcome. The bias
    /// is below one in a million.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One of the items, each as likely as its weight. None if no item has any.
    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, usize)> + Clone) -> Option<T> {
        let mut left = self.below(items.clone().map(|(_, weight)| weight).sum());
        for (item, weight) in items {
            if left < weight {
                return Some(item);
            }
            left -= weight;
        }
        None
    }

    /// One of the items, all equally likely.
    pub fn among<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T> {
        self.weighted(items.map(|item| (item, 1)))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index + 1));
        }
    }
}

/// The seed for a later attempt. Attempt 0 has the seed itself.
pub(super) fn derived_seed(seed: u64, attempt: u64) -> u64 {
    /// The stride is odd and large, so that the attempts of neighbouring seeds have none in common.
    const STRIDE: u64 = 0xD1B5_4A32_D192_ED03;
    seed.wrapping_add(attempt.wrapping_mul(STRIDE))
}
