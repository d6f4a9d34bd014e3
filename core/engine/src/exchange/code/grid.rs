//! The parts that every version writes in the same way.

use std::collections::BTreeMap;

use super::bits::{BitReader, BitWriter, width_for};
use crate::puzzle::{CageDescription, Cell, Layout, Op, Place, Puzzle};

const SIGNS: [Op; 5] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Hidden];

pub fn pack_givens(puzzle: &Puzzle, out: &mut BitWriter) {
    for &given in puzzle.givens() {
        out.flag(given.is_some());
        if let Some(digit) = given {
            out.field(4, digit.into());
        }
    }
}

pub fn unpack_givens(layout: &Layout, input: &mut BitReader<'_>) -> Option<BTreeMap<Place, i64>> {
    let mut givens = BTreeMap::new();
    for &place in layout.places() {
        if input.flag()? {
            let value = *layout.values().get(input.field(4)?)?;
            givens.insert(place, value.into());
        }
    }
    Some(givens)
}

/// Cages are numbered from 1, and 0 is no cage. A cell is nearly always in the cage of the cell before it, in that of
/// the cell above it, or in a new one. `before` has the cage numbers of all earlier cells.
fn likely_cages(layout: &Layout, before: &[usize]) -> [usize; 3] {
    let number = |cell: Option<Cell>| cell.map_or(0, |cell| before[cell]);
    let unused = before.iter().max().unwrap_or(&0) + 1;
    [number(before.len().checked_sub(1)), number(layout.step(before.len(), -1, 0)), unused]
}

/// A cage with no target is written as a sum of 0.
pub fn pack_cages(puzzle: &Puzzle, out: &mut BitWriter) {
    let layout = puzzle.layout();
    let numbers: Vec<usize> = layout.cells().map(|cell| puzzle.cage_of(cell).map_or(0, |cage| cage + 1)).collect();
    for (cell, number) in numbers.iter().enumerate() {
        let likely = likely_cages(layout, &numbers[..cell]);
        // A choice past the likely ones says that the number follows in full.
        let choice = likely.iter().position(|other| other == number).unwrap_or(likely.len());
        out.field(2, choice);
        if choice == likely.len() {
            out.field(width_for(layout.len()), *number);
        }
    }
    for cage in puzzle.cages() {
        if cage.cells.len() > 1 {
            out.field(3, SIGNS.iter().position(|&op| Some(op) == cage.sign()).unwrap_or(0));
        }
        out.signed(cage.target);
    }
}

pub fn unpack_cages(layout: &Layout, input: &mut BitReader<'_>) -> Option<Vec<CageDescription>> {
    let mut numbers = Vec::new();
    for _ in layout.cells() {
        let number = match likely_cages(layout, &numbers).get(input.field(2)?) {
            Some(&likely) => likely,
            None => input.field(width_for(layout.len()))?,
        };
        numbers.push(number);
    }
    let mut cages = Vec::new();
    for number in 1..=*numbers.iter().max()? {
        let cells = layout.cells().filter(|&cell| numbers[cell] == number);
        let cells: Vec<Place> = cells.map(|cell| layout.place(cell)).collect();
        let op = if cells.len() > 1 { Some(*SIGNS.get(input.field(3)?)?) } else { None };
        cages.push(CageDescription { cells, op, target: Some(input.signed()?) });
    }
    Some(cages)
}

/// A grid's top-left cell.
pub fn pack_corner(corner: Place, out: &mut BitWriter) {
    out.field(5, corner.row);
    out.field(5, corner.column);
}

pub fn unpack_corner(input: &mut BitReader<'_>) -> Option<Place> {
    Some(Place::new(input.field(5)?, input.field(5)?))
}
