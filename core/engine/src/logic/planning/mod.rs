//! Runs the deductions: to the end for a grade, or ahead to the next number for a hint.

pub mod explain;
mod found;
pub mod grade;
pub mod guide;
pub mod mistake;
pub mod practice;
