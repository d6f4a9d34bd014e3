//! The small sign that goes with green or red, so that colour is never the only cue.

use super::figure::{Figure, Point};
use super::ink::Ink;
use crate::puzzle::Status;

/// The size of the badge on a broken clue or rule.
const BROKEN_SIZE: f32 = 0.2;

/// Draws a tick for green, and an exclamation mark for red. A cross would read as a times sign.
pub fn draw_badge(centre: Point, size: f32, status: Status, out: &mut Vec<Figure>) {
    let at = |across: f32, down: f32| centre.moved(across * size, down * size);
    match status {
        Status::Plain => {}
        Status::Green => {
            out.push(Figure::line([at(-0.45, 0.0), at(-0.15, 0.32), at(0.45, -0.38)], 0.22 * size, Ink::Good));
        }
        Status::Red => out.extend([
            Figure::disc(centre, 0.62 * size, Ink::Bad),
            Figure::line([at(0.0, -0.33), at(0.0, 0.04)], 0.19 * size, Ink::Square),
            Figure::disc(at(0.0, 0.33), 0.11 * size, Ink::Square),
        ]),
    }
}

pub(super) fn draw_broken_badge(centre: Point, out: &mut Vec<Figure>) {
    draw_badge(centre, BROKEN_SIZE, Status::Red, out);
}
