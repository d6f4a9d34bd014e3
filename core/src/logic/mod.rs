//! Solves as a person does. One engine gives the hints, grades the puzzles and feeds the lessons.
//!
//! A technique reads a `Board` and reports to `Findings`. The `ladder` runs them for a grade, and `plan` runs them
//! ahead to choose one hint.

mod board;
mod combination;
mod consequences;
mod explain;
mod findings;
mod ladder;
mod leftovers;
mod leftovers_wording;
mod links;
mod mistake;
mod open_cage;
mod plan;
mod practice;
mod squares;
mod step;
mod sums;
mod tables;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

pub use explain::{Explanation, explain};
pub(crate) use ladder::{Grade, grade, level};
pub(crate) use mistake::why_wrong;
pub(crate) use plan::Guide;
pub(crate) use practice::Practice;
pub(crate) use step::Step;
pub(crate) use technique::Technique;

use crate::puzzle::{Digit, Mask, Puzzle};
use board::Board;

/// What each cell can still hold, given the numbers (givens included) and what earlier steps ruled out.
pub(crate) fn candidates(puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Vec<Mask> {
    Board::new(puzzle, numbers, ruled_out).into_masks()
}

/// The combinations still open for a cage of `all_cages`, each lowest first and with the numbers already in it. At
/// most `limit`. None for a full cage, or one with too many empty squares to list.
pub(crate) fn combinations(
    puzzle: &Puzzle,
    numbers: &[Option<Digit>],
    cage: usize,
    limit: usize,
) -> Option<Vec<Vec<i8>>> {
    let board = Board::new(puzzle, numbers, &[]);
    let whole = |rest: combination::Combination| {
        let mut values: Vec<i8> = rest.values(board.layout).chain(board.entered(&board.cage(cage).cells)).collect();
        values.sort_unstable();
        values
    };
    Some(board.open_cage(cage)?.fitting().take(limit).map(whole).collect())
}
