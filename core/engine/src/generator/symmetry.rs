//! The turns and mirrors that leave a puzzle's cages, regions and givens looking the same.

use super::feature::Feature;
use super::recipe::Recipe;
use super::sets::DraftCells;
use crate::puzzle::{Cell, Layout, Orientation};

/// A cell has at most four images, under a quarter turn.
pub(super) const MOST_IMAGES: usize = 4;

/// The turns and mirrors of each symmetry, and how often it is tried.
const CHOICES: [(&[Orientation], usize); 4] = [
    (&[Orientation::HALF_TURN], 13),
    (&[Orientation::LEFT_TO_RIGHT], 2),
    (&[Orientation::TOP_TO_BOTTOM], 2),
    (&[Orientation::HALF_TURN, Orientation::CLOCKWISE, Orientation::ANTICLOCKWISE], 1),
];

/// For each orientation, where it takes each cell. The first moves nothing, and a puzzle with no symmetry has no other.
pub(super) struct Symmetry(Vec<Vec<Cell>>);

impl Symmetry {
    /// Those that suit a recipe's board, each with how often it is tried.
    pub fn choices(recipe: &Recipe, layout: &Layout) -> Vec<(Self, usize)> {
        let choices: &[(&[Orientation], usize)] = match (recipe.has(Feature::Symmetry), recipe.has(Feature::Jigsaw)) {
            (false, _) => &[(&[], 1)],
            // A jigsaw's regions are drawn for a half turn.
            (true, true) => &CHOICES[..1],
            (true, false) => &CHOICES,
        };
        choices.iter().filter_map(|&(images, weight)| Some((Self::new(images, layout)?, weight))).collect()
    }

    /// None unless the orientations take the board onto itself, and its boxes onto boxes.
    fn new(orientations: &[Orientation], layout: &Layout) -> Option<Self> {
        let side = layout.extent()[0];
        let map = |orientation: &Orientation| -> Option<Vec<Cell>> {
            layout.places().iter().map(|&place| layout.cell_at(orientation.moved(place, side))).collect()
        };
        let maps: Vec<Vec<Cell>> = [Orientation::UPRIGHT].iter().chain(orientations).map(map).collect::<Option<_>>()?;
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
