//! A small picture of a tray's grids.

use super::{Drawing, Figure, Frame, Ink};

/// With `in_view`, that part is marked.
pub fn map(grids: &[Frame], in_view: Option<Frame>) -> Drawing {
    let whole = grids.iter().copied().reduce(Frame::joined).unwrap_or_default();
    let line = whole.width / 50.0;
    let outline = |frame: Frame, stroke: f32, ink: Ink| Figure::Tile { frame, radius: line, stroke, ink };
    let mut over: Vec<Figure> = grids.iter().map(|&grid| Figure::filled(grid, line, Ink::Square)).collect();
    over.extend(in_view.map(|part| Figure::filled(part, line, Ink::Chosen)));
    over.extend(grids.iter().map(|&grid| outline(grid, line, Ink::Wall)));
    over.extend(in_view.map(|part| outline(part, 2.0 * line, Ink::Accent)));
    Drawing { bounds: whole.grown(2.0 * line), over, ..Drawing::default() }
}
