//! Links to sudokuwiki.org, whose page names the kind, and whose `bd=` holds the puzzle.

use super::cages::{CELLS, WIDTH, killer, patches, sums_on};
use super::sudoku;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while, starts_word, strip_any_case};
use crate::puzzle::{Description, Diagonal};

const LONGEST_ADDRESS: usize = 200;
const PACKED_SUDOKU: &str = "S9B";

pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    let Some(path) = strip_any_case(&line[at..], "sudokuwiki.org/") else {
        return find_bare_killer(text, line, at).or_else(|| find_bare_packed(text, line, at));
    };
    let address = prefix_while(&path[..path.floor_char_boundary(LONGEST_ADDRESS)], |letter| letter != ' ');
    let page = prefix_while(address, |letter| letter.is_ascii_alphanumeric());
    let board = &path[address.find("bd=")? + "bd=".len()..];
    let start = Cursor::at(line.len() - board.len());
    let is_packed = board.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let (description, end) = match page.to_ascii_lowercase().as_str() {
        "killersudoku" if !is_packed => take_killer(text, start),
        page @ ("sudoku" | "sudokux") if !is_packed || strip_any_case(board, PACKED_SUDOKU).is_some() => {
            let diagonals = if page == "sudokux" { vec![Diagonal::Down, Diagonal::Up] } else { Vec::new() };
            let (plain, end) = if is_packed {
                take_packed(text, start)
            } else {
                text.read_wrapped(start, sudoku::is_square, sudoku::read_in_sentence)
            };
            (plain.map(|plain| Description { diagonals, ..plain }), end)
        }
        // The site's other pages have boards that look the same, under other rules.
        _ => (Err(ExchangeError::OtherLink), Cursor::at(start.at + prefix_while(board, |letter| letter != ' ').len())),
    };
    Some(Match::new(description, end))
}

/// A Killer's board whose address is missing, or broken by a line end. Unlike a Sudoku, its first part has no blanks.
fn find_bare_killer(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    if !starts_word(line, at) {
        return None;
    }
    let colours = prefix_while(&line[at..], |letter| ('1'..='8').contains(&letter));
    let after = &line[at + colours.len()..];
    let is_broken = after.trim_start().is_empty() && (colours.len() >= WIDTH || line[..at].ends_with("bd="));
    if !(is_broken || (colours.len() == CELLS && after.starts_with(','))) {
        return None;
    }
    let (description, end) = take_killer(text, Cursor::at(at));
    (description.is_ok() || colours.len() == CELLS).then(|| Match::new(description, end))
}

/// A packed board whose address is missing, or broken by a line end.
fn find_bare_packed(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    if !starts_word(line, at) || !line[at..].starts_with(PACKED_SUDOKU) {
        return None;
    }
    let (description, end) = take_packed(text, Cursor::at(at));
    description.is_ok().then(|| Match::new(description, end))
}

fn take_packed(text: &mut TextWindow<'_>, start: Cursor) -> (Result<Description, ExchangeError>, Cursor) {
    text.read_wrapped(start, |letter| letter.is_ascii_alphanumeric(), read_packed)
}

/// Two letters for each square. `01` to `09` are givens, and all others are the player's numbers and notes.
fn read_packed(board: &str) -> Result<Description, ExchangeError> {
    let pairs = strip_any_case(board, PACKED_SUDOKU).filter(|pairs| pairs.len() == 2 * CELLS);
    let given = |pair: &[u8]| if let [b'0', digit @ b'1'..=b'9'] = *pair { char::from(digit) } else { '.' };
    let givens: String = pairs.ok_or(ExchangeError::DamagedLink)?.as_bytes().chunks(2).map(given).collect();
    if sudoku::has_given(&givens) { sudoku::read(&givens) } else { Err(ExchangeError::Progress) }
}

fn take_killer(text: &mut TextWindow<'_>, start: Cursor) -> (Result<Description, ExchangeError>, Cursor) {
    let mut commas = 0;
    let belongs = |letter: char| {
        commas += usize::from(letter == ',');
        letter.is_ascii_digit() || (letter == ',' && commas == 1)
    };
    text.read_wrapped(start, belongs, |board| read_killer(board).ok_or(ExchangeError::DamagedKiller))
}

/// A colour for each square, a comma, and two digits of a sum for each square.
fn read_killer(board: &str) -> Option<Description> {
    let (colours, sums) = board.split_once(',')?;
    if colours.len() != CELLS || sums.len() != 2 * CELLS {
        return None;
    }
    let sum = |cell: usize| sums[2 * cell..][..2].parse().ok().filter(|&sum| sum != 0);
    let sums: Vec<Option<i64>> = (0..CELLS).map(sum).collect();
    let cage = |cells: Vec<_>| match sums_on(&cells, &sums)[..] {
        [] => Some((cells, 0)),
        [sum] => Some((cells, sum)),
        _ => None,
    };
    Some(killer(patches(colours.as_bytes()).into_iter().map(cage).collect::<Option<Vec<_>>>()?))
}
