//! A Calcudoku as a map: N rows of N labels, and before or after them a clue for each label, such as `A 8+`.
//!
//! A number in the map is a given, unless the clues are numbered too.

use super::calcudoku::{self, WrittenSign, without_thousands_marks};
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while};
use crate::puzzle::{Description, Place};

/// A clue for each square of the largest grid, its rows, and as many blank lines.
const MOST_LINES: usize = 320;
const LONGEST_LINE: usize = 2000;
/// Wider than we can play, so that such a map is refused for its size.
const WIDEST: usize = 20;
/// With more lines than this and no sign that we know, they are words or a table.
const MOST_REMARKS: usize = 8;

struct MapClue {
    label: String,
    sign: Option<WrittenSign>,
    target: i64,
}

impl MapClue {
    fn has_unknown_sign(&self) -> bool {
        matches!(self.sign, Some(WrittenSign::Unknown(_)))
    }
}

enum MapLine {
    /// An empty line, or a comment.
    Blank,
    Clues(Vec<MapClue>),
    Row(Vec<String>),
    Other,
}

/// The lines from the current one on that could be a map's rows and clues.
#[derive(Default)]
struct LetterMap {
    rows: Vec<Vec<String>>,
    clues: Vec<MapClue>,
    clues_before_rows: usize,
    /// The index of the line after its last.
    end: usize,
}

pub(super) fn find(text: &mut TextWindow<'_>) -> Option<Match> {
    let map = LetterMap::gather(text);
    if !map.is_meant() {
        return None;
    }
    let description = if map.is_square() { map.read() } else { Err(ExchangeError::DamagedMap(None)) };
    Some(Match::new(description, Cursor::start_of(map.end)))
}

impl LetterMap {
    fn gather(text: &mut TextWindow<'_>) -> Self {
        let mut map = Self::default();
        for index in 0..MOST_LINES {
            let is_whole = map.is_whole();
            // What follows then belongs to the next puzzle.
            if is_whole && map.clues_are_first() {
                break;
            }
            match text.line(index).map_or(MapLine::Other, |line| MapLine::new(&line)) {
                MapLine::Blank if index > 0 && !is_whole => continue,
                // A remark after the last clue can look like one more, as in "No 12 easy".
                MapLine::Clues(more) if is_whole && more.iter().any(MapClue::has_unknown_sign) => break,
                MapLine::Clues(more) if !more.iter().all(|clue| map.takes(clue)) => break,
                MapLine::Clues(more) => {
                    if map.rows.is_empty() {
                        map.clues_before_rows += more.len();
                    }
                    map.clues.extend(more);
                }
                MapLine::Row(row) if map.takes_another_row() => map.rows.push(row),
                MapLine::Blank | MapLine::Row(_) | MapLine::Other => break,
            }
            if map.clues.len() > MOST_REMARKS && map.clues.iter().all(MapClue::has_unknown_sign) {
                break;
            }
            map.end = index + 1;
        }
        map
    }

    fn clues_are_first(&self) -> bool {
        self.clues_before_rows > 0
    }

    /// Whether there are as many rows as the first has squares.
    fn has_all_rows(&self) -> bool {
        self.rows.first().is_some_and(|row| row.len() == self.rows.len())
    }

    fn is_whole(&self) -> bool {
        self.has_all_rows() && self.labels().all(|label| self.clues.iter().any(|clue| clue.label == label))
    }

    /// Whether numbers are labels too. Until the clues come, a map with no letter is taken for such a one.
    fn is_numbered(&self) -> bool {
        if self.clues.is_empty() {
            return !self.squares().any(is_letters);
        }
        self.clues.iter().any(|clue| is_number(&clue.label))
    }

    fn squares(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flatten().map(String::as_str)
    }

    fn labels(&self) -> impl Iterator<Item = &str> {
        let is_numbered = self.is_numbered();
        self.squares().filter(move |square| is_letters(square) || (is_numbered && is_number(square)))
    }

    fn takes_another_row(&self) -> bool {
        !self.has_all_rows() && (self.clues_are_first() || self.clues.is_empty()) && self.rows.len() < WIDEST
    }

    fn is_square(&self) -> bool {
        !self.rows.is_empty() && self.rows.iter().all(|row| row.len() == self.rows.len())
    }

    /// Whether these lines are a map, whole or damaged, that starts at the first of them.
    fn is_meant(&self) -> bool {
        let known_clues = self.clues.iter().filter(|clue| !clue.has_unknown_sign()).count();
        let has_enough_clues = known_clues >= 3 || (self.is_square() && !self.clues.is_empty());
        // Rows of numbers may be a Sudoku or an answer, and numbered lines may be anything.
        let signs = self.clues.iter().filter(|clue| matches!(clue.sign, Some(WrittenSign::Known(_)))).count();
        let is_only_numbers = self.is_numbered() && !(self.has_all_rows() && signs >= 3);
        let is_sudoku = !self.rows.is_empty() && self.labels().next().is_none();
        has_enough_clues && !is_only_numbers && !is_sudoku && !self.starts_with_title()
    }

    /// A title can look like a row or a clue. The search then tries again a line later.
    fn starts_with_title(&self) -> bool {
        if self.clues_are_first() {
            self.has_title_for_clue()
        } else {
            self.rows.iter().skip(1).all(|row| row.len() + 1 == self.rows.len())
        }
    }

    /// Whether the first clue is really a title, such as "No 12" or "A 4 today". A title has none of our signs, and
    /// its label is in no square or has another clue.
    fn has_title_for_clue(&self) -> bool {
        let Some((first, others)) = self.clues.split_first() else { return false };
        let is_stray = self.labels().all(|label| label != first.label);
        if is_number(&first.label) && first.sign.is_none() {
            // "4 4" is a size, unless the other clues come before the rows too.
            self.clues_before_rows == 1
        } else if first.has_unknown_sign() {
            is_stray || others.iter().any(|other| other.label == first.label)
        } else {
            is_stray && first.sign.is_none() && first.label.len() > 1
        }
    }

    /// After the rows, a line that starts with a number is a clue only if that is in a square and has no clue yet.
    fn takes(&self, clue: &MapClue) -> bool {
        let is_open = self.squares().any(|square| square == clue.label)
            && self.clues.iter().all(|other| other.label != clue.label);
        !is_number(&clue.label) || self.rows.is_empty() || is_open
    }

    fn read(&self) -> Result<Description, ExchangeError> {
        let width = self.rows.len();
        ExchangeError::check_width(width)?;
        let at_fault = |label: &str| ExchangeError::DamagedMap(Some(label.to_owned()));
        let labels: Vec<&str> = self.labels().collect();
        if let Some(stray) = self.clues.iter().find(|clue| !labels.contains(&clue.label.as_str())) {
            return Err(at_fault(&stray.label));
        }
        let squares: Vec<&str> = self.squares().collect();
        let place = |cell: usize| Place::new(cell / width, cell % width);
        let mut puzzle = calcudoku::blank(width);
        for (cell, &square) in squares.iter().enumerate() {
            if !labels.contains(&square) {
                puzzle.givens.extend(square.parse().ok().map(|given| (place(cell), given)));
            } else if !squares[..cell].contains(&square) {
                let own_clues: Vec<&MapClue> = self.clues.iter().filter(|clue| clue.label == square).collect();
                let [clue] = own_clues[..] else { return Err(at_fault(square)) };
                let cells = (cell..squares.len()).filter(|&other| squares[other] == square).map(place).collect();
                puzzle.cages.push(calcudoku::cage(cells, clue.sign.as_ref(), clue.target)?);
            }
        }
        Ok(calcudoku::with_inferred_values(puzzle))
    }
}

fn is_letters(word: &str) -> bool {
    (1..=2).contains(&word.len()) && word.bytes().all(|letter| letter.is_ascii_alphabetic())
}

fn is_number(word: &str) -> bool {
    (1..=2).contains(&word.len()) && word.bytes().all(|letter| letter.is_ascii_digit())
}

impl MapLine {
    fn new(line: &str) -> Self {
        if line.len() > LONGEST_LINE {
            return Self::Other;
        }
        // A spreadsheet quotes a cell of several lines.
        let line = prefix_while(line, |letter| letter != '#').trim_matches([' ', '"', '`']);
        // It writes an empty row as its commas.
        if line.trim_matches([',', ';']).is_empty() {
            return Self::Blank;
        }
        // "a 5 b 6" is a row with two givens, and "a=5 b=6" is none.
        if let Some(row) = row(line) {
            return Self::Row(row);
        }
        // "3,120x" is a numbered clue, and "a 1,260x" is a large target.
        clues(&without_thousands_marks(line)).or_else(|| clues(line)).map_or(Self::Other, Self::Clues)
    }
}

/// Each square is a label, a given, or a dot for neither.
fn row(line: &str) -> Option<Vec<String>> {
    let words: Vec<&str> = line.split([' ', ',', ';', '|']).filter(|word| !word.is_empty()).collect();
    let squares: Vec<String> = match words[..] {
        [word] => word.chars().map(String::from).collect(),
        _ => words.into_iter().map(String::from).collect(),
    };
    let is_row = squares.iter().all(|square| is_letters(square) || is_number(square) || square == ".");
    // "a 12 x" is a clue.
    let is_product = matches!(&squares[..], [_, target, sign] if is_number(target) && sign.eq_ignore_ascii_case("x"));
    (is_row && !is_product && (3..=WIDEST).contains(&squares.len())).then_some(squares)
}

/// Each clue is a label and a target, with perhaps a sign before or after the target.
fn clues(mut line: &str) -> Option<Vec<MapClue>> {
    let mut clues = Vec::new();
    while !line.is_empty() {
        let (label, rest) = label(line)?;
        let (before, rest) = sign(rest).map_or((None, rest), |(sign, rest)| (Some(sign), rest.trim_start()));
        let digits = prefix_while(rest, |letter| letter.is_ascii_digit());
        let rest = &rest[digits.len()..];
        // In "a=5 x=6", the x is the next label.
        let spaced = rest.trim_start_matches([' ', ',']);
        let is_label_next = spaced.len() < rest.len() && starts_clue(spaced);
        let (sign, rest) = match sign(spaced) {
            Some((after, rest)) if before.is_none() && !is_label_next => (Some(after), rest),
            _ => (before, rest),
        };
        clues.push(MapClue { label: label.to_owned(), sign, target: digits.parse().ok()? });
        line = rest.trim_start_matches([' ', ',', ';']);
    }
    Some(clues)
}

/// The label that a clue starts with, as in `a 8+`, `a: 8+`, `a) 8+` or `(1) 8+`, and the rest.
fn label(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(['(', '[']);
    let label = prefix_while(text, |letter| letter.is_ascii_alphanumeric());
    let rest = &text[label.len()..];
    let rest = rest.strip_prefix(". ").or_else(|| rest.strip_prefix([' ', ':', '=', ',', ';', ')', ']']))?;
    (is_letters(label) || is_number(label)).then(|| (label, rest.trim_start_matches([' ', ':', '='])))
}

fn starts_clue(text: &str) -> bool {
    let label = prefix_while(text, |letter| letter.is_ascii_alphabetic());
    let rest = &text[label.len()..];
    if label.eq_ignore_ascii_case("x") {
        // A lone x is a sign, unless a target follows it.
        return rest.trim_start_matches([' ', ':', '=']).starts_with(|letter: char| letter.is_ascii_digit());
    }
    text.starts_with(['(', '[']) || (is_letters(label) && !rest.is_empty())
}

fn sign(text: &str) -> Option<(WrittenSign, &str)> {
    if text.starts_with(|letter: char| letter.is_ascii_digit() || ";,".contains(letter)) {
        return None;
    }
    let (written, rest) = WrittenSign::split(text);
    Some((WrittenSign::new(written)?, rest))
}
