//! What decides a board's cells, houses and peers.

use serde::{Deserialize, Serialize};

use super::error::PuzzleError;
use super::limits::{MAX_GRIDS, MAX_SPAN};
use super::mask::MAX_WIDTH;
use super::place::Place;

/// A long diagonal of the grid, which holds each value once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Diagonal {
    /// From the top left to the bottom right.
    Down,
    /// From the bottom left to the top right.
    Up,
}

/// A chess piece's move. Squares that lie one such move apart hold different numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ChessMove {
    /// Two squares one way, and one to the side.
    Knight,
    /// To any square that touches, at a side or a corner.
    King,
}

impl ChessMove {
    /// Whether two squares lie one such move apart.
    pub(crate) fn joins(self, a: Place, b: Place) -> bool {
        let rows = a.row.abs_diff(b.row);
        let columns = a.column.abs_diff(b.column);
        match self {
            Self::Knight => rows * columns == 2,
            Self::King => rows.max(columns) == 1,
        }
    }
}

/// The rules from which a layout is built. Equal specs give equal layouts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LayoutSpec {
    pub values: Vec<i8>,
    /// Each grid's top-left square.
    pub grids: Vec<Place>,
    /// The rows and columns of a box.
    pub boxes: Option<[usize; 2]>,
    /// Jigsaw regions, in place of boxes.
    pub regions: Vec<Vec<Place>>,
    pub diagonals: Vec<Diagonal>,
    pub apart: Vec<ChessMove>,
    pub tenth_box: bool,
}

impl LayoutSpec {
    /// Puts every list whose order means nothing into one order, and checks that the parts fit together.
    pub(super) fn checked(mut self) -> Result<Self, PuzzleError> {
        self.values.sort_unstable();
        self.diagonals.sort_unstable();
        self.diagonals.dedup();
        self.apart.sort_unstable();
        self.apart.dedup();
        for region in &mut self.regions {
            region.sort_unstable();
        }
        self.regions.sort_unstable();

        let Self { values, grids, boxes, .. } = &self;
        let width = values.len();
        let repeats = values.windows(2).any(|pair| pair[0] == pair[1]);
        if !(3..=MAX_WIDTH).contains(&width) || repeats || values.iter().any(|value| !(-99..=99).contains(value)) {
            return Err(PuzzleError::Values);
        }
        let misplaced = |(index, corner): (usize, &Place)| {
            corner.row.max(corner.column) + width > MAX_SPAN || grids[..index].contains(corner)
        };
        if !(1..=MAX_GRIDS).contains(&grids.len()) || grids.iter().enumerate().any(misplaced) {
            return Err(PuzzleError::Grids);
        }
        if boxes.is_some_and(|[rows, columns]| rows.checked_mul(columns) != Some(width)) {
            return Err(PuzzleError::Boxes { width });
        }
        if self.tenth_box && (*boxes != Some([3, 3]) || *grids != [Place::default()]) {
            return Err(PuzzleError::TenthBox);
        }
        if grids.len() > 1 && !(self.regions.is_empty() && self.diagonals.is_empty()) {
            return Err(PuzzleError::OneGridOnly);
        }
        if !self.regions.is_empty() {
            self.check_regions()?;
        }
        Ok(self)
    }

    fn check_regions(&self) -> Result<(), PuzzleError> {
        let width = self.values.len();
        if self.boxes.is_some() {
            return Err(PuzzleError::RegionsAndBoxes);
        }
        if self.regions.len() != width || self.regions.iter().any(|region| region.len() != width) {
            return Err(PuzzleError::Regions { width });
        }
        let mut free: Vec<Place> = block(self.grids[0], width, width).collect();
        if let Some(&outside) = self.regions.iter().flatten().find(|place| !free.contains(place)) {
            return Err(PuzzleError::OffTray(outside));
        }
        for &place in self.regions.iter().flatten() {
            let at = free.iter().position(|&other| other == place).ok_or(PuzzleError::RegionsOverlap(place))?;
            free.swap_remove(at);
        }
        Ok(())
    }
}

/// A rectangle's squares, in reading order.
pub(super) fn block(corner: Place, rows: usize, columns: usize) -> impl Iterator<Item = Place> {
    (0..rows * columns).map(move |index| Place::new(corner.row + index / columns, corner.column + index % columns))
}

/// The rows and columns of the squarest box that divides a grid of this width, if any does.
pub fn usual_boxes(width: usize) -> Option<[usize; 2]> {
    (2..=width.isqrt()).rfind(|&rows| width.is_multiple_of(rows)).map(|rows| [rows, width / rows])
}
