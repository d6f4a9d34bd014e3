//! Game IDs of Keen and Solo, from Simon Tatham's puzzles.

use super::cages::{groups, sum_cage};
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while, starts_word, strip_any_case};
use crate::puzzle::{CageDescription, Description, Diagonal, Op, Place};

/// Neither program makes a wider grid.
const WIDEST_MADE: usize = 31;

/// What stands before the colon, such as `6dh` or `3x3k`.
#[derive(Clone, Copy)]
pub(super) enum GameParams {
    Keen { width: usize },
    Solo(SoloParams),
}

#[derive(Clone, Copy)]
pub(super) struct SoloParams {
    width: usize,
    /// None for a jigsaw.
    boxes: Option<[usize; 2]>,
    has_diagonals: bool,
    is_killer: bool,
}

fn is_in_body(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_,".contains(letter)
}

pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    if !starts_word(line, at) {
        return None;
    }
    let params = prefix_while(&line[at..], |letter| letter.is_ascii_alphanumeric());
    let body = line[at + params.len()..].strip_prefix(':')?;
    let game = GameParams::new(params)?;
    let start = Cursor::at(line.len() - body.len());
    // The body ends at the comma after its last part.
    let mut commas = 0;
    let belongs = |letter| {
        commas += usize::from(letter == ',');
        is_in_body(letter) && commas < game.parts()
    };
    let word = prefix_while(body, is_in_body);
    let is_meant = game.is_meant_by(word) && !is_code(body);
    // A colon is often part of a sentence, as in "at 9:30" or "3x3: easy". But an ID may be wrapped just there.
    let ends_line = body[word.len()..].trim_start().is_empty();
    if !is_meant && !ends_line && game.read(prefix_while(word, |letter| letter != ',')).is_err() {
        return None;
    }
    let (description, end) = text.read_wrapped(start, belongs, |body| game.read(body));
    if description.is_err() && !is_meant {
        return None;
    }
    if has_another_part(&text.line(end.line)?[end.at..]) {
        let error = description.err().unwrap_or(ExchangeError::DamagedGameId);
        return Some(Match::new(Err(error), end));
    }
    Some(Match::new(description, end))
}

/// Whether the ID goes on past its last part. A comma may also lead on to the next puzzle, or to a remark.
fn has_another_part(rest: &str) -> bool {
    rest.strip_prefix(',').is_some_and(|part| prefix_while(part, is_in_body).contains('_') && !is_code(part))
}

fn is_code(word: &str) -> bool {
    strip_any_case(word, "cdk").is_some_and(|rest| rest.trim_start_matches(char::is_numeric).starts_with('-'))
}

/// Whether a word is like `6dh#123`.
pub(in crate::exchange) fn is_seed(word: &str) -> bool {
    word.rsplit_once('#').is_some_and(|(before, seed)| {
        let params = before.rsplit(|letter: char| !letter.is_ascii_alphanumeric()).next();
        params.and_then(GameParams::new).is_some() && seed.starts_with(|letter: char| letter.is_ascii_alphanumeric())
    })
}

impl GameParams {
    pub fn new(params: &str) -> Option<Self> {
        let params = params.to_ascii_lowercase();
        let mut rest = params.as_str();
        let first: usize = take_number(&mut rest)?;
        let mut options = rest.strip_prefix('x').unwrap_or_default();
        let (second, options) = match take_number(&mut options) {
            Some(second) => (second, options),
            None if rest.contains('j') => (1, rest),
            None => return Some(Self::Keen { width: first }),
        };
        Some(Self::Solo(SoloParams {
            width: first.saturating_mul(second),
            boxes: (!options.contains('j') && second != 1).then_some([first, second]),
            has_diagonals: options.contains('x'),
            is_killer: options.contains('k'),
        }))
    }

    /// How many parts the body has, between commas.
    fn parts(self) -> usize {
        match self {
            Self::Keen { .. } => 2,
            Self::Solo(solo) => 1 + usize::from(solo.boxes.is_none()) + 2 * usize::from(solo.is_killer),
        }
    }

    /// Whether a word looks enough like a body to be called damaged if it cannot be read.
    fn is_meant_by(self, word: &str) -> bool {
        let word = word.trim_end_matches(',');
        let is_long_solo = matches!(self, Self::Solo(_)) && word.len() >= 12;
        word.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_' || is_long_solo)
            && (word.contains(['_', ',']) || is_long_solo)
            && word.contains(|letter: char| letter.is_ascii_alphabetic())
    }

    pub fn read(self, body: &str) -> Result<Description, ExchangeError> {
        let (Self::Keen { width } | Self::Solo(SoloParams { width, .. })) = self;
        if width > WIDEST_MADE {
            return Err(ExchangeError::DamagedGameId);
        }
        ExchangeError::check_width(width)?;
        let body = body.to_ascii_lowercase();
        let description = match self {
            Self::Keen { width } => keen(width, &body),
            Self::Solo(params) => solo(params, &body),
        };
        description.ok_or(ExchangeError::DamagedGameId)
    }
}

fn keen(width: usize, body: &str) -> Option<Description> {
    let (shapes, mut clues) = body.split_once(',')?;
    let mut cages = Vec::new();
    for cells in cage_shapes(width, shapes)? {
        let op = match take_letter(&mut clues)? {
            b'a' => Op::Add,
            b's' => Op::Subtract,
            b'm' => Op::Multiply,
            b'd' => Op::Divide,
            _ => return None,
        };
        cages.push(CageDescription { cells, op: Some(op), target: Some(take_number(&mut clues)?) });
    }
    clues.is_empty().then(|| Description { cages, cage_repeats: Some(true), ..Description::plain(1..=width as i64) })
}

fn solo(SoloParams { width, boxes, has_diagonals, is_killer }: SoloParams, body: &str) -> Option<Description> {
    let mut parts = body.split(',');
    let mut puzzle = Description { boxes, ..Description::plain(1..=width as i64) };
    puzzle.givens = numbers(width, parts.next()?)?.into_iter().collect();
    if has_diagonals {
        puzzle.diagonals = vec![Diagonal::Down, Diagonal::Up];
    }
    if boxes.is_none() {
        puzzle.regions = cage_shapes(width, parts.next()?).filter(|all| all.iter().all(|one| one.len() == width))?;
    }
    if is_killer {
        let shapes = cage_shapes(width, parts.next()?)?;
        let sums = numbers(width, parts.next()?)?;
        if shapes.len() != sums.len() {
            return None;
        }
        let cage = |cells: Vec<Place>| {
            let &(_, sum) = sums.iter().find(|(place, _)| cells.contains(place))?;
            sum_cage(cells, sum)
        };
        puzzle.cages = shapes.into_iter().map(cage).collect::<Option<_>>()?;
        puzzle.cage_repeats = Some(false);
        puzzle.hide_signs = true;
    }
    parts.next().is_none().then_some(puzzle)
}

/// A grid in which a letter skips cells and `_` parts two numbers.
fn numbers(width: usize, mut text: &str) -> Option<Vec<(Place, i64)>> {
    let mut numbers = Vec::new();
    let mut cell = 0;
    while !text.is_empty() && cell <= width * width {
        if let Some(number) = take_number(&mut text) {
            numbers.push((Place::new(cell / width, cell % width), number));
            cell += 1;
        } else {
            cell += run_length(take_letter(&mut text)?)?;
        }
    }
    (cell == width * width).then_some(numbers)
}

/// Each cage's cells, in reading order of their first.
///
/// The text goes through the edges between cells, first along the rows and then down the columns. A letter stands for a
/// run of open edges and then a wall, and `z` for 25 with no wall. A number repeats the letter before it.
fn cage_shapes(width: usize, mut text: &str) -> Option<Vec<Vec<Place>>> {
    let in_line = || (0..width).flat_map(|line| (1..width).map(move |along| (line, along)));
    let across = in_line().map(|(row, column)| [row * width + column - 1, row * width + column]);
    let down = in_line().map(|(column, row)| [(row - 1) * width + column, row * width + column]);
    let edges: Vec<[usize; 2]> = across.chain(down).collect();

    let mut joined = Vec::new();
    let mut at = 0;
    while let Some(letter) = take_letter(&mut text) {
        let (open, walls) = if letter == b'z' { (25, 0) } else { (run_length(letter)?, 1) };
        for _ in 0..take_number::<u8>(&mut text).unwrap_or(1) {
            joined.extend(edges.get(at..at + open)?);
            at += open + walls;
        }
    }
    // One imaginary wall follows the last edge.
    (at == edges.len() + 1).then(|| groups(width, joined))
}

fn run_length(letter: u8) -> Option<usize> {
    match letter {
        b'_' => Some(0),
        b'a'..=b'z' => Some(usize::from(letter - b'a') + 1),
        _ => None,
    }
}

fn take_letter(text: &mut &str) -> Option<u8> {
    let (letter, rest) = text.split_at_checked(1)?;
    *text = rest;
    letter.bytes().next()
}

fn take_number<T: std::str::FromStr>(text: &mut &str) -> Option<T> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok()?;
    *text = rest;
    Some(number)
}
