//! Keeps the lists in a reason short.

use crate::words::{Arg, Phrase, phrase};

/// More combinations than this are not spelled out.
pub(crate) const MAX_SPELLED_COMBINATIONS: usize = 3;
/// The most characters that a list of combinations may take.
const MAX_LIST_LENGTH: usize = 42;

/// "1 + 5 or 2 + 4", unless that is too much to read.
pub(crate) fn short_list(combinations: impl Iterator<Item = String>) -> Option<Arg> {
    let combinations: Vec<String> = combinations.take(MAX_SPELLED_COMBINATIONS + 1).collect();
    let length: usize = combinations.iter().map(|combination| combination.chars().count()).sum();
    let is_short = (1..=MAX_SPELLED_COMBINATIONS).contains(&combinations.len()) && length <= MAX_LIST_LENGTH;
    is_short.then(|| Arg::or(combinations))
}

/// Gathers the values that have the same key, so that one clause can name them all. The keys keep their order.
pub(crate) fn group_by_key<K: PartialEq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// "this, that, and the other". There must be at least one clause.
pub(crate) fn join_clauses(mut clauses: Vec<Phrase>) -> Phrase {
    let last = clauses.pop().expect("there is a clause");
    if clauses.is_empty() { last } else { phrase!("hint-clauses", first = Arg::joined(clauses, ", "), last = last) }
}
