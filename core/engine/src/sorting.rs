//! Stable sorts that share their code.
//!
//! A standard sort is compiled anew for each closure, at about 7 KB of the phone's library. These sort indices with one
//! copy of it, and then put the items in that order. Inner loops should still use the standard ones, which do not allocate.

use std::cmp::Ordering;

/// Each key is worked out once.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let order = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    rearrange(items, order);
}

pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = sorted_indices(items.len(), &|a, b| compare(&items[a], &items[b]));
    rearrange(items, order);
}

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// `order` says, for each place, where its item is now.
fn rearrange<T>(items: &mut [T], mut order: Vec<usize>) {
    for start in 0..items.len() {
        // The item from `start` is passed along its cycle. A place that is done points at itself.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut order[place], place);
            if source == start {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn they_agree_with_the_standard_sort_even_on_equal_keys() {
        let mut rng = Pcg64::seed_from_u64(1);
        for count in 0..100 {
            let items: Vec<(u8, usize)> = (0..count).map(|index| (rng.random_range(0..10), index)).collect();
            let [mut expected, mut by_key, mut compared] = [items.clone(), items.clone(), items];
            expected.sort_by_key(|item| item.0);
            sort_by_key(&mut by_key, |item| item.0);
            sort_by(&mut compared, |a, b| a.0.cmp(&b.0));
            assert_eq!([&by_key, &compared], [&expected; 2]);
        }
    }
}
