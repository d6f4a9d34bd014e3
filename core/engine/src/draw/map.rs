//! A small picture of a board's grids.

use super::figure::{Drawing, Figure, Frame};
use super::ink::Ink;

/// Draws the grids, and marks the part that is `in_view`, if there is one.
pub fn map(grids: &[Frame], in_view: Option<Frame>) -> Drawing {
    let whole = grids.iter().copied().reduce(Frame::joined).unwrap_or_default();
    let line = whole.width / 50.0;
    let outline = |frame: Frame, stroke: f32, ink: Ink| Figure::Tile { frame, radius: line, stroke, ink };
    let mut over: Vec<Figure> = grids.iter().map(|&grid| Figure::filled(grid, line, Ink::Square)).collect();
    if let Some(part) = in_view {
        over.push(Figure::filled(part, line, Ink::Chosen));
    }
    over.extend(grids.iter().map(|&grid| outline(grid, line, Ink::Wall)));
    if let Some(part) = in_view {
        over.push(outline(part, 2.0 * line, Ink::Accent));
    }
    Drawing { bounds: whole.grown(2.0 * line), over, ..Drawing::default() }
}
