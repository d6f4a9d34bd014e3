//! The pattern behind subsets and fish.

use crate::puzzle::{Digit, MAX_WIDTH, Mask};

/// Finds each choice of `size` sets, none of them empty, that have only `size` members between them. `visit` is given
/// the indices of the sets, and their members. Subsets and fish are this one pattern, over cells, numbers or lines.
pub(super) fn each_locked_set(sets: &[Mask; MAX_WIDTH], size: usize, mut visit: impl FnMut(Mask, Mask)) {
    let small: Mask =
        (0..MAX_WIDTH as Digit).filter(|&at: &Digit| (1..=size).contains(&sets[usize::from(at)].len())).collect();
    if small.len() >= size {
        extend(sets, size, small, Mask::EMPTY, Mask::EMPTY, &mut visit);
    }
}

/// Adds each of the `available` sets in turn to those already `chosen`, which have these `members`.
fn extend(
    sets: &[Mask; MAX_WIDTH],
    size: usize,
    available: Mask,
    chosen: Mask,
    members: Mask,
    visit: &mut impl FnMut(Mask, Mask),
) {
    let mut later = available;
    for at in available.digits() {
        later -= Mask::of(at);
        let chosen = chosen | Mask::of(at);
        let members = members | sets[usize::from(at)];
        if members.len() > size {
            continue;
        }
        if chosen.len() < size {
            extend(sets, size, later, chosen, members, visit);
        } else if members.len() == size {
            visit(chosen, members);
        }
    }
}
