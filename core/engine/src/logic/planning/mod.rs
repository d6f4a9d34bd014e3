//! Runs the techniques: to the end for a grade, or ahead to the next number for a hint.

mod deduction;
pub(super) mod explain;
pub(super) mod flow;
pub(super) mod grade;
pub(super) mod guide;
mod lookahead;
pub(super) mod mistake;
mod planner;
pub(super) mod practice;
mod trim;

#[cfg(test)]
mod tests;
