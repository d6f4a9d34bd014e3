//! A Sudoku as a spreadsheet saves it: a cell to a square, and nothing at all for a blank.

use std::ops::RangeInclusive;

use super::cages::{WIDTH, empty_sudoku};
use super::calcudoku;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow};
use crate::puzzle::{Description, Place};
use crate::solver::Answers;

/// Enough for a double-spaced grid, and to see whether another follows it.
const MOST_LINES: usize = 4 * WIDTH;
const MOST_COLUMNS: usize = 40;
/// A Sudoku with one answer has at most one empty row in a band, and one empty column in a stack.
const MOST_EMPTY: usize = 1;

struct SheetRow {
    /// The line's index, from the current one.
    line: usize,
    /// A blank is 0.
    digits: Vec<u8>,
    has_empty_square: bool,
}

impl SheetRow {
    fn new(text: &str, line: usize) -> Option<Self> {
        let cells = text.split([',', ';']).map(|cell| cell.trim_matches([' ', '"']));
        let cells: Vec<&str> = cells.take(MOST_COLUMNS + 1).collect();
        if !(WIDTH..=MOST_COLUMNS).contains(&cells.len()) {
            return None;
        }
        let digits = cells.iter().map(|cell| digit(cell)).collect::<Option<_>>()?;
        let written = cells.iter().filter(|cell| !cell.is_empty()).count();
        Some(Self { line, digits, has_empty_square: (1..WIDTH).contains(&written) })
    }

    fn is_empty(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0)
    }
}

fn digit(cell: &str) -> Option<u8> {
    // A column with blanks is often saved as decimals.
    let number: f32 = if matches!(cell, "" | ".") { 0.0 } else { cell.parse().ok()? };
    ((0.0..=9.0).contains(&number) && number.fract() == 0.0).then_some(number as u8)
}

/// Nine rows, read as a Sudoku.
struct SheetGrid<'a> {
    rows: &'a [SheetRow],
    sudoku: Description,
}

pub(super) fn find(text: &mut TextWindow<'_>) -> Option<Match> {
    let rows = gather_rows(text);
    // Further up, the empty rows are a margin.
    let first_filled = rows.iter().take(MOST_EMPTY + 1).position(|row| !row.is_empty())?;
    let filled = &rows[first_filled..rows.len().min(first_filled + WIDTH)];
    // A grid that spells out its blanks is an ordinary one, even if its rows end in commas.
    if filled.len() <= WIDTH / 2 || !filled.iter().any(|row| row.has_empty_square) {
        return None;
    }
    let corners = (0..=first_filled).rev().flat_map(|top| lefts(filled).map(move |left| (top, left)));
    let grids = corners.filter_map(|(top, left)| read(&rows[top..], left)).collect();
    Some(match choose(grids) {
        Some(SheetGrid { rows, sudoku }) => Match::new(Ok(sudoku), Cursor::start_of(rows[WIDTH - 1].line + 1)),
        None => Match::new(Err(ExchangeError::DamagedSudoku), Cursor::start_of(rows.last()?.line + 1)),
    })
}

fn gather_rows(text: &mut TextWindow<'_>) -> Vec<SheetRow> {
    let mut rows = Vec::new();
    for index in 0..MOST_LINES {
        let Some(line) = text.line(index) else { break };
        // A file may be double-spaced, so a blank line ends the rows only after the ninth.
        if line.trim().is_empty() && (1..WIDTH).contains(&rows.len()) {
            continue;
        }
        let Some(row) = SheetRow::new(&line, index) else { break };
        rows.push(row);
    }
    rows
}

/// An empty row or column at the edge may be the grid's or the margin's. Only the right choice has one answer.
fn choose(mut grids: Vec<SheetGrid<'_>>) -> Option<SheetGrid<'_>> {
    if let [SheetGrid { rows: [first, .., last], .. }] = grids[..]
        && !first.is_empty()
        && !last.is_empty()
    {
        return grids.pop();
    }
    grids.into_iter().find(|grid| matches!(calcudoku::answers(&grid.sudoku), Answers::One(_)))
}

/// The columns in which the grid may start.
fn lefts(rows: &[SheetRow]) -> RangeInclusive<usize> {
    let first_filled = rows.iter().filter_map(|row| row.digits.iter().position(|&digit| digit != 0)).min().unwrap_or(0);
    first_filled.saturating_sub(MOST_EMPTY)..=first_filled
}

/// The grid that starts in the first row, in this column. None if it leaves a number out, or a row is cut short.
fn read(rows: &[SheetRow], left: usize) -> Option<SheetGrid<'_>> {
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
    Some(SheetGrid { rows: grid, sudoku })
}
