//! Lays a list's cages on a grid. Nothing says how its squares are written, but only the right reading covers a square
//! grid exactly once.

use std::collections::{BTreeMap, BTreeSet};

use super::line::{CageLine, RowColumn};
use crate::puzzle::Place;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    /// `A1` or `r1c1`.
    Names,
    /// `0,0` or `(0,0)`.
    Pairs,
    /// `00`.
    TwoDigits,
    /// Each square's number in reading order.
    Indices,
}

/// Where a line's target stands among its numbers.
#[derive(Clone, Copy)]
enum TargetPlace {
    First,
    Last,
}

/// The first lines of a list, as far as they make a whole grid.
pub struct CageGrid {
    pub width: usize,
    /// The squares and the target of each line.
    pub cages: Vec<(Vec<Place>, i64)>,
}

impl CageGrid {
    /// Tries every way of reading the lines, and gives the first grid that takes the most of them.
    pub fn of(lines: &[CageLine]) -> Option<Self> {
        let notations = [Notation::Names, Notation::Pairs, Notation::TwoDigits, Notation::Indices];
        let readings =
            notations.into_iter().flat_map(|notation| [(notation, TargetPlace::First), (notation, TargetPlace::Last)]);
        let grids = readings.filter_map(|(notation, target_place)| Self::read(lines, notation, target_place));
        grids.rev().max_by_key(|grid| grid.cages.len())
    }

    /// Drops cages from the end until the rest cover a grid.
    fn read(lines: &[CageLine], notation: Notation, target_place: TargetPlace) -> Option<Self> {
        let mut cages: Vec<_> = lines.iter().map_while(|line| cage(line, notation, target_place)).collect();
        let mut count: usize = cages.iter().map(|(squares, _)| squares.len()).sum();
        loop {
            let width = count.isqrt();
            if width >= 3
                && width * width == count
                && let Some(grid) = Self::covered_by(&cages, width, notation)
            {
                return Some(grid);
            }
            let (squares, _) = cages.pop()?;
            count -= squares.len();
        }
    }

    fn covered_by(cages: &[(Vec<RowColumn>, i64)], width: usize, notation: Notation) -> Option<Self> {
        let squares = || cages.iter().flat_map(|(squares, _)| squares);
        // Rows and columns count from 0 or from 1.
        let [top, left] = corner(squares()).filter(|corner| corner.iter().all(|&first| first <= 1))?;
        let place = |&[row, column]: &RowColumn| match notation {
            Notation::Indices => Place::new((column - left) / width, (column - left) % width),
            _ => Place::new(row - top, column - left),
        };
        let covered: BTreeSet<Place> = squares().map(place).filter(|at| at.row.max(at.column) < width).collect();
        let cages = cages.iter().map(|(squares, target)| (squares.iter().map(place).collect(), *target));
        (covered.len() == width * width).then(|| Self { width, cages: cages.collect() })
    }
}

fn cage(line: &CageLine, notation: Notation, target_place: TargetPlace) -> Option<(Vec<RowColumn>, i64)> {
    let (&target, others) = match target_place {
        TargetPlace::First => line.numbers.split_first()?,
        TargetPlace::Last => line.numbers.split_last()?,
    };
    let others: Vec<usize> =
        others.iter().map(|&number| u16::try_from(number).ok().map(usize::from)).collect::<Option<_>>()?;
    let squares = match (notation, others.as_chunks()) {
        (Notation::Names, _) => line.named.clone(),
        (Notation::Pairs, (pairs, [])) => pairs.to_vec(),
        (Notation::Pairs, _) => return None,
        (Notation::TwoDigits, _) => others.iter().map(|number| [number / 10, number % 10]).collect(),
        (Notation::Indices, _) => others.iter().map(|&index| [0, index]).collect(),
    };
    (!squares.is_empty()).then_some((squares, target))
}

/// The lowest row and the lowest column.
fn corner<'a>(squares: impl Iterator<Item = &'a RowColumn>) -> Option<RowColumn> {
    squares.copied().reduce(|[top, left], [row, column]| [top.min(row), left.min(column)])
}

/// A square that is named twice, or else one that is missing, as the list would write it.
pub fn square_at_fault(lines: &[CageLine]) -> Option<String> {
    let mut counts = BTreeMap::<RowColumn, usize>::new();
    for &square in lines.iter().flat_map(|line| &line.named) {
        *counts.entry(square).or_default() += 1;
    }
    let [top, left] = corner(counts.keys())?;
    let width = 1 + counts.keys().map(|[row, column]| (row - top).max(column - left)).max()?;
    let mut all = (0..width * width).map(|cell| [top + cell / width, left + cell % width]);
    let twice = counts.iter().find(|&(_, &count)| count > 1).map(|(&square, _)| square);
    let [row, column] = twice.or_else(|| all.find(|square| !counts.contains_key(square)))?;
    Some(if lines.iter().any(|line| line.has_letter_names) {
        format!("{}{column}", char::from(b'A' + row as u8))
    } else {
        format!("r{row}c{column}")
    })
}
