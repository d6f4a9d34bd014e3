//! The turns and mirrors that leave a puzzle's cages, regions and givens looking the same.

use super::feature::Feature;
use super::recipe::Recipe;
use super::sets::DraftCells;
use crate::puzzle::{Cell, Layout, Place};

/// A cell has at most four images, under a quarter turn.
pub(super) const MOST_IMAGES: usize = 4;

/// Moves a row and a column, given the number of the last one.
type Motion = fn(usize, usize, usize) -> (usize, usize);

const STAY: Motion = |row, column, _| (row, column);
const HALF_TURN: Motion = |row, column, last| (last - row, last - column);
const CLOCKWISE: Motion = |row, column, last| (column, last - row);
const ANTICLOCKWISE: Motion = |row, column, last| (last - column, row);
const LEFT_TO_RIGHT: Motion = |row, column, last| (row, last - column);
const TOP_TO_BOTTOM: Motion = |row, column, last| (last - row, column);

/// Each symmetry's motions, and how often it is tried.
const CHOICES: [(&[Motion], usize); 4] =
    [(&[HALF_TURN], 13), (&[LEFT_TO_RIGHT], 2), (&[TOP_TO_BOTTOM], 2), (&[HALF_TURN, CLOCKWISE, ANTICLOCKWISE], 1)];

/// For each motion, where it takes each cell. The first moves nothing, and a puzzle with no symmetry has no other.
pub(super) struct Symmetry(Vec<Vec<Cell>>);

impl Symmetry {
    /// Those that suit a recipe's board, each with how often it is tried.
    pub fn choices(recipe: &Recipe, layout: &Layout) -> Vec<(Self, usize)> {
        let choices: &[(&[Motion], usize)] = match (recipe.has(Feature::Symmetry), recipe.has(Feature::Jigsaw)) {
            (false, _) => &[(&[], 1)],
            // A jigsaw's regions are drawn for a half turn.
            (true, true) => &CHOICES[..1],
            (true, false) => &CHOICES,
        };
        choices.iter().filter_map(|&(motions, weight)| Some((Self::new(motions, layout)?, weight))).collect()
    }

    /// None unless the motions take the board onto itself, and its boxes onto boxes.
    fn new(motions: &[Motion], layout: &Layout) -> Option<Self> {
        let last = layout.extent()[0] - 1;
        let moved = |motion: &Motion, place: &Place| {
            let (row, column) = motion(place.row, place.column, last);
            layout.cell_at(Place::new(row, column))
        };
        let maps = [STAY]
            .iter()
            .chain(motions)
            .map(|motion| layout.places().iter().map(|place| moved(motion, place)).collect());
        let maps: Vec<Vec<Cell>> = maps.collect::<Option<_>>()?;
        let share_box = |a: Cell, b: Cell| layout.box_of(a) == layout.box_of(b);
        let keeps_boxes = |map: &Vec<Cell>| layout.edges().all(|[a, b]| share_box(a, b) == share_box(map[a], map[b]));
        maps.iter().all(keeps_boxes).then_some(Self(maps))
    }

    #[inline]
    pub fn maps(&self) -> &[Vec<Cell>] {
        &self.0
    }

    /// A cell and its images, each once.
    pub fn orbit(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.images(DraftCells::from_iter([cell])).map(|image| image.at(0))
    }

    /// Whether a cell is its own image, as it is on a mirror or at the centre of a turn.
    pub fn fixes(&self, cell: Cell) -> bool {
        self.0[1..].iter().any(|map| map[cell] == cell)
    }

    /// A cage's cells and then its images, each once.
    #[inline]
    pub fn images(&self, cells: DraftCells) -> impl Iterator<Item = DraftCells> + Clone {
        let is_new = move |&index: &usize| {
            let first = self.0[index][cells.at(0)];
            self.0[..index].iter().all(|earlier| cells.iter().all(|cell| earlier[cell] != first))
        };
        (0..self.0.len()).filter(is_new).map(move |index| cells.iter().map(|cell| self.0[index][cell]).collect())
    }

    /// Cages never overlap, so cells that meet an image of theirs must take all of it in. This is one that they lack.
    #[inline]
    pub fn missing_from(&self, cells: &DraftCells) -> Option<Cell> {
        let meeting = self.0[1..].iter().filter(|map| cells.iter().any(|cell| cells.contains(map[cell])));
        meeting.flat_map(|map| cells.iter().map(|cell| map[cell])).find(|&image| !cells.contains(image))
    }
}
