//! Which squares are picked, and what the tool would make of them.

use calcudoku_engine::generator::Kind;
use calcudoku_engine::puzzle::{Cell, Layout, Place, Shape};

use super::state::{Editor, Passed};
use super::tool::Tool;
use crate::ui::board::{Select, Selecting};

impl Editor {
    /// Begins again at this square.
    fn pick(&mut self, cell: Cell) {
        self.picked = vec![cell];
        self.sign = self.signs()[0];
        self.camera.choose(cell);
    }

    /// Adds a square, if the tool can go on to it.
    fn extend(&mut self, cell: Cell) {
        let layout = self.puzzle.layout();
        let Some(&last) = self.picked.last() else { return self.pick(cell) };
        let is_picked = |other: Cell| self.picked.contains(&other);
        let with_it = || [&self.picked[..], &[cell]].concat();
        let joins = match self.tool {
            Tool::Given => return self.pick(cell),
            Tool::Cage => {
                let wraps = self.kind().is_none_or(Kind::wraps);
                !is_picked(cell)
                    && (layout.neighbours(cell).any(is_picked)
                        || (wraps && layout.wrapping_neighbours(cell).any(is_picked)))
            }
            Tool::CageInPieces | Tool::CageWithoutTarget | Tool::Region => !is_picked(cell),
            Tool::Clue(kind) => match kind.shape() {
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
        if joins {
            self.picked.push(cell);
        }
        self.camera.choose(cell);
    }

    /// A quick finger is reported only now and then, so the squares that it passed on the way are picked too.
    pub(super) fn drag_to(&mut self, end: Cell) {
        let layout = self.puzzle.layout().clone();
        let distance = |&cell: &Cell| {
            let from = layout.place(cell);
            let to = layout.place(end);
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

    fn begin_drag(&mut self, cell: Cell) {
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
        let is_made = match self.tool {
            Tool::Given | Tool::Clue(_) => return false,
            Tool::Region => self.draft.all_regions().contains(&places),
            Tool::Cage | Tool::CageInPieces | Tool::CageWithoutTarget => {
                let layout = self.puzzle.layout();
                self.puzzle
                    .cages()
                    .iter()
                    .any(|cage| cage.cells.iter().map(|&own| layout.place(own)).eq(places.clone()))
            }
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

    pub(super) fn select(&mut self, Select { cell, how, .. }: Select) {
        match how {
            Selecting::Cursor => self.camera.choose(cell),
            // A line with a square out of its middle would be no line, so it ends there.
            Selecting::Toggle if self.picked.contains(&cell) && self.tool != Tool::Given => {
                if matches!(self.tool, Tool::Clue(_)) {
                    self.picked.truncate(self.picked.iter().position(|&other| other == cell).unwrap_or_default());
                }
                self.picked.retain(|&other| other != cell);
                self.camera.choose(cell);
            }
            Selecting::Add | Selecting::Toggle => self.extend(cell),
            Selecting::DragOver => self.drag_over(cell),
            Selecting::DragStart => self.begin_drag(cell),
            Selecting::Tap | Selecting::Focus | Selecting::DoubleTap | Selecting::Cage => self.tap(cell),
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
}

/// A corner is known from its top-left square or two opposite ones, and a diagonal from its first two.
fn completed(layout: &Layout, shape: Shape, picked: &[Cell]) -> Option<Vec<Cell>> {
    let first = *picked.first()?;
    let places = || picked.iter().map(|&cell| layout.place(cell));
    let cells: Vec<Cell> = match (shape, picked.get(1)) {
        (Shape::Corner, _) => {
            let corner =
                layout.cell_at(Place::new(places().map(Place::row).min()?, places().map(Place::column).min()?))?;
            let around = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(rows, columns)| layout.step(corner, rows, columns));
            around.into_iter().collect::<Option<_>>()?
        }
        (Shape::Diagonal, Some(&second)) => {
            let from = layout.place(first);
            let to = layout.place(second);
            let rows = to.row.cmp(&from.row) as isize;
            let columns = to.column.cmp(&from.column) as isize;
            std::iter::successors(Some(first), |&cell| layout.step(cell, rows, columns)).collect()
        }
        _ => picked.to_vec(),
    };
    picked.iter().all(|cell| cells.contains(cell)).then_some(cells)
}
