//! Puts deductions into words.

pub(super) mod arithmetic;
mod cages;
pub(super) mod chain;
mod conclusion;
pub(super) mod groups;
mod leftovers;
mod limits;
pub(super) mod lists;
pub(super) mod names;
mod why;
pub(super) mod working;

pub(super) use why::Why;
