//! Finds every puzzle in a text, however they are parted, numbered, titled or wrapped.

mod item;
mod json;
mod puzzles;
mod search;
mod stray_word;

use std::io::Read;

pub use item::Listed;
pub use puzzles::Puzzles;
pub use stray_word::MIX_LINK;

use super::error::ExchangeError;
use super::text::decode;
use crate::Cancel;
use crate::puzzle::{MAX_PUZZLE_BYTES, Puzzle, PuzzleError};

/// Reads one puzzle in any form that we import, as people paste it. Of several it gives the first; [`read_puzzles`]
/// gives them all.
///
/// # Errors
/// Names the cause, such as a rule that we do not have.
pub fn read_puzzle(text: &str) -> Result<Puzzle, ExchangeError> {
    if text.len() > MAX_PUZZLE_BYTES {
        return Err(PuzzleError::TooLong.into());
    }
    // A short link or a seed is refused only if no puzzle stands beside it.
    let mut first_stray_word = None;
    for Listed { puzzle, .. } in read_puzzles(text.as_bytes()) {
        match puzzle {
            Err(error) if error.is_about_a_stray_word() => first_stray_word = first_stray_word.or(Some(error)),
            _ => return puzzle,
        }
    }
    Err(first_stray_word.unwrap_or(ExchangeError::NoPuzzle))
}

/// Reads every puzzle of a text, in any mix of forms, and reads no further ahead than each needs. The text is UTF-8,
/// or UTF-16 with a byte-order mark.
///
/// Titles, sentences and answers are passed over. A text with no puzzle gives one item, which says why.
///
/// ```
/// let text = "Two small ones\n1. 3:_13,a1a2a3a2a3a1a3a1a2\n2. cdk1-mistyped";
/// let listed: Vec<_> = calcudoku_engine::exchange::read_puzzles(text.as_bytes()).collect();
/// assert!(listed[0].puzzle.is_ok());
/// assert_eq!((listed[1].line, &listed[1].puzzle), (3, &Err(calcudoku_engine::exchange::ExchangeError::DamagedCode)));
/// ```
pub fn read_puzzles<'a>(input: impl Read + 'a) -> impl Iterator<Item = Listed> + 'a {
    Puzzles::new(decode(input), Cancel::default())
}
