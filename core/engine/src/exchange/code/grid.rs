//! The givens and the cages, which every version writes cell by cell in the same way.

use std::collections::BTreeMap;

use super::bits::{Reader, Writer, width_for};
use crate::puzzle::{CageDescription, Cell, Layout, Op, Place, Puzzle};

const SIGNS: [Op; 5] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Hidden];

pub fn pack_givens(puzzle: &Puzzle, out: &mut Writer) {
    for &given in puzzle.givens() {
        out.flag(given.is_some());
        if let Some(digit) = given {
            out.field(4, digit.into());
        }
    }
}

pub fn unpack_givens(layout: &Layout, input: &mut Reader<'_>) -> Option<BTreeMap<Place, i64>> {
    let mut givens = BTreeMap::new();
    for &place in layout.places() {
        if input.flag()? {
            givens.insert(place, (*layout.values().get(input.field(4)?)?).into());
        }
    }
    Some(givens)
}

/// Cages are numbered from 1, and 0 is no cage. A cell's number is nearly always one of these three, which the
/// numbers of the cells before it give away.
fn likely_cages(layout: &Layout, before: &[usize]) -> [usize; 3] {
    let number = |cell: Option<Cell>| cell.map_or(0, |cell| before[cell]);
    let unused = before.iter().max().unwrap_or(&0) + 1;
    [number(before.len().checked_sub(1)), number(layout.step(before.len(), -1, 0)), unused]
}

/// A cage with no target is written as a sum of 0.
pub fn pack_cages(puzzle: &Puzzle, out: &mut Writer) {
    let layout = puzzle.layout();
    let numbers: Vec<usize> = layout.cells().map(|cell| puzzle.cage_of(cell).map_or(0, |cage| cage + 1)).collect();
    for (cell, number) in numbers.iter().enumerate() {
        let likely = likely_cages(layout, &numbers[..cell]);
        let choice = position(&likely, number);
        out.field(2, choice);
        if choice == likely.len() {
            out.field(width_for(layout.len()), *number);
        }
    }
    for cage in puzzle.cages() {
        if cage.cells.len() > 1 {
            out.field(3, cage.sign().map_or(0, |op| position(&SIGNS, &op)));
        }
        out.signed(cage.target);
    }
}

pub fn unpack_cages(layout: &Layout, input: &mut Reader<'_>) -> Option<Vec<CageDescription>> {
    let mut numbers = Vec::new();
    for _ in layout.cells() {
        let likely = likely_cages(layout, &numbers).get(input.field(2)?).copied();
        numbers.push(likely.or_else(|| input.field(width_for(layout.len())))?);
    }
    let cage = |number| {
        let cells: Vec<Place> = layout.cells().filter(|&c| numbers[c] == number).map(|c| layout.place(c)).collect();
        let op = if cells.len() > 1 { Some(*SIGNS.get(input.field(3)?)?) } else { None };
        Some(CageDescription { cells, op, target: Some(input.signed()?) })
    };
    (1..=*numbers.iter().max()?).map(cage).collect()
}

/// The list's length, if the item is not in it.
fn position<T: PartialEq>(list: &[T], item: &T) -> usize {
    list.iter().take_while(|&other| other != item).count()
}
