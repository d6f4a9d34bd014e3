//! Houses, as lists of cells. Only this file knows where boxes lie.

use super::spec::{LayoutSpec, block};
use super::{Cell, Diagonal, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// Of a jigsaw.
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

impl LayoutSpec {
    /// The kind, the grid and the houses' squares of each family.
    pub(super) fn families(&self) -> Vec<(HouseKind, usize, Vec<Vec<Place>>)> {
        let width = self.values.len();
        let mut families = Vec::new();
        for (grid, &corner) in self.grids.iter().enumerate() {
            let tiles = |[high, wide]: [usize; 2]| {
                let across = width / wide;
                let first =
                    |index| Place::new(corner.row + index / across * high, corner.column + index % across * wide);
                (0..width).map(|index| block(first(index), high, wide).collect()).collect()
            };
            families.push((HouseKind::Row, grid, tiles([1, width])));
            families.push((HouseKind::Column, grid, tiles([width, 1])));
            families.extend(self.boxes.map(|shape| (HouseKind::Box, grid, tiles(shape))));
        }
        if !self.regions.is_empty() {
            families.push((HouseKind::Region, 0, self.regions.clone()));
        }
        for &diagonal in &self.diagonals {
            let column = |row| if diagonal == Diagonal::Down { row } else { width - 1 - row };
            let places = (0..width).map(|row| Place::new(self.grids[0].row + row, self.grids[0].column + column(row)));
            families.push((HouseKind::Diagonal(diagonal), 0, vec![places.collect()]));
        }
        if self.tenth_box {
            families.push((HouseKind::TenthBox, 0, vec![block(Place::default(), 3, 3).map(centre_for).collect()]));
        }
        families
    }

    /// Two, three or four of a grid's boxes that touch, from each block of two by two.
    pub(super) fn touching_boxes(&self, boxes: &[usize]) -> Vec<Vec<usize>> {
        const CHOICES: [&[usize]; 9] =
            [&[0, 1], &[2, 3], &[0, 2], &[1, 3], &[0, 1, 2], &[0, 1, 3], &[0, 2, 3], &[1, 2, 3], &[0, 1, 2, 3]];
        // As many boxes lie side by side as a box has rows.
        let Some([across, _]) = self.boxes else { return Vec::new() };
        let corners = (0..boxes.len() - across).filter(|corner| corner % across + 1 < across);
        let blocks = corners.map(|corner| [corner, corner + 1, corner + across, corner + across + 1]);
        blocks.flat_map(|block| CHOICES.map(|choice| choice.iter().map(|&at| boxes[block[at]]).collect())).collect()
    }
}

/// The Tenth Box's square at the position that this one has in its own box.
pub(super) fn centre_for(place: Place) -> Place {
    Place::new(place.row % 3 * 3 + 1, place.column % 3 * 3 + 1)
}
