//! Links to sudokuwiki.org, whose page names the kind, and whose `bd=` holds the puzzle.

use super::cages::{CELLS, WIDTH, killer, patches, sums_on};
use super::sudoku;
use crate::exchange::ExchangeError;
use crate::exchange::text::{Found, Spot, Text, run, starts_word, strip_any_case};
use crate::puzzle::{Description, Diagonal};

const LONGEST_ADDRESS: usize = 200;

pub(super) fn find(text: &mut Text<'_>, line: &str, at: usize) -> Option<Found> {
    let Some(path) = strip_any_case(&line[at..], "sudokuwiki.org/") else { return find_bare_killer(text, line, at) };
    let address = run(&path[..path.floor_char_boundary(LONGEST_ADDRESS)], |letter| letter != ' ');
    let (page, board) =
        (run(address, |letter| letter.is_ascii_alphanumeric()), &path[address.find("bd=")? + "bd=".len()..]);
    let start = Spot::at(line.len() - board.len());
    let is_packed = board.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let (description, end) = match page.to_ascii_lowercase().as_str() {
        "killersudoku" if !is_packed => take_killer(text, start),
        page @ ("sudoku" | "sudokux") if !is_packed => {
            let diagonals = if page == "sudokux" { vec![Diagonal::Down, Diagonal::Up] } else { Vec::new() };
            let (plain, end) = text.unbroken(start, sudoku::is_square, |board| sudoku::read(board, true));
            (plain.map(|plain| Description { diagonals, ..plain }), end)
        }
        // Its other pages have boards that look the same, under other rules.
        _ => (Err(ExchangeError::OtherLink), Spot::at(start.at + run(board, |letter| letter != ' ').len())),
    };
    Some(Found::new(description, end))
}

/// One whose address is missing, or broken by a line end. Unlike a Sudoku, its first part has no blanks.
fn find_bare_killer(text: &mut Text<'_>, line: &str, at: usize) -> Option<Found> {
    if !starts_word(line, at) {
        return None;
    }
    let colours = run(&line[at..], |letter| ('1'..='8').contains(&letter));
    let after = &line[at + colours.len()..];
    let is_broken = after.trim_start().is_empty() && (colours.len() >= WIDTH || line[..at].ends_with("bd="));
    if !(is_broken || (colours.len() == CELLS && after.starts_with(','))) {
        return None;
    }
    let (description, end) = take_killer(text, Spot::at(at));
    (description.is_ok() || colours.len() == CELLS).then(|| Found::new(description, end))
}

fn take_killer(text: &mut Text<'_>, start: Spot) -> (Result<Description, ExchangeError>, Spot) {
    let mut commas = 0;
    let belongs = |letter: char| {
        commas += usize::from(letter == ',');
        letter.is_ascii_digit() || (letter == ',' && commas == 1)
    };
    text.unbroken(start, belongs, |board| read_killer(board).ok_or(ExchangeError::DamagedKiller))
}

/// A colour for each square, a comma, and two digits of a sum for each square.
fn read_killer(board: &str) -> Option<Description> {
    let (colours, sums) =
        board.split_once(',').filter(|(colours, sums)| (colours.len(), sums.len()) == (CELLS, 2 * CELLS))?;
    let sum = |cell: usize| sums[2 * cell..][..2].parse().ok().filter(|&sum| sum != 0);
    let sums: Vec<Option<i64>> = (0..CELLS).map(sum).collect();
    let cage = |cells: Vec<_>| match sums_on(&cells, &sums)[..] {
        [] => Some((cells, 0)),
        [sum] => Some((cells, sum)),
        _ => None,
    };
    Some(killer(patches(colours.as_bytes()).into_iter().map(cage).collect::<Option<Vec<_>>>()?))
}
