//! What techniques reason from: the numbers and candidates, and what follows from them for cages and houses.

mod board;
pub(super) mod cage_counts;
pub(super) mod cluster;
pub(super) mod eliminations;
pub(super) mod group;
pub(super) mod house_limits;
mod kept;
mod kept_cages;
pub(super) mod leftovers;
pub(super) mod limit;
pub(super) mod lookups;
pub(super) mod mask_set;
pub(super) mod open_cage;
pub(super) mod origin;
pub(super) mod outcome;
pub(super) mod packed;
pub(super) mod permutations;
pub(super) mod shapes;
mod small_sets;
pub(super) mod sums;
pub(super) mod terms;
mod transpose;

pub(super) use board::{State, Tick};
