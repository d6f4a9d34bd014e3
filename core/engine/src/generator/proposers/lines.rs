//! Grows a line that holds, square by square. It neither meets another nor doubles back on itself.

use arrayvec::ArrayVec;

use crate::generator::draft::DraftPuzzle;
use crate::generator::rng::SeededRng;
use crate::generator::room::{Anchor, Room};
use crate::puzzle::{Cell, Clue, ClueKind, Layout};

const SHORTEST: usize = 3;
/// How many squares are tried for one line.
const STEPS: usize = 40;
/// A line that keeps to rows and columns is easier to follow.
const STRAIGHT_WEIGHT: usize = 8;

/// Whether a line that begins with these values could still hold at its full length. For most kinds, each beginning
/// of a line is itself such a line.
fn may_go_on(kind: ClueKind, values: &[i8], length: usize) -> bool {
    let (&last, before) = values.split_last().expect("a line has its first square");
    match kind {
        ClueKind::Renban => before.iter().all(|&value| (1..length).contains(&usize::from(value.abs_diff(last)))),
        ClueKind::Palindrome => values.get(length - values.len()).is_none_or(|&facing| facing == last),
        ClueKind::Arrow if values.len() < length => {
            values[1..].iter().copied().map(i64::from).sum::<i64>() <= i64::from(values[0]).max(0) || last <= 0
        }
        _ => Clue::new(kind, Vec::new(), Vec::new()).holds(values),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineLength {
    Any,
    Shortest,
}

/// The cells of a line from `start` that holds and has room, if one is soon found.
pub(super) fn grow(
    kind: ClueKind,
    length: LineLength,
    draft: &DraftPuzzle,
    room: &Room,
    start: Cell,
    rng: &mut SeededRng,
) -> Option<Vec<Cell>> {
    let longest = match kind {
        _ if length == LineLength::Shortest || draft.layout.width() < 5 => SHORTEST,
        _ if draft.layout.has_tenth_box() || draft.layout.width() < 7 => 4,
        ClueKind::Arrow => 4,
        _ => 6,
    };
    let full_length = SHORTEST + rng.below(longest - SHORTEST + 1);
    if !room.is_free(&[Anchor::middle(&draft.layout, start)]) {
        return None;
    }
    let mut line = GrowingLine { kind, draft, room, full_length, cells: vec![start], steps_left: STEPS };
    line.complete(rng).then_some(line.cells)
}

struct GrowingLine<'a> {
    kind: ClueKind,
    draft: &'a DraftPuzzle<'a>,
    room: &'a Room,
    full_length: usize,
    cells: Vec<Cell>,
    steps_left: usize,
}

struct NextCell {
    cell: Cell,
    weight: usize,
}

impl GrowingLine<'_> {
    /// Extends the line to its full length by backtracking. False if the steps run out.
    fn complete(&mut self, rng: &mut SeededRng) -> bool {
        if self.cells.len() == self.full_length {
            return true;
        }
        let mut untried = self.next_cells();
        while self.steps_left > 0
            && let Some(index) = rng.weighted(untried.iter().map(|next| next.weight).enumerate())
        {
            self.steps_left -= 1;
            self.cells.push(untried.swap_remove(index).cell);
            let may_hold = self.draft.holds(&self.cells, |values| may_go_on(self.kind, values, self.full_length));
            if may_hold && self.complete(rng) {
                return true;
            }
            self.cells.pop();
        }
        false
    }

    fn next_cells(&self) -> ArrayVec<NextCell, 8> {
        let layout = &self.draft.layout;
        let (&last, before) = self.cells.split_last().expect("a line has its first cell");
        let mut next_cells = ArrayVec::new();
        for (rows, columns) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
            let Some(cell) = layout.step(last, rows, columns) else { continue };
            // Beside an earlier cell, the line would turn too sharply or run along itself.
            let is_clear = before.iter().all(|&earlier| distance(layout, earlier, cell) > 1)
                && self.room.is_free(&[Anchor::middle(layout, cell), Anchor::between(layout, last, cell)])
                && (!layout.has_tenth_box() || layout.box_of(cell) == layout.box_of(last));
            if is_clear {
                let weight = if rows == 0 || columns == 0 { STRAIGHT_WEIGHT } else { 1 };
                next_cells.push(NextCell { cell, weight });
            }
        }
        next_cells
    }
}

/// How many steps along rows and columns lie between two cells.
fn distance(layout: &Layout, a: Cell, b: Cell) -> usize {
    let [a, b] = [a, b].map(|cell| layout.place(cell));
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column)
}
