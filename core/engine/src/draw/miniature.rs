//! A tiny tray, drawn boldly enough to be known at the size of an icon.

use super::plan::{CageStyle, Plan};
use super::{Drawing, Figure, Ink, Scene, board};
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
    let mut plan = Plan { style: style.cages, target_size: 0.52, ..Plan::of(puzzle) };
    if style.tints_centre {
        plan.tinted.insert((1, 1));
    }
    let mut drawing = plan.still(&Scene::new(puzzle));
    if let Some(cage) = puzzle.cages().first() {
        drawing.under.extend(board::fill(&plan.spots_of(&cage.cells).collect(), style.first_cage));
    }
    // Hairlines would fade away.
    let boldness = 0.55 * drawing.bounds.width;
    for figure in &mut drawing.over {
        if let Figure::Line { width, dash, ink: Ink::CageLine, .. } = figure {
            (*width, *dash) = (*width * boldness, *dash * boldness);
        } else if let Figure::Tile { stroke, .. } = figure {
            *stroke *= boldness;
        }
    }
    drawing
}
