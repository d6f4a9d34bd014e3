//! A jigsaw's regions: a digit or a letter for each of 81 squares, in nine joined patches of nine.

use super::cages::{CELLS, WIDTH, patches};
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while, starts_word};
use crate::puzzle::Description;

/// A jigsaw with no givens, if these squares are such a map.
pub(super) fn read(squares: &str) -> Option<Description> {
    if !has_nine_of_each(squares) {
        return None;
    }
    let regions = patches(squares.as_bytes());
    (regions.len() == WIDTH).then(|| Description { regions, ..Description::plain(1..=9) })
}

/// Whether there are 81 squares, and nine digits or letters share them evenly.
pub(super) fn has_nine_of_each(squares: &str) -> bool {
    squares.len() == CELLS
        && squares.chars().all(|letter| letter.is_ascii_alphanumeric() && squares.matches(letter).count() == WIDTH)
}

/// One word of letters. A map of digits looks like a Sudoku, and is found as one.
pub(super) fn find(line: &str, at: usize) -> Option<Match> {
    if !starts_word(line, at) {
        return None;
    }
    let map = read(prefix_while(&line[at..], |letter| letter.is_ascii_alphabetic()))?;
    Some(Match::new(Ok(map), Cursor::at(at + CELLS)))
}

/// Nine rows of letters.
pub(super) fn find_rows(text: &mut TextWindow<'_>) -> Option<Match> {
    let mut squares = String::new();
    for index in 0..WIDTH {
        let row = text.line(index)?.replace([' ', ',', ';'], "");
        if row.len() != WIDTH || !row.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            return None;
        }
        squares += &row;
    }
    Some(Match::new(Ok(read(&squares)?), Cursor::start_of(WIDTH)))
}
