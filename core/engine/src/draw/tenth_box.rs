//! The Tenth Box's nine squares side by side, with the clues that are mapped to them.

use std::cmp::Reverse;

use super::figure::{Drawing, Figure, Frame, Layers, Point};
use super::ink::Ink;
use super::plan::{BoardPlan, Finish};
use super::scene::{HintScene, Scene};
use super::square_set::Coords;
use super::whole::draw_still;
use super::{board, play};
use crate::puzzle::{Cell, Mask, Puzzle, Shape, Status};

/// The distance from one copy of the nine squares to the next, in the large view.
const PITCH: f32 = 3.45;

/// The image in the Tenth Box of a cage or clue.
#[derive(Clone, Copy)]
struct MappedImage<'a> {
    item: CageOrClue,
    cells: &'a [Cell],
    /// A cell of the original.
    source: Cell,
    /// Whether a hint names it or the numbers break it.
    urgent: bool,
}

#[derive(Clone, Copy)]
enum CageOrClue {
    /// An index into `all_cages`.
    Cage(usize),
    /// An index into `all_clues`, and the clue's shape.
    Clue(usize, Shape),
}

impl MappedImage<'_> {
    /// Whether one would hide the other.
    fn covers(&self, other: &Self) -> bool {
        use CageOrClue::{Cage, Clue};
        let shared = self.cells.iter().filter(|cell| other.cells.contains(cell)).count();
        match (self.item, other.item) {
            (Cage(_), Cage(_)) | (Clue(_, Shape::Line { .. }), Clue(_, Shape::Line { .. })) => shared > 0,
            (Clue(_, ours), Clue(_, theirs)) => ours == theirs && shared == self.cells.len(),
            (Cage(_), Clue(..)) | (Clue(..), Cage(_)) => false,
        }
    }
}

fn images<'a>(puzzle: &'a Puzzle, scene: &Scene) -> Vec<MappedImage<'a>> {
    let mut images = Vec::new();
    for (index, cage) in puzzle.all_cages().iter().enumerate() {
        let Some(original) = cage.mapped_from else { continue };
        images.push(MappedImage {
            item: CageOrClue::Cage(index),
            cells: &cage.cells,
            source: puzzle.cages()[original].cells[0],
            urgent: scene.hint.cages.contains(&index) || puzzle.cage_status(cage, &scene.numbers) == Status::Red,
        });
    }
    let statuses = puzzle.clue_statuses(&scene.numbers);
    for (index, clue) in puzzle.all_clues().iter().enumerate() {
        let Some(original) = clue.mapped_from else { continue };
        images.push(MappedImage {
            item: CageOrClue::Clue(index, clue.kind.shape()),
            cells: &clue.cells,
            source: puzzle.clues()[original].cells[0],
            urgent: scene.hint.clues.contains(&index) || statuses[index] == Status::Red,
        });
    }
    images
}

/// The small panel, as the rules show it.
pub(crate) fn tenth_box_panel(puzzle: &Puzzle, scene: &Scene) -> Drawing {
    tenth_box_inset(puzzle, scene, 2)
}

/// Clues from nine boxes land on the same nine squares. Those that would hide each other go on further copies, and
/// any still left over are counted beside them. Hinted and broken clues come first, then those of the chosen box.
pub fn tenth_box_inset(puzzle: &Puzzle, scene: &Scene, most_copies: usize) -> Drawing {
    let layout = puzzle.layout();
    let mut images = images(puzzle, scene);
    let mut copies = spread_over_copies(&images);
    if copies.len() > most_copies {
        images.sort_by_key(|image| {
            let is_from_chosen_box =
                scene.chosen.is_some_and(|cell| layout.box_of(image.source) == layout.box_of(cell));
            let is_on_chosen_cell = scene.chosen.is_some_and(|cell| image.cells.contains(&cell));
            Reverse([image.urgent, is_from_chosen_box, is_on_chosen_cell])
        });
        copies = spread_over_copies(&images);
    }
    let left_over: usize = copies.iter().skip(most_copies).map(Vec::len).sum();
    // Notes would be too small to read.
    let hint = HintScene { shown: Vec::new(), struck: Vec::new(), letters: Vec::new(), ..scene.hint.clone() };
    let scene = &Scene { notes: vec![Mask::EMPTY; layout.len()], corners: Vec::new(), hint, ..scene.clone() };
    let pictures = copies.iter().take(most_copies).map(|images| draw_still(&plan_of_copy(puzzle, images), scene));
    let drawing = pictures.reduce(|left, right| left.beside(right, 0.1)).unwrap_or_default();
    if left_over == 0 {
        return drawing;
    }
    let bounds = Frame::new(0.0, 0.0, 0.8, 1.0);
    let over = vec![Figure::digits(format!("+{left_over}"), bounds.centre(), 0.4, true, Ink::Muted)];
    drawing.beside(Drawing { bounds, over, ..Drawing::default() }, 0.0)
}

/// The panel in place of the whole board, with as many copies as it takes to show every mapped clue.
pub struct EnlargedTenthBox<'a> {
    copies: Vec<BoardPlan<'a>>,
}

impl<'a> EnlargedTenthBox<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let copies = spread_over_copies(&images(puzzle, &Scene::new(puzzle)));
        Self {
            copies: copies
                .iter()
                .map(|images| BoardPlan { target_size: 0.25, finish: Finish::Full, ..plan_of_copy(puzzle, images) })
                .collect(),
        }
    }

    /// Each square of each copy, beginning with the first copy.
    pub fn squares(&self) -> Vec<(Frame, Cell)> {
        let mut squares = Vec::new();
        for (plan, corner) in self.placed() {
            squares.extend(plan.cells().map(|(cell, at)| (at.frame().moved(corner.x, corner.y), cell)));
        }
        squares
    }

    /// The drawing lists only the first copy's squares, so that a screen reader meets each once.
    pub fn fixed(&self) -> Drawing {
        let mut whole = board::draw(&self.copies[0]);
        for (plan, corner) in self.placed().skip(1) {
            let copy = board::draw(plan);
            whole.bounds = whole.bounds.joined(copy.bounds.moved(corner.x, corner.y));
            whole.under.extend(moved_to(corner, copy.under));
            whole.over.extend(moved_to(corner, copy.over));
        }
        whole
    }

    pub fn layers(&self, scene: &Scene) -> Layers {
        let mut whole = Layers::default();
        for (plan, corner) in self.placed() {
            let copy = play::draw(plan, scene);
            whole.fills.extend(moved_to(corner, copy.fills));
            whole.marks.extend(moved_to(corner, copy.marks));
        }
        whole
    }

    /// Each copy with its top-left corner. They stand in rows that make about a square.
    fn placed(&self) -> impl Iterator<Item = (&BoardPlan<'a>, Point)> {
        let columns = (self.copies.len() as f32).sqrt().ceil() as usize;
        let corner = move |index: usize| Point::new((index % columns) as f32 * PITCH, (index / columns) as f32 * PITCH);
        self.copies.iter().enumerate().map(move |(index, plan)| (plan, corner(index)))
    }
}

fn moved_to(corner: Point, figures: Vec<Figure>) -> impl Iterator<Item = Figure> {
    figures.into_iter().map(move |figure| figure.moved(corner.x, corner.y))
}

/// Puts each image on the first copy of the panel where it hides no other.
fn spread_over_copies<'a>(images: &[MappedImage<'a>]) -> Vec<Vec<MappedImage<'a>>> {
    let mut copies: Vec<Vec<MappedImage<'a>>> = vec![Vec::new()];
    for image in images {
        match copies.iter_mut().find(|copy| !copy.iter().any(|other| other.covers(image))) {
            Some(copy) => copy.push(*image),
            None => copies.push(vec![*image]),
        }
    }
    copies
}

/// A plan that shows only the nine centres, pushed together, with these images on them.
fn plan_of_copy<'a>(puzzle: &'a Puzzle, images: &[MappedImage<'_>]) -> BoardPlan<'a> {
    let whole = BoardPlan::of(puzzle);
    let in_panel = |at: Coords| whole.tinted.has(at).then_some(Coords::new(at.x / 3, at.y / 3));
    let shown_at: Vec<_> = whole.shown_at.iter().map(|at| at.and_then(in_panel)).collect();
    let mut cages = Vec::new();
    let mut clues = Vec::new();
    for image in images {
        match image.item {
            CageOrClue::Cage(index) => cages.push(index),
            CageOrClue::Clue(index, _) => clues.push(index),
        }
    }
    let tinted = shown_at.iter().copied().flatten().collect();
    BoardPlan {
        shown_at,
        tinted,
        cages,
        clues,
        grids: Vec::new(),
        span: 3.0,
        target_size: 0.33,
        finish: Finish::Small,
        ..whole
    }
}
