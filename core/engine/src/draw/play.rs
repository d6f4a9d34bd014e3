//! The part of a picture that play changes: colours, rings, badges, numbers and notes.

use super::contents::CellContents;
use super::figure::{Figure, Frame, Layers, Point};
use super::ink::Ink;
use super::outline::Outline;
use super::plan::{BoardPlan, WALL_RISE};
use super::scene::Scene;
use super::target::draw_cage_badge;
use super::{clue, fills};
use crate::puzzle::{Cell, Status};

pub(super) fn draw(plan: &BoardPlan<'_>, scene: &Scene) -> Layers {
    let status = |cage| if plan.is_on_screen { plan.puzzle.cage_status(cage, &scene.numbers) } else { Status::Plain };
    let statuses: Vec<Status> = plan.cages().map(status).collect();
    let figure_count = scene.notes.iter().map(|notes| notes.len().max(1)).sum::<usize>() + statuses.len();
    let mut layers = Layers { fills: fills::draw(plan, scene, &statuses), marks: Vec::with_capacity(figure_count) };
    draw_rings(plan, scene, &mut layers.fills);
    clue::draw_in_play(plan, scene, &mut layers);
    for (cage, status) in plan.cages().zip(statuses) {
        if status == Status::Red || (status == Status::Green && !scene.has_mark_in(cage)) {
            draw_cage_badge(plan, cage, status, &mut layers.marks);
        }
    }
    let contents = CellContents::new(plan, scene);
    for (cell, at) in plan.cells() {
        contents.draw(cell, at.frame(), &mut layers);
    }
    draw_letters(plan, scene, &mut layers.marks);
    layers
}

/// A hint's letter sits on its square's top-right corner, clear of the target and the notes, but never beyond the rim.
fn draw_letters(plan: &BoardPlan<'_>, scene: &Scene, out: &mut Vec<Figure>) {
    const RADIUS: f32 = 0.17;
    let board = plan.extent();
    for (cell, letter) in &scene.hint.letters {
        let Some(at) = plan.shown_at[*cell] else { continue };
        let wanted = at.corner().moved(0.88, 0.1);
        let centre = Point::new(wanted.x.min(board.x + board.width - RADIUS), wanted.y.max(board.y + RADIUS));
        out.push(Figure::disc(centre, RADIUS, Ink::Letter));
        out.push(Figure::digits(letter.clone(), centre, 0.27 / (letter.len() as f32).sqrt(), true, Ink::OnLetter));
    }
}

fn draw_rings(plan: &BoardPlan<'_>, scene: &Scene, out: &mut Vec<Figure>) {
    let mut rings = Rings::new(plan, out);
    let reasons: Vec<Cell> = scene.hint.premises.iter().copied().chain(scene.hint.named_cells(plan.puzzle)).collect();
    rings.around_all(&reasons, 0.022, 0.0, Ink::Accent);
    rings.around_all(&scene.left_over, 0.03, 0.09, Ink::Accent);
    rings.around_all(&scene.picked, 0.022, 0.0, Ink::OnChosen);
    let selected = scene.selected.as_deref().unwrap_or_default();
    rings.around_all(selected, 0.05, 0.0, Ink::OnChosen);
    for &cell in &scene.doubted {
        rings.around_all(&[cell], 0.045, 0.1, Ink::Bad);
    }
    // The chosen square needs no ring of its own inside a selection.
    if let Some(chosen) = scene.chosen.filter(|cell| !selected.contains(cell)) {
        rings.around_each(&[chosen], 0.032, Ink::OnChosen);
    }
    rings.around_each(&scene.hint.targets, 0.05, Ink::Letter);
    rings.around_each(&scene.ringed, 0.06, Ink::Bad);
}

/// Rings run between the walls and the targets, so that a cage keeps its shape and a ring is not taken for a wall.
struct Rings<'a> {
    plan: &'a BoardPlan<'a>,
    /// How far inside its squares a ring runs.
    inset: f32,
    /// How much of the top of a square is hidden by the side of a wall.
    rise: f32,
    out: &'a mut Vec<Figure>,
}

impl<'a> Rings<'a> {
    fn new(plan: &'a BoardPlan<'a>, out: &'a mut Vec<Figure>) -> Self {
        let (inset, rise) = if plan.has_walls() { (plan.wall_width() / 2.0 + 0.028, WALL_RISE) } else { (0.045, 0.0) };
        Self { plan, inset, rise, out }
    }

    /// One line around all the cells that touch.
    fn around_all(&mut self, cells: &[Cell], width: f32, dash: f32, ink: Ink) {
        for line in Outline::around(&self.plan.coords_of(cells).collect(), self.inset) {
            self.out.push(line.rounded(0.06).stroked(width, dash, ink).moved(0.0, self.rise / 2.0));
        }
    }

    fn around_each(&mut self, cells: &[Cell], stroke: f32, ink: Ink) {
        for inner in self.plan.coords_of(cells).map(|at| at.frame().grown(-self.inset)) {
            let frame = Frame { y: inner.y + self.rise, height: inner.height - self.rise, ..inner };
            self.out.push(Figure::Tile { frame, radius: 0.07, stroke, ink });
        }
    }
}
