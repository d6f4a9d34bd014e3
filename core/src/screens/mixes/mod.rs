//! Mix your own: a picture of the mix, the switches that change it, and its name.

mod link;
mod rows;
mod state;
mod update;
mod view;

pub use link::linked_mix;
pub use rows::{kept_mixes, mix_your_own};
pub use state::Mix;
