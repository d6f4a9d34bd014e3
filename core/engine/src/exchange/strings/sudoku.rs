//! A plain Sudoku: 81 digits, with `0` or `.` for a blank, as one word or in nine rows. An answer or a region
//! map that is written so is read too, for the list to tell apart.

use super::cages::{CELLS, WIDTH, empty_sudoku, place};
use super::region_map;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while, starts_word};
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

pub(super) fn has_given(squares: &str) -> bool {
    squares.contains(|letter| ('1'..='9').contains(&letter))
}

pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    if !starts_word(line, at) || line[..at].ends_with('.') {
        return None;
    }
    let word = prefix_while(&line[at..], is_square);
    // Dates and ratings are shorter, and a hash goes on with letters.
    let goes_on = line[at + word.len()..].starts_with(|letter: char| letter.is_ascii_alphabetic());
    if word.len() < 2 * WIDTH || !has_given(word) || goes_on {
        return None;
    }
    if let Some(jigsaw) = joined_jigsaw(word) {
        return Some(Match::new(Ok(jigsaw), Cursor::at(at + word.len())));
    }
    let is_in_sentence = line[..at].chars().rev().take(40).any(char::is_alphabetic);
    let read = if is_in_sentence { read_in_sentence } else { read };
    let (description, end) = text.read_wrapped(Cursor::at(at), is_square, read);
    (description.is_ok() || word.len() > CELLS * 2 / 3).then(|| Match::new(description, end))
}

/// The givens and the region map in either order, with nothing between.
fn joined_jigsaw(word: &str) -> Option<Description> {
    if word.len() != 2 * CELLS {
        return None;
    }
    let (first, second) = word.split_at(CELLS);
    [(first, second), (second, first)].into_iter().find_map(|(givens, map)| {
        let givens = read(givens).ok().filter(|half| half.boxes.is_some())?.givens;
        Some(Description { givens, ..region_map::read(map)? })
    })
}

/// One word with another mark for its blanks. Those also make ornaments, so only a whole one counts.
pub(super) fn find_other_blanks(line: &str, at: usize) -> Option<Match> {
    let belongs = |letter: char| letter.is_ascii_alphanumeric() || OTHER_BLANKS.contains(letter);
    if line[..at].ends_with(belongs) {
        return None;
    }
    let word = prefix_while(&line[at..], belongs);
    if word.len() != CELLS {
        return None;
    }
    let blank = word.chars().find(|&letter| OTHER_BLANKS.contains(letter))?;
    let givens = word.matches(|letter| ('1'..='9').contains(&letter)).count();
    let is_sudoku = givens >= FEWEST_GIVENS && givens + word.matches(blank).count() == CELLS;
    is_sudoku.then(|| Match::new(read(&word.replace(blank, ".")), Cursor::at(at + CELLS)))
}

/// In a sentence, one dot too many is the full stop.
pub(super) fn read_in_sentence(word: &str) -> Result<Description, ExchangeError> {
    read(word.strip_suffix('.').filter(|squares| squares.len() == CELLS).unwrap_or(word))
}

pub(super) fn read(word: &str) -> Result<Description, ExchangeError> {
    // Where no blank is a dot, a last dot can only be a full stop.
    let squares =
        word.strip_suffix('.').filter(|squares| squares.len() == CELLS && !squares.contains('.')).unwrap_or(word);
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
    // In an answer that counts from 0, a 0 is no blank.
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

/// A line that could be a row of a grid.
struct GridRow {
    squares: String,
    /// The line's index, from the current one.
    line: usize,
    marks_entries: bool,
}

/// A grid in nine rows, or on one line with borders between its squares.
pub(super) fn find_rows(text: &mut TextWindow<'_>) -> Option<Match> {
    let first = text.line(0)?;
    let squares = squares_in(&first)?;
    // The numbers of a list and its ratings are no squares.
    if is_divider(&first) || !is_evenly_parted(&first) {
        return None;
    }
    if squares.len() == CELLS && has_given(&squares) {
        return Some(Match::new(read(&squares), Cursor::start_of(1)));
    }
    if squares.len() != WIDTH {
        return None;
    }
    let rows = gather_rows(text);
    // With a row too many, such as one of column numbers, there is no telling which nine are meant.
    let grid = if rows.len().is_multiple_of(WIDTH) { &rows[..WIDTH] } else { &rows[..] };
    let squares: String = grid.iter().map(|row| row.squares.as_str()).collect();
    if grid.len() <= WIDTH / 2 || !has_given(&squares) {
        return None;
    }
    let description = if grid.iter().any(|row| row.marks_entries) {
        Err(ExchangeError::Progress)
    } else if grid.iter().all(|row| row.squares.len() == WIDTH) {
        read(&squares)
    } else {
        Err(ExchangeError::DamagedSudoku)
    };
    Some(Match::new(description, Cursor::start_of(grid.last()?.line + 1)))
}

/// The rows that follow each other from the current line. A row may have a square or two too many or too few.
fn gather_rows(text: &mut TextWindow<'_>) -> Vec<GridRow> {
    let mut rows = Vec::new();
    for index in 0..MOST_LINES {
        let Some(line) = text.line(index).filter(|_| rows.len() < MOST_ROWS) else { break };
        let is_blank = line.trim().is_empty();
        // A gap may part the bands of one grid, so it ends the rows only after the ninth.
        if is_blank && rows.len() >= WIDTH {
            break;
        }
        if is_blank || is_divider(&line) {
            continue;
        }
        let Some(squares) = squares_in(&line).filter(|squares| squares.len().abs_diff(WIDTH) <= 2) else { break };
        rows.push(GridRow { squares, line: index, marks_entries: marks_entries(&line) });
    }
    rows
}

/// Whether all groups of squares between borders have one length.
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
fn is_divider(line: &str) -> bool {
    ["--", "==", "──", "══"].iter().any(|dashes| line.contains(dashes)) && !line.contains(char::is_alphanumeric)
}
