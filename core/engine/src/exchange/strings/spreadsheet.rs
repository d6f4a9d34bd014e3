//! A Sudoku as a spreadsheet saves it: a cell to a square, and nothing at all for a blank.

use std::ops::RangeInclusive;

use super::cages::{WIDTH, empty_sudoku};
use super::calcudoku;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow};
use crate::puzzle::{Description, Place};
use crate::solver::Answers;

/// Enough to count the rows of ten grids that follow each other without a gap.
const MOST_ROWS: usize = 10 * WIDTH;
const MOST_COLUMNS: usize = 40;
/// A Sudoku with one answer has at most one empty row in a band, and one empty column in a stack.
const MOST_EMPTY: usize = 1;

struct SheetRow {
    /// A blank is 0.
    digits: Vec<u8>,
    has_empty_square: bool,
}

impl SheetRow {
    fn new(line: &str) -> Option<Self> {
        let cells: Vec<&str> =
            line.split([',', ';']).map(|cell| cell.trim_matches([' ', '"'])).take(MOST_COLUMNS + 1).collect();
        if !(WIDTH..=MOST_COLUMNS).contains(&cells.len()) {
            return None;
        }
        let digits = cells.iter().map(|cell| digit(cell)).collect::<Option<_>>()?;
        let written = cells.iter().filter(|cell| !cell.is_empty()).count();
        Some(Self { digits, has_empty_square: (1..WIDTH).contains(&written) })
    }

    fn is_empty(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0)
    }
}

fn digit(cell: &str) -> Option<u8> {
    // A column with blanks is often saved as decimals.
    match cell.strip_suffix(".0").unwrap_or(cell) {
        "" | "." => Some(0),
        digit => digit.parse().ok().filter(|&digit| digit <= 9),
    }
}

pub(super) fn find(text: &mut TextWindow<'_>) -> Option<Match> {
    let rows: Vec<SheetRow> = (0..MOST_ROWS).map_while(|index| SheetRow::new(&text.line(index)?)).collect();
    // Further up, the empty rows are a margin.
    let first_filled = rows.iter().take(MOST_EMPTY + 1).position(|row| !row.is_empty())?;
    let grid = &rows[first_filled..rows.len().min(first_filled + WIDTH)];
    // A grid that spells out its blanks is an ordinary one, even if its rows end in commas.
    if grid.len() <= WIDTH / 2 || !grid.iter().any(|row| row.has_empty_square) {
        return None;
    }
    let places = (0..=first_filled).rev().flat_map(|top| lefts(grid).map(move |left| (top, left)));
    let readings: Vec<(Description, usize)> =
        places.filter_map(|(top, left)| Some((read(&rows[top..], left)?, top + WIDTH))).collect();
    // An empty row or column at the edge may be the grid's or the margin's. Only the right choice has one answer.
    let has_one_answer = |(sudoku, _): &&(Description, usize)| matches!(calcudoku::answers(sudoku), Answers::One(_));
    let chosen = if readings.len() > 1 { readings.iter().find(has_one_answer) } else { None };
    Some(match chosen.or(readings.first()) {
        Some((sudoku, end)) => Match::new(Ok(sudoku.clone()), Cursor::start_of(*end)),
        None => Match::new(Err(ExchangeError::DamagedSudoku), Cursor::start_of(rows.len())),
    })
}

/// The columns in which the grid may start.
fn lefts(rows: &[SheetRow]) -> RangeInclusive<usize> {
    let first_filled = rows.iter().filter_map(|row| row.digits.iter().position(|&digit| digit != 0)).min().unwrap_or(0);
    first_filled.saturating_sub(MOST_EMPTY)..=first_filled
}

/// The grid that starts in the first row, in this column. None if it leaves a number out, or a row is cut short.
fn read(rows: &[SheetRow], left: usize) -> Option<Description> {
    let (grid, below) = rows.split_at_checked(WIDTH)?;
    // With a row too many, such as one of column numbers, there is no telling which nine are meant.
    if below.first().is_some_and(|next| !next.is_empty()) && below.len() < WIDTH {
        return None;
    }
    let mut sudoku = empty_sudoku();
    for (row, SheetRow { digits, .. }) in grid.iter().enumerate() {
        let (squares, beside) = digits[left..].split_at_checked(WIDTH)?;
        if digits.len() != grid[0].digits.len() || beside.iter().any(|&digit| digit != 0) {
            return None;
        }
        for (column, &digit) in squares.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            sudoku.givens.insert(Place::new(row, column), digit.into());
        }
    }
    Some(sudoku)
}
