//! Arithmetic at hand: a cage's combinations, and the sums that houses, cages and numbers give. It never reads the
//! answer, so it tells a player nothing that they could not work out on the edge of the page.

mod amount;
mod arrangement;
mod cage;
mod facts;
mod linear;
mod multisets;
mod tally;
#[cfg(test)]
mod tests;
mod working;

pub(crate) use amount::Amount;
pub(crate) use cage::{
    CageCombination, Combinations, allowed, combinations, kept_combinations, label, still_needed, usable_digits,
};
pub(crate) use facts::{Difference, Facts};
pub(crate) use tally::{Leftover, Tally};
pub(crate) use working::{Source, Working, rest_of_target};
