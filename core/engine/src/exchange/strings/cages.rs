//! What the forms that describe cages share.

use crate::puzzle::{CageDescription, Description, Op, Place};

/// Forum strings have only the usual grid.
pub const WIDTH: usize = 9;
pub const CELLS: usize = WIDTH * WIDTH;

pub fn place(cell: usize) -> Place {
    Place::new(cell / WIDTH, cell % WIDTH)
}

pub fn empty_sudoku() -> Description {
    Description { boxes: Some([3, 3]), ..Description::plain(1..=9) }
}

/// Each cage comes with its sum, or 0 for none.
pub fn killer(cages: impl IntoIterator<Item = (Vec<Place>, i64)>) -> Description {
    let cages = cages.into_iter().filter_map(|(cells, sum)| sum_cage(cells, sum)).collect();
    Description { cages, cage_repeats: Some(false), hide_signs: true, ..empty_sudoku() }
}

/// A cage with a sum of 0 only forbids repeats. If it has one square, or more than could all differ, it is no cage.
pub fn sum_cage(cells: Vec<Place>, sum: i64) -> Option<CageDescription> {
    if sum != 0 {
        Some(CageDescription { cells, op: Some(Op::Add), target: Some(sum) })
    } else if (2..=WIDTH).contains(&cells.len()) {
        Some(CageDescription { cells, op: None, target: None })
    } else {
        None
    }
}

/// The groups that these pairs of cells join a grid into, in reading order of their first cells.
pub fn groups(width: usize, pairs: impl IntoIterator<Item = [usize; 2]>) -> Vec<Vec<Place>> {
    // For each cell, the first cell of its group.
    let mut first_cell: Vec<usize> = (0..width * width).collect();
    for pair in pairs {
        let [a, b] = pair.map(|cell| first_cell[cell]);
        for first in first_cell.iter_mut().filter(|first| **first == a.max(b)) {
            *first = a.min(b);
        }
    }
    let group = |first| {
        let cells = (first..width * width).filter(|&cell| first_cell[cell] == first);
        cells.map(|cell| Place::new(cell / width, cell % width)).collect()
    };
    (0..width * width).filter(|&cell| first_cell[cell] == cell).map(group).collect()
}

/// The joined patches of a grid of 9 by 9 whose squares have the same letter.
pub fn patches(letters: &[u8]) -> Vec<Vec<Place>> {
    let across = (0..CELLS).filter(|cell| cell % WIDTH > 0).map(|cell| [cell - 1, cell]);
    let edges = across.chain((WIDTH..CELLS).map(|cell| [cell - WIDTH, cell]));
    groups(WIDTH, edges.filter(|&[a, b]| letters[a] == letters[b]))
}

/// The sums that are written on a cage's squares.
pub fn sums_on(cells: &[Place], written: &[Option<i64>]) -> Vec<i64> {
    cells.iter().filter_map(|place| written[place.row * WIDTH + place.column]).collect()
}
