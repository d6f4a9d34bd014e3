//! Which squares are picked, and what the tool would make of them.

use calcudoku_engine::generator::Kind;
use calcudoku_engine::puzzle::{Cell, Layout, Op, Place, Shape};

use super::Editor;
use crate::view::{DraftTool, Selecting};

/// A square of a drag, with what was picked once the finger had reached it.
#[derive(Debug)]
pub(super) struct Passed {
    cell: Cell,
    picked: Vec<Cell>,
}

impl Editor {
    /// Begins again at this square.
    pub(super) fn pick(&mut self, cell: Cell) {
        (self.picked, self.sign) = (vec![cell], self.signs()[0]);
        self.camera.choose(cell);
    }

    /// Adds a square, if the tool can go on to it.
    pub(super) fn extend(&mut self, cell: Cell) {
        let layout = self.puzzle.layout();
        let Some(&last) = self.picked.last() else { return self.pick(cell) };
        let is_picked = |other: Cell| self.picked.contains(&other);
        let with_it = || [&self.picked[..], &[cell]].concat();
        let joins = match self.tool {
            DraftTool::Given => return self.pick(cell),
            DraftTool::Cage => {
                let wraps = self.kind().is_none_or(Kind::wraps);
                !is_picked(cell)
                    && (layout.neighbours(cell).any(is_picked)
                        || (wraps && layout.wrapping_neighbours(cell).any(is_picked)))
            }
            DraftTool::CageInPieces | DraftTool::CageWithoutTarget | DraftTool::Region => !is_picked(cell),
            DraftTool::Clue(kind) => match kind.shape() {
                // A line that turns back on itself loses a square.
                Shape::Line { .. } if self.picked.iter().rev().nth(1) == Some(&cell) => {
                    self.picked.pop();
                    false
                }
                shape @ Shape::Line { .. } => shape.admits(layout, &with_it()),
                shape @ (Shape::Square | Shape::Edge) if cell != last && !shape.admits(layout, &with_it()) => {
                    return self.pick(cell);
                }
                _ => !is_picked(cell),
            },
        };
        self.picked.extend(joins.then_some(cell));
        self.camera.choose(cell);
    }

    /// A quick finger is reported only now and then, so the squares that it passed on the way are picked too.
    pub(super) fn drag_to(&mut self, end: Cell) {
        let layout = self.puzzle.layout().clone();
        let distance = |&cell: &Cell| {
            let (from, to) = (layout.place(cell), layout.place(end));
            from.row.abs_diff(to.row).pow(2) + from.column.abs_diff(to.column).pow(2)
        };
        let mut at = self.camera.chosen.unwrap_or(end);
        while at != end {
            // Across the gap between two grids no neighbour is any nearer.
            let nearer = layout.neighbours(at).filter(|next| distance(next) < distance(&at));
            let way_back = self.way_back().map(|passed| passed.cell);
            at = nearer.min_by_key(|&next| (Some(next) != way_back, distance(&next))).unwrap_or(end);
            self.drag_over(at);
        }
    }

    fn way_back(&self) -> Option<&Passed> {
        self.drag.iter().nth_back(1)
    }

    /// A finger that goes back the way it came takes back what it picked there.
    fn drag_over(&mut self, cell: Cell) {
        if let Some(passed) = self.way_back().filter(|passed| passed.cell == cell) {
            self.picked = passed.picked.clone();
            self.drag.pop();
            self.camera.choose(cell);
        } else {
            self.extend(cell);
            self.drag.push(Passed { cell, picked: self.picked.clone() });
        }
    }

    pub(super) fn begin_drag(&mut self, cell: Cell) {
        if self.joining || self.branches_at(cell) {
            self.extend(cell);
        } else {
            self.pick(cell);
        }
        self.drag.push(Passed { cell, picked: self.picked.clone() });
    }

    /// No one drag makes a T, so a second may set out from the middle of a cage or region that is still being picked.
    fn branches_at(&self, cell: Cell) -> bool {
        let [_, middle @ .., _] = &self.picked[..] else { return false };
        let places = self.picked_places();
        let is_made =
            match self.tool {
                DraftTool::Given | DraftTool::Clue(_) => return false,
                DraftTool::Region => self.draft.all_regions().contains(&places),
                _ => self.puzzle.cages().iter().any(|cage| {
                    cage.cells.iter().map(|&own| self.puzzle.layout().place(own)).eq(places.iter().copied())
                }),
            };
        !is_made && middle.contains(&cell)
    }

    pub(super) fn tap(&mut self, cell: Cell) {
        if self.joining {
            self.extend(cell);
        } else {
            self.pick(cell);
        }
        if let Some(cage) = self.puzzle.cage_of(cell).filter(|_| !self.joining && self.tool.makes_cages()) {
            let cage = &self.puzzle.cages()[cage];
            self.picked.clone_from(&cage.cells);
            self.sign = cage.sign().unwrap_or(self.sign);
        }
    }

    pub(super) fn select(&mut self, cell: Cell, how: Selecting) {
        match how {
            Selecting::Cursor => self.camera.choose(cell),
            // A line with a square out of its middle would be no line, so it ends there.
            Selecting::Toggle if self.picked.contains(&cell) && self.tool != DraftTool::Given => {
                if matches!(self.tool, DraftTool::Clue(_)) {
                    self.picked.truncate(self.picked.iter().position(|&other| other == cell).unwrap_or_default());
                }
                self.picked.retain(|&other| other != cell);
                self.camera.choose(cell);
            }
            Selecting::Add | Selecting::Toggle => self.extend(cell),
            Selecting::DragOver => self.drag_over(cell),
            Selecting::DragStart => self.begin_drag(cell),
            Selecting::DoubleTap | Selecting::Cage => self.tap(cell),
        }
    }

    /// In reading order.
    pub(super) fn picked_places(&self) -> Vec<Place> {
        let mut places: Vec<Place> = self.picked.iter().map(|&cell| self.puzzle.layout().place(cell)).collect();
        places.sort_unstable();
        places
    }

    /// The squares of the clue that the picked ones stand for, if they make one.
    pub(super) fn clue_places(&self, shape: Shape) -> Option<Vec<Place>> {
        let layout = self.puzzle.layout();
        let cells = completed(layout, shape, &self.picked).filter(|cells| shape.admits(layout, cells))?;
        Some(cells.into_iter().map(|cell| layout.place(cell)).collect())
    }

    /// The signs that a new cage may have.
    pub(super) fn signs(&self) -> Vec<Op> {
        let of_kind = self.kind().map_or(&[][..], Kind::signs);
        if self.draft.puzzle.hide_signs {
            let in_use = self.puzzle.cages().iter().find_map(calcudoku_engine::puzzle::Cage::sign);
            vec![in_use.or(of_kind.first().copied()).unwrap_or(Op::Add)]
        } else if of_kind.len() > 1 || of_kind == [Op::Hidden] {
            of_kind.to_vec()
        } else {
            Op::ARITHMETIC.into_iter().chain([Op::Hidden]).collect()
        }
    }
}

/// A corner is known from its top-left square or two opposite ones, and a diagonal from its first two.
fn completed(layout: &Layout, shape: Shape, picked: &[Cell]) -> Option<Vec<Cell>> {
    let (&first, places) = (picked.first()?, || picked.iter().map(|&cell| layout.place(cell)));
    let cells: Vec<Cell> = match (shape, picked.get(1)) {
        (Shape::Corner, _) => {
            let corner =
                layout.cell_at(Place::new(places().map(Place::row).min()?, places().map(Place::column).min()?))?;
            let around = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(rows, columns)| layout.step(corner, rows, columns));
            around.into_iter().collect::<Option<_>>()?
        }
        (Shape::Diagonal, Some(&second)) => {
            let (from, to) = (layout.place(first), layout.place(second));
            let (rows, columns) = (to.row.cmp(&from.row) as isize, to.column.cmp(&from.column) as isize);
            std::iter::successors(Some(first), |&cell| layout.step(cell, rows, columns)).collect()
        }
        _ => picked.to_vec(),
    };
    picked.iter().all(|cell| cells.contains(cell)).then_some(cells)
}
