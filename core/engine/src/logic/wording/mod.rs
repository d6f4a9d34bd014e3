//! Puts deductions into words.

pub mod chain;
mod conclusion;
pub mod groups;
mod leftovers;
pub mod names;
mod why;

pub use why::Why;
