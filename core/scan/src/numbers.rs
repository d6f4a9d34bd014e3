//! Small statistics that several steps need. A *cost* is the negative logarithm of a probability.

/// The value that this share of the others lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = (last as f32 * share).round() as usize;
    let (_, value, _) = values.select_nth_unstable_by(rank, f32::total_cmp);
    *value
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The first item with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.min_by(|(a, _), (b, _)| b.total_cmp(a)).map(|(_, item)| item)
}

/// Sorts by rising key. Items with equal keys keep their order.
pub fn sorted<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f32) -> Vec<T> {
    lowest(items, usize::MAX, key)
}

/// The `count` items with the lowest keys, lowest first.
pub fn lowest<T>(items: impl IntoIterator<Item = T>, count: usize, key: impl Fn(&T) -> f32) -> Vec<T> {
    let (keys, mut items): (Vec<f32>, Vec<Option<T>>) = items.into_iter().map(|item| (key(&item), Some(item))).unzip();
    rising_order(keys).into_iter().take(count).filter_map(|(_, index)| items[index].take()).collect()
}

/// Each key with its index. This is not generic, so that the library holds one copy of the sort.
fn rising_order(keys: Vec<f32>) -> Vec<(f32, usize)> {
    let mut order: Vec<(f32, usize)> = keys.into_iter().zip(0..).collect();
    order.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    order
}

pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - highest).exp()).sum();
    logits.iter().map(|logit| (logit - highest).exp() / total).collect()
}

/// The probability that has these log-odds.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn cost(probability: f32) -> f32 {
    -probability.max(1e-9).ln()
}
