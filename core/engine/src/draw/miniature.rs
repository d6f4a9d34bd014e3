//! A tiny board, drawn boldly enough to be known at the size of an icon.

use super::figure::{Drawing, Figure};
use super::ink::Ink;
use super::plan::{BoardPlan, CageStyle};
use super::scene::Scene;
use super::square_set::{Coords, SquareSet};
use super::whole::draw_still;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug)]
pub struct MiniatureStyle {
    pub cages: CageStyle,
    /// The colour that fills the first cage.
    pub first_cage: Ink,
    /// Whether the middle square is tinted, to stand for the Tenth Box.
    pub tints_centre: bool,
}

pub fn miniature(puzzle: &Puzzle, style: MiniatureStyle) -> Drawing {
    let mut plan = BoardPlan { style: style.cages, target_size: 0.52, ..BoardPlan::of(puzzle) };
    if style.tints_centre {
        plan.tinted.insert(Coords::new(1, 1));
    }
    let mut drawing = draw_still(&plan, &Scene::new(puzzle));
    if let Some(cage) = puzzle.cages().first() {
        let squares: SquareSet = plan.coords_of(&cage.cells).collect();
        drawing.under.extend(squares.fill(style.first_cage));
    }
    // Hairlines would fade away at this size.
    let boldness = 0.55 * drawing.bounds.width;
    for figure in &mut drawing.over {
        if let Figure::Line { width, dash, ink: Ink::CageLine, .. } = figure {
            *width *= boldness;
            *dash *= boldness;
        } else if let Figure::Tile { stroke, .. } = figure {
            *stroke *= boldness;
        }
    }
    drawing
}
