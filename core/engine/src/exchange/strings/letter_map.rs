//! A Calcudoku as a map: N rows of N labels, and before or after them a clue for each label, such as `A 8+`.

use super::calcudoku::{self, Sign};
use crate::exchange::ExchangeError;
use crate::exchange::text::{Found, Spot, Text, run};
use crate::puzzle::{Description, Place};

/// A clue for each square of the largest grid, its rows, and as many blank lines.
const MOST_LINES: usize = 320;
const LONGEST_LINE: usize = 2000;
/// Wider than we can play, so that such a map is told so.
const WIDEST: usize = 20;
/// With more lines than this and no sign that we know, they are words or a table.
const MOST_REMARKS: usize = 8;

struct Clue {
    label: String,
    sign: Option<Sign>,
    target: i64,
}

impl Clue {
    fn has_unknown_sign(&self) -> bool {
        matches!(self.sign, Some(Sign::Unknown(_)))
    }
}

enum Line {
    /// Also a comment.
    Blank,
    Clues(Vec<Clue>),
    Row(Vec<String>),
    Other,
}

pub(super) fn find(text: &mut Text<'_>) -> Option<Found> {
    let (mut clues, mut rows, mut end) = (Vec::new(), Vec::<Vec<String>>::new(), 0);
    let mut clues_are_first = false;
    for index in 0..MOST_LINES {
        let is_square = rows.first().is_some_and(|row| row.len() == rows.len());
        let is_whole = is_square && labels(&rows).all(|label| clues.iter().any(|clue: &Clue| clue.label == label));
        // What follows then belongs to the next puzzle.
        if is_whole && clues_are_first {
            break;
        }
        match text.line(index).map_or(Line::Other, |line| Line::new(&line)) {
            Line::Blank if index > 0 && !is_whole => continue,
            // A remark after the last clue can look like one more, as in "No 12 easy".
            Line::Clues(more) if is_whole && more.iter().any(Clue::has_unknown_sign) => break,
            Line::Clues(more) => {
                clues_are_first |= rows.is_empty();
                clues.extend(more);
            }
            Line::Row(row) if !is_square && (clues_are_first || clues.is_empty()) && rows.len() < WIDEST => {
                rows.push(row);
            }
            _ => break,
        }
        if clues.len() > MOST_REMARKS && clues.iter().all(Clue::has_unknown_sign) {
            break;
        }
        end = index + 1;
    }
    // A title can look like a row or a clue. The search then comes back a line later.
    let is_square = !rows.is_empty() && rows.iter().all(|row| row.len() == rows.len());
    let is_titled = !clues_are_first && rows.iter().skip(1).all(|row| row.len() + 1 == rows.len());
    let is_meant =
        clues.iter().filter(|clue| !clue.has_unknown_sign()).count() >= 3 || (is_square && !clues.is_empty());
    let is_sudoku = !rows.is_empty() && labels(&rows).next().is_none();
    if !is_meant || is_sudoku || is_titled || (clues_are_first && has_title_for_clue(&clues, &rows)) {
        return None;
    }
    let description = if is_square { read(&rows, &clues) } else { Err(ExchangeError::DamagedMap(None)) };
    Some(Found::new(description, Spot::start_of(end)))
}

/// As in "No 12" or "A 4 today", whose label is in no square or has another clue, and which has none of our signs.
fn has_title_for_clue(clues: &[Clue], rows: &[Vec<String>]) -> bool {
    let (first, others) = (&clues[0], &clues[1..]);
    let is_stray = labels(rows).all(|label| label != first.label);
    if first.has_unknown_sign() {
        is_stray || others.iter().any(|other| other.label == first.label)
    } else {
        is_stray && first.sign.is_none() && first.label.len() > 1
    }
}

fn labels(rows: &[Vec<String>]) -> impl Iterator<Item = &str> {
    rows.iter().flatten().map(String::as_str).filter(|square| is_label(square))
}

fn is_label(word: &str) -> bool {
    (1..=2).contains(&word.len()) && word.bytes().all(|letter| letter.is_ascii_alphabetic())
}

fn read(rows: &[Vec<String>], clues: &[Clue]) -> Result<Description, ExchangeError> {
    let width = rows.len();
    ExchangeError::check_width(width)?;
    let at_fault = |label: &str| ExchangeError::DamagedMap(Some(label.to_owned()));
    if let Some(stray) = clues.iter().find(|clue| labels(rows).all(|label| label != clue.label)) {
        return Err(at_fault(&stray.label));
    }
    let squares: Vec<(Place, &str)> = (rows.iter().flatten().enumerate())
        .map(|(cell, square)| (Place::new(cell / width, cell % width), square.as_str()))
        .collect();
    let mut puzzle = calcudoku::blank(width);
    for &(place, square) in &squares {
        let cells: Vec<Place> = squares.iter().filter(|other| other.1 == square).map(|other| other.0).collect();
        if let Ok(given) = square.parse() {
            puzzle.givens.insert(place, given);
        } else if is_label(square) && cells[0] == place {
            let mut own = clues.iter().filter(|clue| clue.label == square);
            let (Some(clue), None) = (own.next(), own.next()) else { return Err(at_fault(square)) };
            let op = match &clue.sign {
                Some(Sign::Known(op)) => Some(*op),
                Some(Sign::Unknown(sign)) => return Err(ExchangeError::UnknownSign(sign.clone())),
                Some(Sign::Equals) | None => None,
            };
            puzzle.cages.push(calcudoku::cage(cells, op, clue.target));
        }
    }
    Ok(calcudoku::with_its_values(puzzle))
}

impl Line {
    fn new(line: &str) -> Self {
        if line.len() > LONGEST_LINE {
            return Self::Other;
        }
        // A spreadsheet quotes a cell of several lines.
        let line = run(line, |letter| letter != '#').trim_matches([' ', '"', '`']);
        if line.is_empty() {
            return Self::Blank;
        }
        // "a 5 b 6" is a row with two givens, and "a=5 b=6" is none.
        row(line).map(Self::Row).or_else(|| clues(line).map(Self::Clues)).unwrap_or(Self::Other)
    }
}

/// Each square is a label, a given, or a dot for neither.
fn row(line: &str) -> Option<Vec<String>> {
    let words: Vec<&str> = line.split([' ', ',', ';', '|']).filter(|word| !word.is_empty()).collect();
    let squares: Vec<String> = match words[..] {
        [word] => word.chars().map(String::from).collect(),
        _ => words.into_iter().map(String::from).collect(),
    };
    let is_given = |square: &str| square.len() <= 2 && square.bytes().all(|letter| letter.is_ascii_digit());
    let is_row = squares.iter().all(|square| is_label(square) || is_given(square) || square == ".");
    let is_product = matches!(&squares[..], [_, target, sign] if is_given(target) && sign.eq_ignore_ascii_case("x"));
    (is_row && !is_product && (3..=WIDEST).contains(&squares.len())).then_some(squares)
}

fn clues(mut line: &str) -> Option<Vec<Clue>> {
    let mut clues = Vec::new();
    while !line.is_empty() {
        let label = run(line, |letter| letter.is_ascii_alphabetic());
        let rest = line[label.len()..].strip_prefix([' ', ':', '=', ','])?.trim_start_matches([' ', ':', '=']);
        let (before, rest) = sign(rest).map_or((None, rest), |(sign, rest)| (Some(sign), rest.trim_start()));
        let digits = run(rest, |letter| letter.is_ascii_digit());
        let rest = &rest[digits.len()..];
        // In "a=5 x=6", the x is the next label.
        let spaced = rest.trim_start_matches([' ', ',']);
        let is_label_next = spaced.len() < rest.len() && starts_clue(spaced);
        let (sign, rest) = match sign(spaced) {
            Some((after, rest)) if before.is_none() && !is_label_next => (Some(after), rest),
            _ => (before, rest),
        };
        clues.push(Clue { label: is_label(label).then(|| label.to_owned())?, sign, target: digits.parse().ok()? });
        line = rest.trim_start_matches([' ', ',', ';']);
    }
    Some(clues)
}

fn starts_clue(text: &str) -> bool {
    let label = run(text, |letter| letter.is_ascii_alphabetic());
    let rest = &text[label.len()..];
    // A lone x is a sign, unless a target follows it.
    let has_target = || rest.trim_start_matches([' ', ':', '=']).starts_with(|letter: char| letter.is_ascii_digit());
    is_label(label) && if label.eq_ignore_ascii_case("x") { has_target() } else { !rest.is_empty() }
}

fn sign(text: &str) -> Option<(Sign, &str)> {
    if text.starts_with(|letter: char| letter.is_ascii_digit() || ";,".contains(letter)) {
        return None;
    }
    let (written, rest) = Sign::split(text);
    Some((Sign::new(written)?, rest))
}
