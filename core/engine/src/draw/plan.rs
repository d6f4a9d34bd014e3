//! What a picture shows of a puzzle, where, and in which style.

use super::outline::{Region, SIDES, Spot, square, step};
use super::{Frame, Point};
use crate::puzzle::{Cage, Cell, Clue, HouseKind, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageStyle {
    Walls,
    Dashed,
    Solid,
}

pub(super) struct Plan<'a> {
    pub puzzle: &'a Puzzle,
    /// For each cell, where it is shown, if it is.
    pub spots: Vec<Option<Spot>>,
    /// Indices into `all_cages`.
    pub cages: Vec<usize>,
    /// Indices into `all_clues`.
    pub clues: Vec<usize>,
    /// Each grid's top-left square, where whole grids are shown.
    pub grids: Vec<Spot>,
    pub tinted: Region,
    pub style: CageStyle,
    /// The type size of a short target.
    pub target_size: f32,
    /// A long target runs on into the next square rather than shrink below this.
    pub least_target: f32,
    /// On paper, cages do not turn green or red, and there is no dark theme.
    pub is_on_screen: bool,
}

impl<'a> Plan<'a> {
    /// The whole tray.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let layout = puzzle.layout();
        let spot = |place: &crate::puzzle::Place| (place.column as i32, place.row as i32);
        let grids: Vec<Spot> = layout.grids().iter().map(spot).collect();
        let width = layout.width() as i32;
        let is_tinted = |&(x, y): &Spot| {
            let holds = |&&(left, top): &&Spot| (left..left + width).contains(&x) && (top..top + width).contains(&y);
            grids.iter().filter(holds).count() > 1
        };
        let tenth_box = layout.houses().iter().filter(|house| house.kind == HouseKind::TenthBox);
        let tenth_box = tenth_box.flat_map(|house| &house.cells).map(|&cell| spot(&layout.place(cell)));
        // Walls could not tell a cage with no target from the squares that lie between cages.
        let has_walls = !layout.has_boxes() && puzzle.cages().iter().all(Cage::has_target);
        let span = layout.extent().into_iter().max().unwrap_or_default();
        Self {
            puzzle,
            spots: layout.places().iter().map(spot).map(Some).collect(),
            cages: (0..puzzle.cages().len()).collect(),
            clues: (0..puzzle.clues().len()).collect(),
            tinted: layout.places().iter().map(spot).filter(is_tinted).chain(tenth_box).collect(),
            grids,
            style: match (has_walls, puzzle.cage_repeats()) {
                (true, _) => CageStyle::Walls,
                (false, true) => CageStyle::Solid,
                (false, false) => CageStyle::Dashed,
            },
            // Smaller squares give more of their room to the target.
            target_size: (0.15 + 0.015 * span as f32).min(0.27),
            least_target: 0.0,
            is_on_screen: true,
        }
    }

    /// The cells that are shown.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Spot)> + '_ {
        self.spots.iter().enumerate().filter_map(|(cell, &spot)| Some((cell, spot?)))
    }

    pub fn cages(&self) -> impl Iterator<Item = &'a Cage> + '_ {
        self.cages.iter().map(|&index| &self.puzzle.all_cages()[index])
    }

    pub fn clues(&self) -> impl Iterator<Item = &'a Clue> + '_ {
        self.clues.iter().map(|&index| &self.puzzle.all_clues()[index])
    }

    /// Where those of the cells are that are shown.
    pub fn spots_of<'b>(&'b self, cells: &'b [Cell]) -> impl Iterator<Item = Spot> + 'b {
        cells.iter().filter_map(|&cell| self.spots[cell])
    }

    /// The middles of those of the cells that are shown.
    pub fn centres(&self, cells: &[Cell]) -> Vec<Point> {
        self.spots_of(cells).map(|spot| square(spot).centre()).collect()
    }

    pub fn extent(&self) -> Frame {
        self.cells().map(|(_, spot)| square(spot)).reduce(Frame::joined).unwrap_or_default()
    }

    /// The squares just off the tray through which a cage wraps. One that merely touches both edges has none.
    pub fn exits(&self, cage: &Cage) -> Vec<Spot> {
        let width = self.puzzle.layout().width() as i32;
        let region: Region = self.spots_of(&cage.cells).collect();
        let mut exits = Vec::new();
        let &[(left, top)] = &self.grids[..] else { return exits };
        for spot in self.spots_of(&cage.cells) {
            for side in SIDES {
                let (x, y) = step(spot, side);
                let opposite = (left + (x - left).rem_euclid(width), top + (y - top).rem_euclid(width));
                if opposite != (x, y) && region.has(opposite) && !region.piece(spot).has(opposite) {
                    exits.push((x, y));
                }
            }
        }
        exits
    }

    /// The width of a wall or box line, which stays about the same on the screen whatever the tray's size.
    pub fn wall(&self) -> f32 {
        let width = 0.045 + 0.003 * self.puzzle.layout().width() as f32;
        if self.style == CageStyle::Walls { width } else { 0.8 * width }
    }

    /// Where a target's top-left corner is in its square.
    pub fn target_corner(&self) -> Point {
        if self.style == CageStyle::Walls { Point::new(0.115, 0.135) } else { Point::new(0.085, 0.085) }
    }
}
