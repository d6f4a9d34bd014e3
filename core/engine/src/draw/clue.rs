//! Draws each clue as its kind's [`Appearance`] says.

use rustc_hash::FxHashSet;

use super::plan::Plan;
use super::{Figure, Layers, Scene, lines, marks};
use crate::puzzle::{Appearance, Cell, Clue, Status};

/// How wide a clue is where it lies under the numbers. None for a mark, which sits on the walls.
fn width_under(appearance: Appearance) -> Option<f32> {
    match appearance {
        Appearance::Backdrop { .. } => Some(1.0),
        Appearance::Line { width, .. } => Some(width),
        Appearance::Arrow => Some(lines::ARROW_WIDTH),
        Appearance::Bar
        | Appearance::Dot { .. }
        | Appearance::Sign { .. }
        | Appearance::Circle
        | Appearance::Outside => None,
    }
}

/// A part of a clue that looks the same in every clue of its kind.
#[derive(PartialEq, Eq, Hash)]
enum Piece {
    /// A backdrop, a bulb or an arrow's circle.
    Start(Cell),
    /// Between two squares, the lower first.
    Step(Cell, Cell),
    /// An arrow's head, by the square before it and its own.
    Head(Cell, Cell),
}

fn pieces(clue: &Clue) -> impl Iterator<Item = Piece> {
    let (cells, appearance) = (&clue.cells, clue.kind.appearance());
    let start = (!matches!(appearance, Appearance::Line { bulb: false, .. })).then(|| Piece::Start(cells[0]));
    let head =
        cells.last_chunk().filter(|_| appearance == Appearance::Arrow).map(|&[before, last]| Piece::Head(before, last));
    cells.windows(2).map(|pair| Piece::Step(pair[0].min(pair[1]), pair[0].max(pair[1]))).chain(start).chain(head)
}

/// The clues that play never changes, except to draw over them.
pub(super) fn draw_fixed(plan: &Plan<'_>, out: &mut Vec<Figure>) {
    plan.clues().for_each(|clue| marks::draw(plan, clue, false, out));
}

/// The clues under the numbers, widest first so that none hides another, and everything that the numbers break.
pub(super) fn draw_in_play(plan: &Plan<'_>, scene: &Scene, layers: &mut Layers) {
    let (puzzle, statuses) = (plan.puzzle, plan.puzzle.clue_statuses(&scene.numbers));
    let mut under: Vec<(f32, &Clue, bool)> = Vec::new();
    for (clue, broken) in plan.clues().zip(plan.clues.iter().map(|&index| statuses[index] == Status::Red)) {
        match width_under(clue.kind.appearance()) {
            Some(width) => under.push((width, clue, broken)),
            None if broken => marks::draw(plan, clue, true, &mut layers.marks),
            None => {}
        }
    }
    under.sort_by(|a, b| b.0.total_cmp(&a.0));
    lines::draw_diagonals(plan, scene, &mut layers.fills);
    // A clue that lies wholly on others of its kind would not show, so the figures are bounded by the tray's size.
    let mut drawn = FxHashSet::default();
    for (_, clue, broken) in under {
        let before = drawn.len();
        drawn.extend(pieces(clue).map(|piece| (clue.kind.declaration().code, broken, piece)));
        if drawn.len() > before {
            lines::draw(plan, scene, clue, broken, layers);
        }
    }
    for edge in puzzle.broken_edges(&scene.numbers) {
        marks::draw_broken_edge(plan, edge, &mut layers.marks);
    }
    for pair in puzzle.broken_moves(&scene.numbers) {
        marks::draw_broken_move(plan, pair, &mut layers.marks);
    }
}
