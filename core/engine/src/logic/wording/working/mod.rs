//! The working of a reason: the lines by which its conclusion can be checked against the board.

mod condition;
mod equation;
mod fit;
mod rows;
mod table;

pub(crate) use condition::Condition;
pub(crate) use equation::{Equation, list_ways};
pub(crate) use table::Table;

use crate::words::{Arg, Phrase, phrase};

/// One line under another.
pub(crate) fn passage(lines: impl IntoIterator<Item = Arg>) -> Phrase {
    phrase!("hint-text", text = Arg::lines(lines))
}

/// Some working, and then the sentence that it bears out.
pub(crate) fn concluded(working: Vec<Arg>, conclusion: Phrase) -> Phrase {
    passage(working.into_iter().chain([conclusion.into()]))
}

/// The first of the workings that take the least reading.
fn shortest(workings: impl IntoIterator<Item = Vec<Arg>>) -> Option<Vec<Arg>> {
    workings.into_iter().min_by_key(|lines| passage(lines.clone()).length())
}
