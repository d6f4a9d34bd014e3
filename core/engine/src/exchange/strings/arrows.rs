//! The arrow string of a Killer: each square has its cage's sum, or points to another square of its cage.

use super::cages::{CELLS, WIDTH, groups, killer, sums_on};
use crate::exchange::ExchangeError;
use crate::exchange::text::{Found, Spot, Text, run};
use crate::puzzle::Description;

/// By rows and columns, from up and left.
const ARROWS: &str = "`^'< >,v.";

fn belongs(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || (letter != ' ' && ARROWS.contains(letter))
}

pub(super) fn find(text: &mut Text<'_>, line: &str, at: usize) -> Option<Found> {
    // Quotes, brackets, commas and full stops are arrows too, but no first square can point up or left.
    let (before, rest) = line.split_at(at);
    let can_be_first = |letter: char| letter.is_ascii_alphanumeric() || ">.".contains(letter);
    let is_parted = || before.ends_with([',', '.']) || !before.trim_end_matches(['`', '\'', '<']).ends_with(belongs);
    if !rest.starts_with(can_be_first) || !is_parted() {
        return None;
    }
    let word = run(&rest[..rest.floor_char_boundary(CELLS)], belongs);
    // A line of arrows alone is an ornament, and prose has few.
    if arrows_in(word) < 2 || word.len() < WIDTH || !word.contains(|letter: char| letter.is_ascii_alphanumeric()) {
        return None;
    }
    let mut squares = 0..CELLS;
    let is_square = |letter| belongs(letter) && squares.next().is_some();
    let (description, end) =
        text.unbroken(Spot::at(at), is_square, |word| read(word).ok_or(ExchangeError::DamagedKiller));
    let line = text.line(end.line)?;
    let after = &line[end.at..];
    if description.is_ok() && !goes_on(after) {
        return Some(Found::new(description, end));
    }
    // After its number in a list, the search comes back.
    let is_numbered = word.trim_start_matches(char::is_numeric).starts_with([',', '.']) && arrows_in(&word[..3]) == 0;
    let is_meant = description.is_ok() || (arrows_in(word) >= 15 && word.len() >= CELLS / 2 && word.contains('^'));
    let end = Spot { at: end.at + run(after, belongs).len(), ..end };
    (is_meant && !is_numbered).then(|| Found::new(Err(ExchangeError::DamagedKiller), end))
}

/// Only those that seldom stand for anything else.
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
    let (mut pairs, mut sums) = (Vec::new(), vec![None; CELLS]);
    for (cell, letter) in squares.chars().enumerate() {
        if let Some(arrow) = ARROWS.find(letter) {
            let step = |from: usize, by: usize| (from + by).checked_sub(1).filter(|&to| to < WIDTH);
            pairs.push([cell, step(cell / WIDTH, arrow / 3)? * WIDTH + step(cell % WIDTH, arrow % 3)?]);
        } else {
            let lowercase = if letter.is_ascii_lowercase() { 26 } else { 0 };
            sums[cell] = Some(Some(i64::from(letter.to_digit(36)? + lowercase)).filter(|&sum| sum <= 45)?);
        }
    }
    // Arrows that go round in a circle leave a cage with no sum.
    let cage = |cells: Vec<_>| sums_on(&cells, &sums).first().map(|&sum| (cells, sum));
    Some(killer(groups(WIDTH, pairs).into_iter().map(cage).collect::<Option<Vec<_>>>()?))
}
