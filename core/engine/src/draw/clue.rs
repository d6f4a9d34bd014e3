//! Draws each clue as its kind's [`Appearance`] says.

use rustc_hash::FxHashSet;

use super::figure::{Figure, Layers};
use super::plan::BoardPlan;
use super::scene::Scene;
use super::{lines, marks};
use crate::puzzle::{Appearance, Cell, Clue, Status, Trim};
use crate::sorting::sort_by;

/// A clue that lies under the numbers, such as a line.
struct UnderNumbers<'a> {
    clue: &'a Clue,
    status: Status,
    width: f32,
}

/// A part of a clue that looks the same in every clue of its kind.
#[derive(PartialEq, Eq, Hash)]
enum CluePart {
    /// A backdrop, a bulb or an arrow's circle.
    Start(Cell),
    /// The stretch between two cells, the earlier first.
    Step(Cell, Cell),
    /// An arrow's head, by the cell before it and its own.
    Head(Cell, Cell),
}

/// Draws the marks, which play never changes except by drawing over them.
pub(super) fn draw_fixed(plan: &BoardPlan<'_>, out: &mut Vec<Figure>) {
    for clue in plan.clues() {
        marks::draw(plan, clue, Status::Plain, out);
    }
}

/// Draws the clues that lie under the numbers, and everything that the numbers break.
pub(super) fn draw_in_play(plan: &BoardPlan<'_>, scene: &Scene, layers: &mut Layers) {
    let statuses = plan.puzzle.clue_statuses(&scene.numbers);
    let mut under = Vec::new();
    for (clue, status) in plan.clues().zip(plan.clues.iter().map(|&index| statuses[index])) {
        match width_under_numbers(clue.kind.appearance()) {
            Some(width) => under.push(UnderNumbers { clue, status, width }),
            None if status == Status::Red => marks::draw(plan, clue, status, &mut layers.marks),
            None => {}
        }
    }
    lines::draw_diagonals(plan, scene, &mut layers.fills);
    draw_under_numbers(plan, scene, under, layers);
    for edge in plan.puzzle.broken_edges(&scene.numbers) {
        marks::draw_broken_edge(plan, edge, &mut layers.marks);
    }
    for pair in plan.puzzle.broken_moves(&scene.numbers) {
        marks::draw_broken_move(plan, pair, &mut layers.marks);
    }
}

/// Draws the widest first, so that none hides another.
///
/// A clue that lies wholly on others of its kind would not show, and is skipped. So the number of figures is bounded by
/// the board's size, however many clues an imported puzzle has.
fn draw_under_numbers(plan: &BoardPlan<'_>, scene: &Scene, mut clues: Vec<UnderNumbers<'_>>, layers: &mut Layers) {
    sort_by(&mut clues, |a, b| b.width.total_cmp(&a.width));
    let mut drawn = FxHashSet::default();
    for UnderNumbers { clue, status, .. } in clues {
        let count_before = drawn.len();
        drawn.extend(parts(clue).map(|part| (clue.kind, status, part)));
        if drawn.len() > count_before {
            lines::draw(plan, scene, clue, status, layers);
        }
    }
}

/// None for a mark, which sits on the walls.
fn width_under_numbers(appearance: Appearance) -> Option<f32> {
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

fn parts(Clue { kind, cells, .. }: &Clue) -> impl Iterator<Item = CluePart> {
    let start = match kind.appearance() {
        Appearance::Line { trim: Trim::None | Trim::Diamonds, .. } => None,
        _ => Some(CluePart::Start(cells[0])),
    };
    let head = match (kind.appearance(), &cells[..]) {
        (Appearance::Arrow, &[.., before, last]) => Some(CluePart::Head(before, last)),
        _ => None,
    };
    let steps = cells.windows(2).map(|pair| CluePart::Step(pair[0].min(pair[1]), pair[0].max(pair[1])));
    steps.chain(start).chain(head)
}
