//! Makes puzzles of what the search finds, by what stands beside each.

use std::collections::VecDeque;
use std::io::Read;

use super::item::{Caption, ItemRole, ListItem, Listed};
use super::search::TextSearch;
use crate::Cancel;
use crate::exchange::error::ExchangeError;
use crate::puzzle::{Description, Puzzle};

/// The puzzles of a UTF-8 text. Answers and progress are passed over, and the two halves of a jigsaw are joined.
pub struct Puzzles<'a> {
    search: TextSearch<'a>,
    /// What has been found and is not to be passed over.
    ahead: VecDeque<ListItem>,
    /// The item that joined `ahead` last. Its answer or a player's progress may follow it.
    last: Option<ListItem>,
    has_started: bool,
}

impl<'a> Puzzles<'a> {
    pub fn new(input: impl Read + 'a, cancel: Cancel) -> Self {
        Self { search: TextSearch::new(input, cancel), ahead: VecDeque::new(), last: None, has_started: false }
    }

    /// Fills `ahead` up to `count` items, for as long as `next` gives any.
    fn look_ahead(&mut self, count: usize, next: fn(&mut TextSearch<'a>) -> Option<ListItem>) {
        while self.ahead.len() < count {
            let Some(item) = next(&mut self.search) else { return };
            if let Some(cause) = self.why_no_puzzle(&item) {
                self.search.note_passed_over(item.listed.line, cause);
            } else {
                self.last = Some(item.clone());
                self.ahead.push_back(item);
            }
        }
    }

    fn why_no_puzzle(&self, item: &ListItem) -> Option<ExchangeError> {
        match item.role {
            ItemRole::Finished => return Some(ExchangeError::FinishedGrid),
            ItemRole::Progress => return Some(ExchangeError::Progress),
            ItemRole::Puzzle | ItemRole::Givens | ItemRole::Regions => {}
        }
        let last = self.last.as_ref()?;
        let puzzle = last.puzzle()?;
        let grid = item.puzzle()?;
        if is_answer_to(puzzle, grid) {
            return Some(ExchangeError::FinishedGrid);
        }
        // On a line of its own and with no caption, the grid is taken for an easier Sudoku with the same answer.
        let belongs_to_last = last.listed.line == item.listed.line || item.caption == Caption::PerhapsProgress;
        let are_sudokus = last.role == ItemRole::Givens && item.role == ItemRole::Givens;
        (are_sudokus && belongs_to_last && fills_in(puzzle, grid)).then_some(ExchangeError::Progress)
    }

    /// Joins a jigsaw's givens or regions with the other half, if that comes next.
    fn take_jigsaw(&mut self, first: &ListItem) -> Option<Puzzle> {
        match first.role {
            // Givens may be a whole Sudoku, which must not wait for more input from a pipe.
            ItemRole::Givens => self.look_ahead(1, TextSearch::next_if_ready),
            ItemRole::Regions => self.look_ahead(1, TextSearch::next),
            ItemRole::Puzzle | ItemRole::Finished | ItemRole::Progress => return None,
        }
        let second = self.ahead.front()?;
        let jigsaw = join_jigsaw(first, second)?;
        if second.listed.line != first.listed.line && self.next_two_share_a_line_as_jigsaw() {
            return None;
        }
        self.ahead.pop_front();
        Some(jigsaw)
    }

    /// Halves that share a line belong together, rather than with a half on the line before.
    fn next_two_share_a_line_as_jigsaw(&mut self) -> bool {
        self.look_ahead(2, TextSearch::next_if_ready);
        let (Some(one), Some(other)) = (self.ahead.front(), self.ahead.get(1)) else { return false };
        one.listed.line == other.listed.line && join_jigsaw(one, other).is_some()
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Listed;

    fn next(&mut self) -> Option<Listed> {
        self.look_ahead(1, TextSearch::next);
        let is_first = !self.has_started;
        self.has_started = true;
        let Some(item) = self.ahead.pop_front() else { return is_first.then(|| self.search.why_none()) };
        let puzzle = match self.take_jigsaw(&item) {
            Some(jigsaw) => Ok(jigsaw),
            // To pass over a lone region map would let its puzzle open with the wrong houses unnoticed.
            None if item.role == ItemRole::Regions => Err(ExchangeError::RegionMap),
            None => item.listed.puzzle,
        };
        Some(Listed { puzzle, ..item.listed })
    }
}

/// The puzzle whose two halves these are, in either order.
fn join_jigsaw(one: &ListItem, other: &ListItem) -> Option<Puzzle> {
    let half = |role| [one, other].into_iter().find(|item| item.role == role)?.puzzle();
    let givens = half(ItemRole::Givens)?;
    let map = half(ItemRole::Regions)?;
    let regions = map.layout().spec().regions.clone();
    Puzzle::new(&Description { format: map.format(), boxes: None, regions, ..givens.describe() }).ok()
}

/// Collections often give each puzzle's answer beside it, as a grid in which every square is given.
fn is_answer_to(puzzle: &Puzzle, grid: &Puzzle) -> bool {
    let digits: Option<Vec<_>> = grid.givens().iter().copied().collect();
    digits.is_some_and(|digits| fills_in(puzzle, grid) && puzzle.is_answer(&digits))
}

/// Whether a grid has all of a puzzle's givens, and more.
fn fills_in(puzzle: &Puzzle, grid: &Puzzle) -> bool {
    grid.places() == puzzle.places()
        && grid.values() == puzzle.values()
        && grid.givens() != puzzle.givens()
        && puzzle.givens().iter().zip(grid.givens()).all(|(given, number)| given.is_none() || given == number)
}
