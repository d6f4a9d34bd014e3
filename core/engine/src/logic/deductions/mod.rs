//! One technique, or one family of them, to a file. Each has a `find` that looks at one unit of its scope and reports what follows to
//! `Findings`. The `ladder` lists them.

mod arrangement;
mod bounds;
mod box_line;
mod cage_claim;
mod cage_peer;
mod cage_supply;
mod chain;
mod combinations;
mod common_peer;
pub mod consequences;
mod constraints;
mod factors;
pub mod findings;
mod fish;
mod forcing_chain;
mod hidden_single;
mod hidden_subset;
mod house_product;
mod house_sum;
mod includes;
mod kept_cage;
pub mod ladder;
mod last_square;
mod law_of_leftovers;
mod locked_sets;
mod naked_single;
mod naked_subset;
mod net;
mod one_of;
mod pair;
mod parity;
mod partners;
mod region_sum;
mod rising;
mod run;
pub mod scope;
mod shared_numbers;
mod single_cage;
mod sum;
mod two_places;
mod wings;

use findings::Findings;

use super::state::State;
use super::wording::Why;
