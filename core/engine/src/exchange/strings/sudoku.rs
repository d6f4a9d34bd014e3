//! A plain Sudoku: 81 digits, with `0` or `.` for a blank, as one word or in nine rows. An answer or a region
//! map that is written so is read too, for the list to tell apart.

use super::cages::{CELLS, WIDTH, empty_sudoku, place};
use super::region_map;
use crate::exchange::ExchangeError;
use crate::exchange::text::{Found, Spot, Text, run, starts_word};
use crate::puzzle::Description;

/// What is drawn or typed between squares and around them.
const BORDERS: &str = " |+-=*:!,;[]\"│║─═┌┬┐├┼┤└┴┘";
const OTHER_BLANKS: &str = "-_*xX";
/// No Sudoku with fewer has one answer.
const FEWEST_GIVENS: usize = 17;
/// Enough to count the rows of ten grids that follow each other without a gap.
const MOST_ROWS: usize = 10 * WIDTH;
const MOST_LINES: usize = 3 * MOST_ROWS;

pub(super) fn is_square(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '.'
}

fn has_given(squares: &str) -> bool {
    squares.contains(|letter| ('1'..='9').contains(&letter))
}

pub(super) fn find(text: &mut Text<'_>, line: &str, at: usize) -> Option<Found> {
    if !starts_word(line, at) || line[..at].ends_with('.') {
        return None;
    }
    let word = run(&line[at..], is_square);
    // Dates and ratings are shorter, and a hash goes on with letters.
    let goes_on = line[at + word.len()..].starts_with(|letter: char| letter.is_ascii_alphabetic());
    if word.len() < 2 * WIDTH || !has_given(word) || goes_on {
        return None;
    }
    if let Some(jigsaw) = joined_jigsaw(word) {
        return Some(Found::new(Ok(jigsaw), Spot::at(at + word.len())));
    }
    let in_sentence = line[..at].chars().rev().take(40).any(char::is_alphabetic);
    let (description, end) = text.unbroken(Spot::at(at), is_square, |word| read(word, in_sentence));
    (description.is_ok() || word.len() > CELLS * 2 / 3).then(|| Found::new(description, end))
}

/// The givens and the region map in either order, with nothing between.
fn joined_jigsaw(word: &str) -> Option<Description> {
    let (first, second) = (word.len() == 2 * CELLS).then(|| word.split_at(CELLS))?;
    [(first, second), (second, first)].into_iter().find_map(|(givens, map)| {
        let givens = read(givens, false).ok().filter(|half| half.boxes.is_some())?.givens;
        Some(Description { givens, ..region_map::read(map)? })
    })
}

/// One word with another mark for its blanks. Those also make ornaments, so only a whole one counts.
pub(super) fn find_other_blanks(_: &mut Text<'_>, line: &str, at: usize) -> Option<Found> {
    let belongs = |letter: char| letter.is_ascii_alphanumeric() || OTHER_BLANKS.contains(letter);
    if line[..at].ends_with(belongs) {
        return None;
    }
    let word = Some(run(&line[at..], belongs)).filter(|word| word.len() == CELLS)?;
    let blank = word.chars().find(|&letter| OTHER_BLANKS.contains(letter))?;
    let givens = word.matches(|letter| ('1'..='9').contains(&letter)).count();
    let is_sudoku = givens >= FEWEST_GIVENS && givens + word.matches(blank).count() == CELLS;
    is_sudoku.then(|| Found::new(read(&word.replace(blank, "."), false), Spot::at(at + CELLS)))
}

/// After a sentence, one dot too many is its full stop.
pub(super) fn read(word: &str, in_sentence: bool) -> Result<Description, ExchangeError> {
    let unstopped = word.strip_suffix('.').filter(|rest| rest.len() == CELLS && (in_sentence || !rest.contains('.')));
    let squares = unstopped.unwrap_or(word);
    if squares.len() != CELLS {
        return Err(ExchangeError::DamagedSudoku);
    }
    if let Some(map) = region_map::read(squares) {
        return Ok(map);
    }
    if is_other_digits(squares) {
        return Err(ExchangeError::OtherForm);
    }
    let digits =
        squares.chars().enumerate().filter_map(|(cell, letter)| Some((place(cell), letter.to_digit(10)?.into())));
    // In an answer that counts from 0, that is no blank.
    if region_map::has_nine_of_each(squares) && !squares.contains('9') {
        return Ok(Description { givens: digits.collect(), ..Description::plain(0..=8) });
    }
    Ok(Description { givens: digits.filter(|&(_, digit)| digit != 0).collect(), ..empty_sudoku() })
}

/// A map of colours or a long number has as many digits as a Sudoku, but more repeats in its rows than slips explain.
fn is_other_digits(squares: &str) -> bool {
    let repeats = |row: &[u8]| (0..WIDTH).filter(|&at| row[at] != b'0' && row[..at].contains(&row[at])).count();
    !squares.contains('.') && squares.as_bytes().chunks(WIDTH).map(repeats).sum::<usize>() > WIDTH
}

pub(super) fn find_rows(text: &mut Text<'_>) -> Option<Found> {
    let first = text.line(0)?;
    let squares = squares_in(&first).filter(|_| !is_rule(&first))?;
    // The numbers of a list and its ratings are no squares.
    if !is_evenly_parted(&first) {
        return None;
    }
    if squares.len() == CELLS && has_given(&squares) {
        return Some(Found::new(read(&squares, false), Spot::start_of(1)));
    }
    if squares.len() != WIDTH {
        return None;
    }
    // Each row, with the line after it.
    let mut rows: Vec<(String, usize)> = Vec::new();
    for index in 0..MOST_LINES {
        let Some(line) = text.line(index).filter(|_| rows.len() < MOST_ROWS) else { break };
        match squares_in(&line) {
            // A gap may part the bands of one grid.
            _ if line.trim().is_empty() && rows.len() >= WIDTH => break,
            _ if line.trim().is_empty() || is_rule(&line) => {}
            Some(row) if row.len().abs_diff(WIDTH) <= 2 => rows.push((row, index + 1)),
            _ => break,
        }
    }
    // With a row too many, such as one of column numbers, there is no telling which nine are meant.
    let grid = if rows.len().is_multiple_of(WIDTH) { &rows[..WIDTH] } else { &rows[..] };
    let squares: String = grid.iter().map(|(row, _)| row.as_str()).collect();
    let description = if grid.iter().any(|&(_, next)| text.line(next - 1).is_some_and(|line| marks_entries(&line))) {
        Err(ExchangeError::Progress)
    } else if grid.iter().all(|(row, _)| row.len() == WIDTH) {
        read(&squares, false)
    } else {
        Err(ExchangeError::DamagedSudoku)
    };
    (grid.len() > WIDTH / 2 && has_given(&squares))
        .then(|| Found::new(description, Spot::start_of(grid[grid.len() - 1].1)))
}

fn is_evenly_parted(line: &str) -> bool {
    let mut lengths = line.split(|letter| !is_square(letter)).map(str::len).filter(|&length| length > 0);
    lengths.next().is_some_and(|first| lengths.all(|length| length == first))
}

/// Hodoku puts a plus before each number that the player entered. As a border, it would part the row evenly.
fn marks_entries(row: &str) -> bool {
    let pluses = row.split('+').skip(1).filter(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()));
    pluses.count() > 0 && (!is_evenly_parted(row) || row.matches('+').count() == 1)
}

/// None unless the line has only squares and borders.
fn squares_in(line: &str) -> Option<String> {
    let letters = line.chars().filter(|&letter| !BORDERS.contains(letter));
    letters.take(CELLS + 1).map(|letter| is_square(letter).then_some(letter)).collect()
}

/// A line between bands, whose corners may be dots.
fn is_rule(line: &str) -> bool {
    ["--", "==", "──", "══"].iter().any(|dashes| line.contains(dashes)) && !line.contains(char::is_alphanumeric)
}
