//! Finds every puzzle in a text, however they are parted, numbered, titled or wrapped.

mod json;
mod leftover;
mod role;
mod search;

use std::collections::VecDeque;
use std::io::Read;

use role::{Label, Role};
use search::{Item, Search};

use super::ExchangeError;
use super::text::decode;
use crate::Cancel;
use crate::puzzle::{MAX_PUZZLE_BYTES, Puzzle, PuzzleError};

/// One puzzle of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The puzzle, or why it cannot be opened.
    pub puzzle: Result<Puzzle, ExchangeError>,
}

/// Reads one puzzle in any form that we import, as people paste it. Of several it gives the first; [`read_puzzles`]
/// gives them all.
///
/// # Errors
/// Names the cause, such as a rule that we do not have.
pub fn read_puzzle(text: &str) -> Result<Puzzle, ExchangeError> {
    if text.len() > MAX_PUZZLE_BYTES {
        return Err(PuzzleError::TooLong.into());
    }
    // What only points to a puzzle gives way to a puzzle beside it.
    let mut pointer = None;
    for Listed { puzzle, .. } in read_puzzles(text.as_bytes()) {
        match puzzle {
            Err(error) if error.is_about_a_stray_word() => pointer = pointer.or(Some(error)),
            _ => return puzzle,
        }
    }
    Err(pointer.unwrap_or(ExchangeError::NoPuzzle))
}

/// Reads every puzzle of a text, in any mix of forms, and reads no further ahead than each needs. The text is UTF-8,
/// or UTF-16 with a byte-order mark.
///
/// Titles, sentences and answers are passed over. A text with no puzzle gives one item, which says why.
///
/// ```
/// let text = "Two small ones\n1. 3:_13,a1a2a3a2a3a1a3a1a2\n2. cdk1-mistyped";
/// let listed: Vec<_> = calcudoku_engine::exchange::read_puzzles(text.as_bytes()).collect();
/// assert!(listed[0].puzzle.is_ok());
/// assert_eq!((listed[1].line, &listed[1].puzzle), (3, &Err(calcudoku_engine::exchange::ExchangeError::DamagedCode)));
/// ```
pub fn read_puzzles<'a>(input: impl Read + 'a) -> impl Iterator<Item = Listed> + 'a {
    Puzzles::new(decode(input), Cancel::default())
}

/// Makes puzzles of what the search finds, by what stands beside each.
pub struct Puzzles<'a> {
    search: Search<'a>,
    /// What has been found and is not to be passed over.
    ahead: VecDeque<Item>,
    /// The last of those, whose answer or progress may follow it.
    last: Option<Item>,
    has_given_any: bool,
}

impl<'a> Puzzles<'a> {
    pub fn new(input: impl Read + 'a, cancel: Cancel) -> Self {
        Self { search: Search::new(input, cancel), ahead: VecDeque::new(), last: None, has_given_any: false }
    }

    fn look_ahead(&mut self, count: usize, next: fn(&mut Search<'a>) -> Option<Item>) {
        while self.ahead.len() < count {
            let Some(item) = next(&mut self.search) else { return };
            if let Some(cause) = self.why_no_puzzle(&item) {
                self.search.note(item.listed.line, cause);
            } else {
                self.last = Some(item.clone());
                self.ahead.push_back(item);
            }
        }
    }

    fn why_no_puzzle(&self, item: &Item) -> Option<ExchangeError> {
        match item.role {
            Role::Finished => return Some(ExchangeError::FinishedGrid),
            Role::Progress => return Some(ExchangeError::Progress),
            _ => {}
        }
        let last = self.last.as_ref()?;
        let (puzzle, grid) = (last.listed.puzzle.as_ref().ok()?, item.listed.puzzle.as_ref().ok()?);
        if is_answer_to(puzzle, grid) {
            return Some(ExchangeError::FinishedGrid);
        }
        // On a line of its own and with nothing said, it would be an easier Sudoku with the same answer.
        let belongs_to_last = last.listed.line == item.listed.line || item.label == Label::PerhapsProgress;
        let are_sudokus = [last.role, item.role] == [Role::Givens; 2];
        (are_sudokus && belongs_to_last && fills_in(puzzle, grid)).then_some(ExchangeError::Progress)
    }

    /// Joins a jigsaw's givens or regions with the other half, if that comes next.
    fn jigsaw(&mut self, first: &Item) -> Option<Puzzle> {
        match first.role {
            // Givens may be a whole Sudoku, whose answer must not wait for more input.
            Role::Givens => self.look_ahead(1, Search::next_at_hand),
            Role::Regions => self.look_ahead(1, Search::next),
            _ => return None,
        }
        let second = self.ahead.front()?;
        let (jigsaw, line) = (role::jigsaw(first, second)?, second.listed.line);
        if line != first.listed.line {
            // Halves that share a line belong together.
            self.look_ahead(2, Search::next_at_hand);
            let third = self.ahead.get(1).filter(|third| third.listed.line == line);
            if third.is_some_and(|third| role::jigsaw(&self.ahead[0], third).is_some()) {
                return None;
            }
        }
        self.ahead.pop_front();
        Some(jigsaw)
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Listed;

    fn next(&mut self) -> Option<Listed> {
        self.look_ahead(1, Search::next);
        let is_first = !std::mem::replace(&mut self.has_given_any, true);
        let Some(item) = self.ahead.pop_front() else { return is_first.then(|| self.search.why_none()) };
        let puzzle = match self.jigsaw(&item) {
            Some(jigsaw) => Ok(jigsaw),
            // To pass it over would let its puzzle open with the wrong houses unnoticed.
            None if item.role == Role::Regions => Err(ExchangeError::RegionMap),
            None => item.listed.puzzle,
        };
        Some(Listed { line: item.listed.line, puzzle })
    }
}

/// Collections often give each puzzle's answer beside it, as a grid in which every square is given.
fn is_answer_to(puzzle: &Puzzle, grid: &Puzzle) -> bool {
    let digits: Option<Vec<_>> = grid.givens().iter().copied().collect();
    digits.is_some_and(|digits| fills_in(puzzle, grid) && puzzle.is_answer(&digits))
}

/// Whether a grid has all of a puzzle's givens, and more.
fn fills_in(puzzle: &Puzzle, grid: &Puzzle) -> bool {
    let is_kept = |(given, number): (&Option<_>, &Option<_>)| given.is_none() || given == number;
    (grid.places(), grid.values()) == (puzzle.places(), puzzle.values())
        && grid.givens() != puzzle.givens()
        && puzzle.givens().iter().zip(grid.givens()).all(is_kept)
}
