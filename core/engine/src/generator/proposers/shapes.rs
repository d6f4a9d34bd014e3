//! Finds a clue that holds, from the shape and the test in its declaration.

use std::iter::successors;

use super::lines::{self, LineLength};
use crate::generator::draft::DraftPuzzle;
use crate::generator::rng::SeededRng;
use crate::generator::room::{Room, anchors_of_clue};
use crate::puzzle::{Cell, Clue, ClueKind, Layout, Shape, Takes};

/// A longer diagonal's sum says next to nothing.
const LONGEST_DIAGONAL: usize = 6;
/// How many values a clue such as a quad lists.
const VALUES_LISTED: usize = 2;

/// A clue that begins at a cell, or runs through it. None if the one that was tried does not hold or has no room.
pub(super) fn propose(
    kind: ClueKind,
    length: LineLength,
    draft: &DraftPuzzle,
    room: &Room,
    at: Cell,
    rng: &mut SeededRng,
) -> Option<Clue> {
    let layout = &draft.layout;
    let cells = match kind.shape() {
        Shape::Square if draft.given_cells().any(|cell| cell == at) => return None,
        Shape::Square => vec![at],
        Shape::Edge => random_edge(layout, at, rng)?,
        Shape::Corner => random_corner(layout, at, rng)?,
        Shape::Line { .. } => lines::grow(kind, length, draft, room, at, rng)?,
        Shape::Diagonal => random_diagonal(layout, at, rng)?,
    };
    let clue = clue_on(kind, cells, draft, rng)?;
    let fits = room.is_free(&anchors_of_clue(layout, &clue)) && draft.holds(&clue.cells, |values| clue.holds(values));
    fits.then_some(clue)
}

fn random_edge(layout: &Layout, at: Cell, rng: &mut SeededRng) -> Option<Vec<Cell>> {
    let (rows, columns) = rng.pick(&[(0, 1), (1, 0), (0, -1), (-1, 0)])?;
    Some(vec![at, layout.step(at, rows, columns)?])
}

fn random_corner(layout: &Layout, at: Cell, rng: &mut SeededRng) -> Option<Vec<Cell>> {
    let top_left = layout.step(at, rng.pick(&[-1, 0])?, rng.pick(&[-1, 0])?)?;
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(|(rows, columns)| layout.step(top_left, rows, columns)).collect()
}

fn random_diagonal(layout: &Layout, at: Cell, rng: &mut SeededRng) -> Option<Vec<Cell>> {
    let (rows, columns) = rng.pick(&[(1, 1), (1, -1), (-1, 1), (-1, -1)])?;
    let first = successors(Some(at), |&cell| layout.step(cell, -rows, -columns)).last()?;
    let cells: Vec<Cell> = successors(Some(first), |&cell| layout.step(cell, rows, columns)).collect();
    (2..=LONGEST_DIAGONAL).contains(&cells.len()).then_some(cells)
}

/// A clue on these cells, with whatever its kind has written in it taken from the answer.
fn clue_on(kind: ClueKind, cells: Vec<Cell>, draft: &DraftPuzzle, rng: &mut SeededRng) -> Option<Clue> {
    match kind.declaration().takes {
        Takes::Nothing => Some(Clue::new(kind, cells, Vec::new())),
        Takes::Target => {
            let target = draft.values(&cells).into_iter().map(i64::from).sum();
            Some(Clue { target, ..Clue::new(kind, cells, Vec::new()) })
        }
        Takes::Values(_) => {
            let mut values = draft.values(&cells);
            // With a Tenth Box, a listed value must be in the image too.
            values.retain(|value| draft.holds(&cells, |held| held.contains(value)));
            rng.shuffle(&mut values);
            Some(Clue::new(kind, cells, values.get(..VALUES_LISTED)?.to_vec()))
        }
    }
}
