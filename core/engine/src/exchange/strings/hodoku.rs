//! Hodoku's line: `:0000:x:`, the 81 squares, and more fields after colons. A plus marks a number that the player
//! entered, which is left out.

use super::cages::CELLS;
use super::sudoku;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, prefix_while, starts_word};

pub(super) fn find(line: &str, at: usize) -> Option<Match> {
    let belongs = |letter: char| sudoku::is_square(letter) || letter == '+';
    if !starts_word(line, at) || line[..at].ends_with(belongs) {
        return None;
    }
    let word = prefix_while(&line[at..], belongs);
    let (start, entries) = word.split_once('+')?;
    let mut givens = start.to_owned();
    for entry in entries.split('+') {
        givens.extend([".", entry.strip_prefix(|letter| ('1'..='9').contains(&letter))?]);
    }
    let is_field = line[..at].ends_with(':');
    if givens.len() != CELLS && !(is_field && givens.len() > CELLS / 2) {
        return None;
    }
    let sudoku = if sudoku::has_given(&givens) { sudoku::read(&givens) } else { Err(ExchangeError::Progress) };
    Some(Match::new(sudoku, Cursor::at(at + word.len())))
}
