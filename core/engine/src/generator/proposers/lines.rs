//! Grows a line that holds, square by square. It neither meets another nor doubles back on itself.

use arrayvec::ArrayVec;

use crate::generator::draft::Draft;
use crate::generator::rng::SeededRng;
use crate::generator::room::{self, Room};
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

pub(super) fn grow(
    kind: ClueKind,
    draft: &Draft,
    room: &Room,
    start: Cell,
    is_short: bool,
    rng: &mut SeededRng,
) -> Option<Vec<Cell>> {
    let longest = match kind {
        _ if is_short || draft.layout.width() < 5 => SHORTEST,
        _ if draft.layout.has_tenth_box() || draft.layout.width() < 7 => 4,
        ClueKind::Arrow => 4,
        _ => 6,
    };
    let length = SHORTEST + rng.below(longest - SHORTEST + 1);
    let mut line = Line { kind, draft, room, length, cells: vec![start], steps: STEPS };
    (room.has(&[room::middle(&draft.layout, start)]) && line.complete(rng)).then_some(line.cells)
}

struct Line<'a> {
    kind: ClueKind,
    draft: &'a Draft<'a>,
    room: &'a Room,
    length: usize,
    cells: Vec<Cell>,
    steps: usize,
}

impl Line<'_> {
    fn complete(&mut self, rng: &mut SeededRng) -> bool {
        if self.cells.len() == self.length {
            return true;
        }
        let mut onward = self.onward();
        while self.steps > 0
            && let Some(index) = rng.weighted(onward.iter().map(|&(_, weight)| weight).enumerate())
        {
            self.steps -= 1;
            self.cells.push(onward.swap_remove(index).0);
            if self.draft.holds(&self.cells, |values| may_go_on(self.kind, values, self.length)) && self.complete(rng) {
                return true;
            }
            self.cells.pop();
        }
        false
    }

    /// The squares that may come next, each with its weight.
    fn onward(&self) -> ArrayVec<(Cell, usize), 8> {
        let (layout, (&last, before)) = (&self.draft.layout, self.cells.split_last().expect("it has a square"));
        let step = |(rows, columns): (isize, isize)| {
            let cell = layout.step(last, rows, columns)?;
            // Beside an earlier square, it would turn too sharply or run along itself.
            let is_clear = before.iter().all(|&earlier| distance(layout, earlier, cell) > 1)
                && self.room.has(&[room::middle(layout, cell), room::between(layout, last, cell)])
                && (!layout.has_tenth_box() || layout.box_of(cell) == layout.box_of(last));
            is_clear.then_some((cell, if rows * columns == 0 { STRAIGHT_WEIGHT } else { 1 }))
        };
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)].into_iter().filter_map(step).collect()
    }
}

fn distance(layout: &Layout, a: Cell, b: Cell) -> usize {
    let (a, b) = (layout.place(a), layout.place(b));
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column)
}
