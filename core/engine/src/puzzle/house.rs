//! Houses, as lists of cells. Only this file knows where boxes lie.

use super::place::{Cell, Place};
use super::spec::{Diagonal, LayoutSpec, block};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw's region.
    Region,
    Diagonal(Diagonal),
    TenthBox,
}

/// Cells that hold each value once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// The first grid that has it.
    pub grid: usize,
    /// Which row, column, box or region of that grid, from 0.
    pub index: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
}

/// A grid's houses of one kind. They never overlap.
#[derive(Debug)]
pub struct HouseFamily {
    pub kind: HouseKind,
    /// Indices into `Layout::houses`, in reading order. Two families may share a house.
    pub houses: Vec<usize>,
}

/// A family of houses, before its squares are numbered as cells.
pub(super) struct FamilySquares {
    pub kind: HouseKind,
    pub grid: usize,
    pub houses: Vec<Vec<Place>>,
}

impl LayoutSpec {
    pub(super) fn families(&self) -> Vec<FamilySquares> {
        let width = self.values.len();
        let mut families = Vec::new();
        let mut add = |kind, grid, houses| families.push(FamilySquares { kind, grid, houses });
        for (grid, &corner) in self.grids.iter().enumerate() {
            add(HouseKind::Row, grid, tile_grid(corner, [1, width]));
            add(HouseKind::Column, grid, tile_grid(corner, [width, 1]));
            if let Some(shape) = self.boxes {
                add(HouseKind::Box, grid, tile_grid(corner, shape));
            }
        }
        if !self.regions.is_empty() {
            add(HouseKind::Region, 0, self.regions.clone());
        }
        for &diagonal in &self.diagonals {
            let column = |row| if diagonal == Diagonal::Down { row } else { width - 1 - row };
            let places = (0..width).map(|row| Place::new(self.grids[0].row + row, self.grids[0].column + column(row)));
            add(HouseKind::Diagonal(diagonal), 0, vec![places.collect()]);
        }
        if self.tenth_box {
            add(HouseKind::TenthBox, 0, vec![block(Place::default(), 3, 3).map(centre_for).collect()]);
        }
        families
    }

    /// Two, three or four of a grid's boxes that touch, from each block of two by two.
    pub(super) fn touching_boxes(&self, boxes: &[usize]) -> Vec<Vec<usize>> {
        /// Positions in a block of two by two, in reading order.
        const CHOICES: [&[usize]; 9] =
            [&[0, 1], &[2, 3], &[0, 2], &[1, 3], &[0, 1, 2], &[0, 1, 3], &[0, 2, 3], &[1, 2, 3], &[0, 1, 2, 3]];
        // As many boxes lie side by side as a box has rows.
        let Some([across, _]) = self.boxes else { return Vec::new() };
        let corners = (0..boxes.len() - across).filter(|corner| corner % across + 1 < across);
        let blocks = corners.map(|corner| [corner, corner + 1, corner + across, corner + across + 1]);
        blocks.flat_map(|block| CHOICES.map(|choice| choice.iter().map(|&at| boxes[block[at]]).collect())).collect()
    }
}

/// Cuts the grid at this corner into houses of so many rows and columns, in reading order.
fn tile_grid(corner: Place, [rows, columns]: [usize; 2]) -> Vec<Vec<Place>> {
    let width = rows * columns;
    let across = width / columns;
    let top_left = |index| Place::new(corner.row + index / across * rows, corner.column + index % across * columns);
    (0..width).map(|index| block(top_left(index), rows, columns).collect()).collect()
}

/// The Tenth Box's square at the position that this one has in its own box.
pub(super) fn centre_for(place: Place) -> Place {
    Place::new(place.row % 3 * 3 + 1, place.column % 3 * 3 + 1)
}
