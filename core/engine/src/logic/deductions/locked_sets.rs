//! The pattern behind subsets and fish.

use crate::puzzle::{Digit, MAX_WIDTH, Mask};

/// Finds each choice of `size` sets, none of them empty, that have only `size` members between them. Subsets and fish
/// are this one pattern, over squares, numbers or lines.
pub fn each_locked_set(sets: &[Mask; MAX_WIDTH], size: usize, mut visit: impl FnMut(Mask, Mask)) {
    fn extend(
        sets: &[Mask; MAX_WIDTH],
        size: usize,
        from: Mask,
        chosen: Mask,
        members: Mask,
        visit: &mut impl FnMut(Mask, Mask),
    ) {
        let mut later = from;
        for at in from.digits() {
            later -= Mask::of(at);
            let (chosen, members) = (chosen | Mask::of(at), members | sets[usize::from(at)]);
            match members.len() {
                count if count > size => {}
                _ if chosen.len() < size => extend(sets, size, later, chosen, members, visit),
                count if count == size => visit(chosen, members),
                _ => {}
            }
        }
    }
    let small: Mask =
        (0..MAX_WIDTH as Digit).filter(|&at: &Digit| (1..=size).contains(&sets[usize::from(at)].len())).collect();
    if small.len() >= size {
        extend(sets, size, small, Mask::EMPTY, Mask::EMPTY, &mut visit);
    }
}
