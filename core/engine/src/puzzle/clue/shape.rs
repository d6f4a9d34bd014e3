use crate::puzzle::layout::Layout;
use crate::puzzle::place::Cell;
use crate::words::{Phrase, phrase};

/// Where a clue's cells may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    /// Two cells side by side.
    Edge,
    /// Four cells around a corner, which are kept in reading order.
    Corner,
    /// Two or more cells, each touching the next. One that `revisits` may meet itself, as a loop does.
    Line {
        revisits: bool,
    },
    /// All the cells of a diagonal, from one edge of the board to another.
    Diagonal,
}

impl Shape {
    /// Whether the cells, in this order, have this shape.
    pub fn admits(self, layout: &Layout, cells: &[Cell]) -> bool {
        let touch = |pair: &[Cell]| {
            let [a, b] = [pair[0], pair[1]].map(|cell| layout.place(cell));
            a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1
        };
        match self {
            Self::Square => cells.len() == 1,
            Self::Edge => cells.len() == 2 && layout.neighbours(cells[0]).any(|cell| cell == cells[1]),
            Self::Corner => {
                let corner =
                    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(rows, columns)| layout.step(cells[0], rows, columns));
                cells.iter().copied().map(Some).eq(corner)
            }
            Self::Line { revisits } => {
                let is_new = |index: usize| !cells[..index].contains(&cells[index]);
                cells.len() > 1 && cells.windows(2).all(touch) && (revisits || (1..cells.len()).all(is_new))
            }
            Self::Diagonal => layout.diagonal_direction(cells).is_some(),
        }
    }

    /// A diagonal's clue stands outside the grid, so it lies in no box.
    pub(crate) fn maps_to_tenth_box(self) -> bool {
        self != Self::Diagonal
    }

    /// "two squares side by side"
    pub fn description(self) -> Phrase {
        match self {
            Self::Square => phrase!("shape-square"),
            Self::Edge => phrase!("shape-edge"),
            Self::Corner => phrase!("shape-corner"),
            Self::Line { revisits: true } => phrase!("shape-line"),
            Self::Line { revisits: false } => phrase!("shape-line-once"),
            Self::Diagonal => phrase!("shape-diagonal"),
        }
    }
}

impl Layout {
    /// The rows and columns of each step, if the cells are a whole diagonal from edge to edge.
    pub(crate) fn diagonal_direction(&self, cells: &[Cell]) -> Option<(isize, isize)> {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(rows, columns)| {
            let onward = std::iter::successors(Some(cells[0]), |&cell| self.step(cell, rows, columns));
            self.step(cells[0], -rows, -columns).is_none() && onward.eq(cells.iter().copied())
        })
    }
}
