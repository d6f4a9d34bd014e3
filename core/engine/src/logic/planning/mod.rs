//! Runs the techniques: to the end for a grade, or ahead to the next number for a hint.

mod deduction;
pub(super) mod drill;
pub(super) mod effort;
pub(super) mod explain;
mod glance;
pub(super) mod grade;
pub(super) mod guide;
mod load;
mod lookahead;
pub(super) mod mistake;
mod plan;
mod planner;
mod position;
pub(super) mod practice;
pub(super) mod rehearsal;
mod trim;
mod way;

#[cfg(test)]
mod tests;
