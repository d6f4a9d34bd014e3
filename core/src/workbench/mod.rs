//! Arithmetic at hand: a cage's combinations, and the sum of several cages. It never deduces, so it tells a player
//! nothing that they could not work out on the edge of the page.

mod cage;
mod multisets;
#[cfg(test)]
mod tests;
mod totals;

pub(crate) use cage::{CageCombination, Combinations, allowed, combinations, usable_digits};
pub(crate) use totals::{Remainder, Term, Total, remainder, rest_of_target, total};
