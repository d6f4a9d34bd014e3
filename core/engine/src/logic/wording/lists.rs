//! Gathers the parts of a reason into lists.

use crate::words::{Arg, Phrase, phrase};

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
