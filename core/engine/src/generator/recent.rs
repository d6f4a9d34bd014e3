//! The puzzles that someone has had lately, so that a small tray does not come round again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, ClueKind, HouseKind, Puzzle, Shape};

const REMEMBERED: usize = 500;
/// Larger trays are too many to meet one twice.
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
        let print = if self.0.is_empty() { None } else { fingerprint(puzzle) }?;
        self.0.iter().position(|&other| other == print)
    }

    pub fn add_older(&mut self, older: &Self) {
        let missing: Vec<u32> = older.0.iter().copied().filter(|print| !self.0.contains(print)).collect();
        self.0.extend(missing);
        self.0.truncate(REMEMBERED);
    }
}

/// The lowest checksum of its eight forms.
fn fingerprint(puzzle: &Puzzle) -> Option<u32> {
    let layout = puzzle.layout();
    let last = layout.width() - 1;
    let checksum = |symmetry: usize| {
        let moved = |&cell: &Cell| {
            let flipped = |at: usize, bit: usize| if symmetry & bit == 0 { at } else { last - at };
            let (row, column) = (flipped(layout.place(cell).row, 1), flipped(layout.place(cell).column, 2));
            if symmetry & 4 == 0 { (row, column) } else { (column, row) }
        };
        let set = |cells: &[Cell]| {
            let mut squares: Vec<_> = cells.iter().map(moved).collect();
            squares.sort_unstable();
            squares
        };
        let cages = puzzle.cages().iter().map(|cage| format!("{:?}{}{}", set(&cage.cells), cage.op.id(), cage.target));
        let clues = puzzle.clues().iter().map(|clue| {
            let has_direction = matches!(clue.kind, ClueKind::Greater | ClueKind::Thermo | ClueKind::Arrow);
            let path: Vec<_> = clue.cells.iter().map(moved).collect();
            let squares = match clue.kind.shape() {
                _ if has_direction => path,
                Shape::Line { .. } => path.iter().rev().copied().collect::<Vec<_>>().min(path),
                _ => set(&clue.cells),
            };
            format!("{squares:?}{}{:?}{}", clue.kind.id(), clue.values, clue.target)
        });
        let givens = layout.cells().filter_map(|cell| Some(format!("{:?}{}", moved(&cell), puzzle.givens()[cell]?)));
        let houses = layout.houses().iter().filter(|house| !matches!(house.kind, HouseKind::Row | HouseKind::Column));
        let houses = houses.map(|house| format!("{:?}", set(&house.cells)));
        let mut parts: Vec<String> = cages.chain(clues).chain(givens).chain(houses).collect();
        parts.sort_unstable();
        crc32fast::hash(format!("{:?}{}", layout.values(), parts.join(";")).as_bytes())
    };
    (layout.len() <= MOST_CELLS && layout.grids() == [crate::puzzle::Place::default()])
        .then(|| (0..8).map(checksum).min())?
}
