//! Lays a list's cages on a grid. Nothing says how its squares are written, but only the right reading covers a square
//! grid exactly once.

use std::collections::{BTreeMap, BTreeSet};

use super::line::{Line, Square};
use crate::puzzle::Place;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    /// `A1` or `r1c1`.
    Names,
    /// `0,0` or `(0,0)`.
    Pairs,
    /// `00`.
    TwoDigits,
    /// In reading order.
    Indices,
}

/// The first lines of a list, as far as they make a whole grid.
pub struct Grid {
    pub width: usize,
    /// The squares and the target of each line.
    pub cages: Vec<(Vec<Place>, i64)>,
}

impl Grid {
    /// The one that takes the most lines.
    pub fn of(lines: &[Line]) -> Option<Self> {
        let notations = [Notation::Names, Notation::Pairs, Notation::TwoDigits, Notation::Indices];
        let readings = notations.into_iter().flat_map(|notation| [(notation, true), (notation, false)]);
        let grids = readings.filter_map(|(notation, target_is_first)| Self::read(lines, notation, target_is_first));
        grids.rev().max_by_key(|grid| grid.cages.len())
    }

    fn read(lines: &[Line], notation: Notation, target_is_first: bool) -> Option<Self> {
        let mut cages: Vec<_> = lines.iter().map_while(|line| cage(line, notation, target_is_first)).collect();
        let mut count: usize = cages.iter().map(|(squares, _)| squares.len()).sum();
        loop {
            let width = count.isqrt();
            if width >= 3
                && width * width == count
                && let Some(grid) = Self::covered_by(&cages, width, notation)
            {
                return Some(grid);
            }
            count -= cages.pop()?.0.len();
        }
    }

    fn covered_by(cages: &[(Vec<Square>, i64)], width: usize, notation: Notation) -> Option<Self> {
        let squares = || cages.iter().flat_map(|(squares, _)| squares);
        let [top, left] = corner(squares()).filter(|corner| corner.iter().all(|&first| first <= 1))?;
        let place = |&[row, column]: &Square| match notation {
            Notation::Indices => Place::new((column - left) / width, (column - left) % width),
            _ => Place::new(row - top, column - left),
        };
        let covered: BTreeSet<Place> = squares().map(place).filter(|at| at.row.max(at.column) < width).collect();
        let cages = cages.iter().map(|(squares, target)| (squares.iter().map(place).collect(), *target));
        (covered.len() == width * width).then(|| Self { width, cages: cages.collect() })
    }
}

fn cage(line: &Line, notation: Notation, target_is_first: bool) -> Option<(Vec<Square>, i64)> {
    let (&target, others) = if target_is_first { line.numbers.split_first() } else { line.numbers.split_last() }?;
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
fn corner<'a>(squares: impl Iterator<Item = &'a Square>) -> Option<Square> {
    squares.copied().reduce(|[top, left], [row, column]| [top.min(row), left.min(column)])
}

/// A square that is named twice, or else one that is missing, as the list would write it.
pub fn square_at_fault(lines: &[Line]) -> Option<String> {
    let mut counts = BTreeMap::<Square, usize>::new();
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
