//! Where on the tray something is already drawn, so that no clue hides or crosses another.

use smallvec::SmallVec;

use super::draft::Draft;
use super::draft_cage::DraftCage;
use crate::puzzle::{Appearance, Cell, Clue, Layout, Shape};

/// A point in half squares: the middle of a square, the middle of a side, or a corner.
type Spot = (usize, usize);
pub(super) type Spots = SmallVec<[Spot; 16]>;

/// A bit for each spot of each row. The largest tray has 43 to a row.
pub(super) struct Room(Vec<u64>);

impl Room {
    pub fn of(draft: &Draft) -> Self {
        let layout = &draft.layout;
        let mut room = Self(vec![0; 2 * layout.extent()[0] + 1]);
        let clues = draft.clues.iter().flat_map(|clue| of_clue(layout, clue));
        let targets = draft.cages.list().iter().flat_map(|cage| of_target(layout, cage));
        clues.chain(targets).for_each(|(row, column)| room.0[row] |= 1 << column);
        room
    }

    pub fn has(&self, spots: &[Spot]) -> bool {
        spots.iter().all(|&(row, column)| self.0[row] >> column & 1 == 0)
    }
}

pub(super) fn middle(layout: &Layout, cell: Cell) -> Spot {
    let place = layout.place(cell);
    (2 * place.row + 1, 2 * place.column + 1)
}

pub(super) fn between(layout: &Layout, a: Cell, b: Cell) -> Spot {
    let (a, b) = (middle(layout, a), middle(layout, b));
    (a.0.midpoint(b.0), a.1.midpoint(b.1))
}

/// The top-left corner of its first square, and the side that it runs along.
pub(super) fn of_target(layout: &Layout, cage: &DraftCage) -> [Spot; 2] {
    let (row, column) = middle(layout, cage.cells.iter().min().expect("a cage has squares"));
    [(row - 1, column - 1), (row - 1, column)]
}

pub(super) fn of_clue(layout: &Layout, Clue { kind, cells, .. }: &Clue) -> Spots {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    let mut spots: Spots = match kind.shape() {
        Shape::Edge | Shape::Corner => [between(layout, first, last)].into_iter().collect(),
        Shape::Square | Shape::Line { .. } => {
            let steps = cells.windows(2).map(|step| between(layout, step[0], step[1]));
            cells.iter().map(|&cell| middle(layout, cell)).chain(steps).collect()
        }
        // The sides by which it meets the rim, at both ends, so that no diagonal is summed twice.
        Shape::Diagonal => [first, last].into_iter().map(|end| on_rim(layout, end)).collect(),
    };
    // These fill their first square, and would run through a target.
    if matches!(
        kind.appearance(),
        Appearance::Arrow | Appearance::Backdrop { .. } | Appearance::Line { bulb: true, .. }
    ) {
        let (row, column) = middle(layout, first);
        spots.push((row - 1, column - 1));
    }
    spots
}

fn on_rim(layout: &Layout, cell: Cell) -> Spot {
    let ((row, column), far) = (middle(layout, cell), 2 * layout.width() - 1);
    match (row, column) {
        (_, 1) => (row, 0),
        (1, _) => (0, column),
        _ if column == far => (row, column + 1),
        _ => (row + 1, column),
    }
}
