//! Chance that falls the same way on every platform: a named generator, drawn from only as `u32`.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(super) struct SeededRng(Pcg32);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Scales one draw, so that no release of `rand` can change the outcome. The bias is below one in a million.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One of the items, each as likely as its weight.
    pub fn weighted<T>(&mut self, mut items: impl Iterator<Item = (T, usize)> + Clone) -> Option<T> {
        let mut left = self.below(items.clone().map(|(_, weight)| weight).sum());
        items.find_map(|(item, weight)| {
            let chosen = left < weight;
            left = left.wrapping_sub(weight);
            chosen.then_some(item)
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.below(index + 1)));
    }

    pub fn among<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T> {
        self.weighted(items.map(|item| (item, 1)))
    }
}
