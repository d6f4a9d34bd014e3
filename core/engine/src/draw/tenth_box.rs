//! The Tenth Box's nine squares side by side, with the clues that are mapped to them.

use std::cmp::Reverse;

use super::plan::Plan;
use super::{Drawing, Figure, Frame, HintScene, Ink, Layers, Scene, board, state};
use crate::puzzle::{Cell, ClueKind, Mask, Puzzle, Shape, Status};

/// From one copy of the nine squares to the next, in the large view.
const PITCH: f32 = 3.35;

/// A cage or clue that also holds in the Tenth Box.
#[derive(Clone, Copy)]
struct Image<'a> {
    /// Into `all_clues` if there is a `kind`, and else into `all_cages`.
    index: usize,
    kind: Option<ClueKind>,
    cells: &'a [Cell],
    /// A square of the original.
    source: Cell,
    /// Whether a hint names it or the numbers break it.
    urgent: bool,
}

impl Image<'_> {
    /// Whether one would hide the other.
    fn covers(&self, other: &Self) -> bool {
        let shared = self.cells.iter().filter(|cell| other.cells.contains(cell)).count();
        match (self.kind, other.kind) {
            (None, None) => shared > 0,
            (None, _) | (_, None) => false,
            (Some(ours), Some(theirs)) => match (ours.shape(), theirs.shape()) {
                (Shape::Line { .. }, Shape::Line { .. }) => shared > 0,
                (ours, theirs) => ours == theirs && shared == self.cells.len(),
            },
        }
    }
}

fn images<'a>(puzzle: &'a Puzzle, scene: &Scene) -> Vec<Image<'a>> {
    let cages = puzzle.all_cages().iter().enumerate().filter_map(|(index, cage)| {
        let source = puzzle.cages()[cage.mapped_from?].cells[0];
        let urgent = scene.hint.cages.contains(&index) || puzzle.cage_status(cage, &scene.numbers) == Status::Red;
        Some(Image { index, kind: None, cells: &cage.cells, source, urgent })
    });
    let statuses = puzzle.clue_statuses(&scene.numbers);
    let clues = puzzle.all_clues().iter().enumerate().filter_map(|(index, clue)| {
        let source = puzzle.clues()[clue.mapped_from?].cells[0];
        let urgent = scene.hint.clues.contains(&index) || statuses[index] == Status::Red;
        Some(Image { index, kind: Some(clue.kind), cells: &clue.cells, source, urgent })
    });
    cages.chain(clues).collect()
}

/// The small panel, as the rules show it.
pub fn tenth_box_panel(puzzle: &Puzzle, scene: &Scene) -> Drawing {
    tenth_box_inset(puzzle, scene, 2)
}

/// Clues from nine boxes land on the same nine squares. Those that would hide each other go on further copies, and
/// any still left over are counted beside them. Hinted and broken clues come first, then those of the chosen box.
pub fn tenth_box_inset(puzzle: &Puzzle, scene: &Scene, most_copies: usize) -> Drawing {
    let layout = puzzle.layout();
    let box_of = |cell: Cell| layout.box_of(cell);
    let mut images = images(puzzle, scene);
    let mut copies = deal(&images);
    if copies.len() > most_copies {
        images.sort_by_key(|image| {
            let nearness = scene.chosen.map(|cell| (box_of(image.source) == box_of(cell), image.cells.contains(&cell)));
            Reverse((image.urgent, nearness))
        });
        copies = deal(&images);
    }
    let left_over: usize = copies.iter().skip(most_copies).map(Vec::len).sum();
    // Notes would be too small to read.
    let hint = HintScene { shown: Vec::new(), struck: Vec::new(), letters: Vec::new(), ..scene.hint.clone() };
    let scene = &Scene { notes: vec![Mask::EMPTY; layout.len()], hint, ..scene.clone() };
    let pictures = copies.iter().take(most_copies).map(|images| panel(puzzle, images).still(scene));
    let drawing = pictures.reduce(|left, right| left.beside(right, 0.1)).unwrap_or_default();
    if left_over == 0 {
        return drawing;
    }
    let (text, bounds) = (format!("+{left_over}"), Frame::new(0.0, 0.0, 0.8, 1.0));
    let over = vec![Figure::digits(text, bounds.centre(), 0.4, true, Ink::Muted)];
    drawing.beside(Drawing { bounds, over, ..Drawing::default() }, 0.0)
}

/// The panel in place of the whole tray, with as many copies as it takes to show every mapped clue.
pub struct EnlargedTenthBox<'a> {
    copies: Vec<Plan<'a>>,
}

impl<'a> EnlargedTenthBox<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let copies = deal(&images(puzzle, &Scene::new(puzzle)));
        Self { copies: copies.iter().map(|images| Plan { target_size: 0.25, ..panel(puzzle, images) }).collect() }
    }

    /// Each square of each copy, the first copy's first.
    pub fn squares(&self) -> Vec<(Frame, Cell)> {
        let squares = self.placed().flat_map(|(plan, [across, down])| {
            plan.cells().map(move |(cell, (x, y))| (Frame::new(x as f32 + across, y as f32 + down, 1.0, 1.0), cell))
        });
        squares.collect()
    }

    /// Only the first copy's squares are listed, so that a screen reader meets each once.
    pub fn fixed(&self) -> Drawing {
        let mut whole = board::draw(&self.copies[0]);
        for (plan, [across, down]) in self.placed().skip(1) {
            let copy = board::draw(plan);
            whole.bounds = whole.bounds.joined(copy.bounds.moved(across, down));
            whole.under.extend(copy.under.into_iter().map(|figure| figure.moved(across, down)));
            whole.over.extend(copy.over.into_iter().map(|figure| figure.moved(across, down)));
        }
        whole
    }

    pub fn layers(&self, scene: &Scene) -> Layers {
        let mut whole = Layers::default();
        for (plan, [across, down]) in self.placed() {
            let Layers { fills, marks } = state::draw(plan, scene);
            whole.fills.extend(fills.into_iter().map(|figure| figure.moved(across, down)));
            whole.marks.extend(marks.into_iter().map(|figure| figure.moved(across, down)));
        }
        whole
    }

    fn placed(&self) -> impl Iterator<Item = (&Plan<'a>, [f32; 2])> {
        let columns = (self.copies.len() as f32).sqrt().ceil() as usize;
        let corner = move |index: usize| [index % columns, index / columns].map(|at| at as f32 * PITCH);
        self.copies.iter().enumerate().map(move |(index, plan)| (plan, corner(index)))
    }
}

/// Puts each image on the first copy of the panel where it hides no other.
fn deal<'a>(images: &[Image<'a>]) -> Vec<Vec<Image<'a>>> {
    let mut copies: Vec<Vec<Image<'a>>> = vec![Vec::new()];
    for image in images {
        match copies.iter_mut().find(|copy| !copy.iter().any(|other| other.covers(image))) {
            Some(copy) => copy.push(*image),
            None => copies.push(vec![*image]),
        }
    }
    copies
}

fn panel<'a>(puzzle: &'a Puzzle, images: &[Image<'_>]) -> Plan<'a> {
    let tray = Plan::of(puzzle);
    let in_panel = |&(x, y): &(i32, i32)| tray.tinted.has((x, y)).then_some((x / 3, y / 3));
    let spots: Vec<_> = tray.spots.iter().map(|spot| in_panel(spot.as_ref()?)).collect();
    let indices =
        |clues: bool| images.iter().filter(|image| image.kind.is_some() == clues).map(|image| image.index).collect();
    let tinted = spots.iter().copied().flatten().collect();
    Plan { spots, tinted, cages: indices(false), clues: indices(true), grids: Vec::new(), target_size: 0.33, ..tray }
}
