//! The puzzles that someone has had lately, so that a small one does not come round again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Clue, ClueKind, HouseKind, Orientation, Place, Puzzle, Shape};

const REMEMBERED: usize = 500;
/// There are so many larger puzzles that nobody meets one twice.
const MOST_CELLS: usize = 36;

/// The last 500 small puzzles, each known in all its turned and mirrored forms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent(VecDeque<u32>);

impl Recent {
    /// Makes a puzzle the latest.
    pub fn add(&mut self, puzzle: &Puzzle) {
        if let Some(print) = fingerprint(puzzle) {
            self.0.retain(|&other| other != print);
            self.0.push_front(print);
            self.0.truncate(REMEMBERED);
        }
    }

    /// How many others have come since this one; none if it is new.
    pub fn age(&self, puzzle: &Puzzle) -> Option<usize> {
        if self.0.is_empty() {
            return None;
        }
        let print = fingerprint(puzzle)?;
        self.0.iter().position(|&other| other == print)
    }

    /// Adds the puzzles of another list, as older than all of these.
    pub fn add_older(&mut self, older: &Self) {
        let missing: Vec<u32> = older.0.iter().copied().filter(|print| !self.0.contains(print)).collect();
        self.0.extend(missing);
        self.0.truncate(REMEMBERED);
    }
}

/// A number that is the same for a puzzle in all its eight orientations. None for a puzzle that is not remembered.
///
/// Fingerprints are stored, so the text that they are the checksum of must not change.
fn fingerprint(puzzle: &Puzzle) -> Option<u32> {
    let layout = puzzle.layout();
    if layout.len() > MOST_CELLS || layout.grids() != [Place::default()] {
        return None;
    }
    Orientation::ALL.into_iter().map(|orientation| Oriented { puzzle, orientation }.checksum()).min()
}

/// A puzzle, turned or mirrored.
struct Oriented<'a> {
    puzzle: &'a Puzzle,
    orientation: Orientation,
}

impl Oriented<'_> {
    fn checksum(&self) -> u32 {
        let layout = self.puzzle.layout();
        let mut parts = Vec::new();
        for cage in self.puzzle.cages() {
            parts.push(format!("{:?}{}{}", self.sorted_squares(&cage.cells), cage.op.id(), cage.target));
        }
        for clue in self.puzzle.clues() {
            parts.push(format!("{:?}{}{:?}{}", self.clue_squares(clue), clue.kind.id(), clue.values, clue.target));
        }
        for cell in layout.cells() {
            if let Some(digit) = self.puzzle.givens()[cell] {
                parts.push(format!("{:?}{digit}", self.square(cell)));
            }
        }
        for house in layout.houses().iter().filter(|house| !matches!(house.kind, HouseKind::Row | HouseKind::Column)) {
            parts.push(format!("{:?}", self.sorted_squares(&house.cells)));
        }
        parts.sort_unstable();
        crc32fast::hash(format!("{:?}{}", layout.values(), parts.join(";")).as_bytes())
    }

    /// The row and column where a cell ends up.
    fn square(&self, cell: Cell) -> (usize, usize) {
        let layout = self.puzzle.layout();
        let Place { row, column } = self.orientation.moved(layout.place(cell), layout.width());
        (row, column)
    }

    fn sorted_squares(&self, cells: &[Cell]) -> Vec<(usize, usize)> {
        let mut squares: Vec<_> = cells.iter().map(|&cell| self.square(cell)).collect();
        squares.sort_unstable();
        squares
    }

    /// The squares in one order for all the ways of writing the same clue.
    fn clue_squares(&self, clue: &Clue) -> Vec<(usize, usize)> {
        let path: Vec<_> = clue.cells.iter().map(|&cell| self.square(cell)).collect();
        let has_direction = matches!(clue.kind, ClueKind::Greater | ClueKind::Thermo | ClueKind::Arrow);
        match clue.kind.shape() {
            _ if has_direction => path,
            Shape::Line { .. } => path.iter().rev().copied().collect::<Vec<_>>().min(path),
            _ => self.sorted_squares(&clue.cells),
        }
    }
}
