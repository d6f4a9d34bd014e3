//! The part of a picture that play changes: colours, rings, badges, kept cages, numbers and notes.

use super::contents::CellContents;
use super::figure::{Figure, Layers};
use super::ink::Ink;
use super::lettering::Lettering;
use super::obstacles::Obstacles;
use super::outline::Outline;
use super::plan::BoardPlan;
use super::scene::Scene;
use super::square_set::SquareSet;
use super::target::draw_cage_badge;
use super::{clue, fills, hint, kept, signs};
use crate::puzzle::{Cell, Status};

pub(super) fn draw(plan: &BoardPlan<'_>, scene: &Scene) -> Layers {
    let status = |cage| if plan.is_on_screen() { plan.puzzle.cage_status(cage, &scene.numbers) } else { Status::Plain };
    let statuses: Vec<Status> = plan.cages().map(status).collect();
    let figure_count = scene.notes.iter().map(|notes| notes.len().max(1)).sum::<usize>() + statuses.len();
    let mut layers = Layers { fills: fills::draw(plan, scene, &statuses), marks: Vec::with_capacity(figure_count) };
    draw_group_rings(plan, scene, &mut layers.fills);
    let mut obstacles = scene.has_own_marks().then(|| Obstacles::of(plan));
    let kept = kept::pieces(plan, scene);
    if let Some(obstacles) = &obstacles {
        for piece in &kept {
            piece.draw_line(plan, obstacles, &mut layers.marks);
        }
    }
    draw_single_rings(plan, scene, &mut layers);
    draw_cage_rings(plan, scene, &mut layers);
    let first_sign = layers.marks.len();
    clue::draw_in_play(plan, scene, &mut layers);
    signs::draw(plan, scene, &mut layers.marks);
    for (cage, &status) in plan.cages().zip(&statuses) {
        if status == Status::Red || (status == Status::Green && !scene.has_mark_in(cage)) {
            draw_cage_badge(plan, cage, status, &mut layers.marks);
        }
    }
    let lettering = Lettering::of(plan);
    let mut hint_signs = Vec::new();
    hint::draw_signs(plan, scene, &lettering, &mut hint_signs);
    if let Some(obstacles) = &mut obstacles {
        obstacles.add_signs(&layers.marks[first_sign..]);
        obstacles.add_signs(&hint_signs);
    }

    let lit: Option<SquareSet> =
        scene.hint.dims().then(|| plan.coords_of(&scene.hint.lit_cells(plan.puzzle)).collect());
    if let Some(lit) = &lit {
        hint::draw_veil(plan, lit, &mut layers.marks);
    }
    hint::draw_outlines(plan, scene, &mut layers.marks);
    if let Some(obstacles) = &mut obstacles {
        for piece in &kept {
            piece.draw_badge(plan, lit.as_ref(), obstacles, &mut layers.marks);
        }
    }
    let contents = CellContents::new(plan, scene, &lettering, &statuses, obstacles.as_ref());
    for (cell, at) in plan.cells() {
        let first = layers.marks.len();
        contents.draw(cell, at, &mut layers);
        if lit.is_some_and(|lit| !lit.has(at)) {
            hint::dim(&mut layers.marks[first..]);
        }
    }
    layers.marks.append(&mut hint_signs);
    layers
}

/// Draws the rings around several squares. They lie among the fills, so that a drag leaves the notes as they are.
fn draw_group_rings(plan: &BoardPlan<'_>, scene: &Scene, out: &mut Vec<Figure>) {
    // They run between the walls and the targets, so that a cage keeps its shape.
    let (inset, down) = if plan.has_walls() { (plan.wall_width() / 2.0 + 0.03, 0.01) } else { (0.036, 0.0) };
    let left_over = if scene.hint.points_at_cells() { &[][..] } else { &scene.left_over };
    let selected = scene.selected.as_deref().unwrap_or_default();
    for (cells, width) in [(left_over, 0.022), (&scene.picked, 0.022), (selected, 0.05)] {
        for line in Outline::around(&plan.coords_of(cells).collect(), inset) {
            out.push(line.rounded(0.09).stroked(width, 0.0, Ink::OnChosen).moved(0.0, down));
        }
    }
}

/// A ring's inset, and its layer. Among walls it lies on top, where no shadow dulls it.
fn ring_place<'a>(plan: &BoardPlan<'_>, layers: &'a mut Layers) -> (f32, &'a mut Vec<Figure>) {
    if plan.has_walls() { (plan.wall_width() / 2.0 + 0.008, &mut layers.marks) } else { (0.036, &mut layers.fills) }
}

fn draw_cage_rings(plan: &BoardPlan<'_>, scene: &Scene, layers: &mut Layers) {
    let (inset, out) = ring_place(plan, layers);
    for &cage in &scene.conflicting {
        for line in Outline::around(&plan.coords_of(&plan.puzzle.cages()[cage].cells).collect(), inset) {
            out.push(line.rounded(0.095).stroked(0.05, 0.0, Ink::Bad));
        }
    }
}

fn draw_single_rings(plan: &BoardPlan<'_>, scene: &Scene, layers: &mut Layers) {
    let (inset, out) = ring_place(plan, layers);
    // The chosen square needs no ring of its own inside a selection, or under a hint's.
    let has_other_ring = |cell: &Cell| scene.selected.iter().flatten().chain(&scene.hint.targets).any(|it| it == cell);
    let chosen = scene.chosen.filter(|cell| !has_other_ring(cell));
    for (cells, stroke, ink) in
        [(chosen.as_slice(), 0.048, Ink::OnChosen), (&scene.doubted, 0.03, Ink::Bad), (&scene.ringed, 0.06, Ink::Bad)]
    {
        for at in plan.coords_of(cells) {
            out.push(Figure::Tile { frame: at.frame().grown(-inset), radius: 0.095, stroke, ink });
        }
    }
}
