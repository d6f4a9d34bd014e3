//! Runs the techniques: to the end for a grade, or ahead to the next number for a hint.

mod deduction;
pub(super) mod explain;
pub(super) mod flow;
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
mod trim;
mod unweighed;
mod way;

#[cfg(test)]
mod tests;
