//! Finds a clue that holds, from the shape and the test in its declaration.

use super::lines;
use crate::generator::draft::Draft;
use crate::generator::rng::SeededRng;
use crate::generator::room::{self, Room};
use crate::puzzle::{Cell, Clue, ClueKind, Shape, Takes};

/// A longer diagonal's sum says next to nothing.
const LONGEST_DIAGONAL: usize = 6;

/// About how many clues of a kind fill a tray without crowding it.
pub(super) fn capacity(kind: ClueKind, cells: usize) -> usize {
    match kind.shape() {
        Shape::Square => cells * 2 / 5,
        Shape::Edge => cells * 3 / 5,
        Shape::Corner => cells / 4,
        Shape::Line { .. } => cells / 6,
        Shape::Diagonal => cells.isqrt() + 2,
    }
}

/// Whether such a clue can be true of some of these values, where neighbours in a row or column differ.
pub(in crate::generator) fn can_hold(kind: ClueKind, values: &[i8]) -> bool {
    let holds = |values: &[i8]| Clue::new(kind, Vec::new(), Vec::new()).holds(values);
    let others = |value: i8| values.iter().copied().filter(move |&other| other != value);
    values.iter().any(|&a| match kind.shape() {
        Shape::Square => holds(&[a]),
        Shape::Edge => others(a).any(|b| holds(&[a, b])),
        Shape::Line { .. } => others(a).any(|b| values.iter().any(|&c| holds(&[a, b, c]))),
        Shape::Corner | Shape::Diagonal => true,
    })
}

/// A clue that begins at a cell, or runs through it. None if the one that was tried does not hold or has no room.
pub(super) fn propose(
    kind: ClueKind,
    draft: &Draft,
    room: &Room,
    at: Cell,
    is_short: bool,
    rng: &mut SeededRng,
) -> Option<Clue> {
    let layout = &draft.layout;
    let cells = match kind.shape() {
        Shape::Square => Some(vec![at]).filter(|_| !draft.givens.contains(&at))?,
        Shape::Edge => {
            let (rows, columns) = rng.pick(&[(0, 1), (1, 0), (0, -1), (-1, 0)])?;
            vec![at, layout.step(at, rows, columns)?]
        }
        Shape::Corner => {
            let first = layout.step(at, rng.pick(&[-1, 0])?, rng.pick(&[-1, 0])?)?;
            [(0, 0), (0, 1), (1, 0), (1, 1)]
                .into_iter()
                .map(|(rows, columns)| layout.step(first, rows, columns))
                .collect::<Option<_>>()?
        }
        Shape::Line { .. } => lines::grow(kind, draft, room, at, is_short, rng)?,
        Shape::Diagonal => {
            let (rows, columns) = rng.pick(&[(1, 1), (1, -1), (-1, 1), (-1, -1)])?;
            let first = std::iter::successors(Some(at), |&cell| layout.step(cell, -rows, -columns)).last()?;
            let cells: Vec<Cell> =
                std::iter::successors(Some(first), |&cell| layout.step(cell, rows, columns)).collect();
            Some(cells).filter(|cells| (2..=LONGEST_DIAGONAL).contains(&cells.len()))?
        }
    };
    let mut clue = Clue::new(kind, cells, Vec::new());
    match kind.declaration().takes {
        Takes::Nothing => {}
        Takes::Target => clue.target = draft.values(&clue.cells).into_iter().map(i64::from).sum(),
        Takes::Values(_) => {
            let mut values = draft.values(&clue.cells);
            values.retain(|value| draft.holds(&clue.cells, |held| held.contains(value)));
            rng.shuffle(&mut values);
            clue = Clue::new(kind, clue.cells, values.get(..2)?.to_vec());
        }
    }
    (room.has(&room::of_clue(layout, &clue)) && draft.holds(&clue.cells, |values| clue.holds(values))).then_some(clue)
}
