//! The arrow string of a Killer: each square has its cage's sum, or points to another square of its cage.

use super::cages::{CELLS, WIDTH, groups, killer, sums_on};
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while};
use crate::puzzle::Description;

/// The directions as a 3 × 3 block in reading order, from up and left. The space is the square itself.
const ARROWS: &str = "`^'< >,v.";

fn belongs(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || (letter != ' ' && ARROWS.contains(letter))
}

pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    // Quotes, brackets, commas and full stops are arrows too, but no first square can point up or left.
    let (before, rest) = line.split_at(at);
    let can_be_first = |letter: char| letter.is_ascii_alphanumeric() || ">.".contains(letter);
    let is_parted = || before.ends_with([',', '.']) || !before.trim_end_matches(['`', '\'', '<']).ends_with(belongs);
    if !rest.starts_with(can_be_first) || !is_parted() {
        return None;
    }
    let word = prefix_while(&rest[..rest.floor_char_boundary(CELLS)], belongs);
    // A line of arrows alone is an ornament, and prose has few.
    if arrows_in(word) < 2 || word.len() < WIDTH || !word.contains(|letter: char| letter.is_ascii_alphanumeric()) {
        return None;
    }
    let mut squares_left = CELLS;
    let is_square = |letter| {
        let is_taken = squares_left > 0 && belongs(letter);
        squares_left -= usize::from(is_taken);
        is_taken
    };
    let (description, end) =
        text.read_wrapped(Cursor::at(at), is_square, |word| read(word).ok_or(ExchangeError::DamagedKiller));
    let line = text.line(end.line)?;
    let after = &line[end.at..];
    if description.is_ok() && !goes_on(after) {
        return Some(Match::new(description, end));
    }
    // A word such as "12.KJ<<" starts with its number in a list. The search tries again after the number.
    let is_numbered = word.trim_start_matches(char::is_numeric).starts_with([',', '.']) && arrows_in(&word[..3]) == 0;
    let is_meant = description.is_ok() || (arrows_in(word) >= 15 && word.len() >= CELLS / 2 && word.contains('^'));
    let end = Cursor { at: end.at + prefix_while(after, belongs).len(), ..end };
    (is_meant && !is_numbered).then(|| Match::new(Err(ExchangeError::DamagedKiller), end))
}

/// Counts only the arrows that seldom stand for anything else.
fn arrows_in(word: &str) -> usize {
    word.matches(['<', '>', '^']).count()
}

/// Whether there are more squares, and not just punctuation or a closing tag.
fn goes_on(after: &str) -> bool {
    after.starts_with(|letter: char| letter.is_ascii_alphanumeric() || "<^".contains(letter))
        && !after.starts_with("</")
}

fn read(squares: &str) -> Option<Description> {
    if squares.len() != CELLS {
        return None;
    }
    let mut joined = Vec::new();
    let mut sums = vec![None; CELLS];
    for (cell, letter) in squares.chars().enumerate() {
        match ARROWS.find(letter) {
            Some(arrow) => joined.push([cell, pointed_at(cell, arrow)?]),
            None => sums[cell] = Some(sum_of(letter)?),
        }
    }
    let mut cages = Vec::new();
    for cells in groups(WIDTH, joined) {
        // Arrows that go round in a circle leave a cage with no sum.
        let sum = *sums_on(&cells, &sums).first()?;
        cages.push((cells, sum));
    }
    Some(killer(cages))
}

/// `arrow` is an index into [`ARROWS`]. None if it points off the grid.
fn pointed_at(cell: usize, arrow: usize) -> Option<usize> {
    let row = (cell / WIDTH + arrow / 3).checked_sub(1)?;
    let column = (cell % WIDTH + arrow % 3).checked_sub(1)?;
    (row < WIDTH && column < WIDTH).then_some(row * WIDTH + column)
}

/// The digits are followed by `A` to `Z` for 10 to 35, and `a` to `j` for 36 to 45.
fn sum_of(letter: char) -> Option<i64> {
    let sum = letter.to_digit(36)? + if letter.is_ascii_lowercase() { 26 } else { 0 };
    (sum <= 45).then_some(sum.into())
}
