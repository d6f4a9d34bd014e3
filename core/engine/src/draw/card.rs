//! The picture that is shared: an empty tray under a heading.

use unicode_width::UnicodeWidthStr;

use super::figure::{Drawing, Figure, Frame, Point};
use super::ink::Ink;
use super::scene::Scene;
use super::whole::still;
use crate::puzzle::Puzzle;

/// Lengths are in hundredths of the tray's width.
const MARGIN: f32 = 5.0;
const TRAY: f32 = 100.0;
/// No font's metrics are at hand, so this is a generous width for a letter, in ems.
const LETTER_WIDTH: f32 = 0.58;

/// The lines of a shared picture. One that is empty takes no room.
pub struct CardText {
    pub heading: String,
    pub detail: String,
    /// It stands under the tray.
    pub footer: String,
}

/// Only the givens are in it, so it spoils nothing.
pub fn card(puzzle: &Puzzle, text: &CardText) -> Drawing {
    let mut figures = Vec::new();
    let mut bottom = MARGIN;
    add_line(&text.heading, 6.5, Ink::Body, &mut bottom, &mut figures);
    add_line(&text.detail, 4.0, Ink::Muted, &mut bottom, &mut figures);

    let tray = still(puzzle, &Scene::new(puzzle));
    let Frame { x, y, width, height } = tray.bounds;
    let scale = TRAY / width;
    let top = bottom + MARGIN / 2.0;
    figures.extend(tray.figures().map(|figure| figure.clone().moved(-x, -y).scaled(scale).moved(MARGIN, top)));
    bottom = top + height * scale + MARGIN / 3.0;
    add_line(&text.footer, 3.2, Ink::Muted, &mut bottom, &mut figures);

    let bounds = Frame::new(0.0, 0.0, TRAY + 2.0 * MARGIN, bottom + MARGIN / 2.0);
    figures.insert(0, Figure::filled(bounds.grown(1.0), 0.0, Ink::Page));
    Drawing { bounds, under: figures, ..Drawing::default() }
}

/// Sets a centred line under `bottom`, in smaller type if it is long, and moves `bottom` down.
fn add_line(text: &str, largest: f32, ink: Ink, bottom: &mut f32, out: &mut Vec<Figure>) {
    if text.is_empty() {
        return;
    }
    let size = largest.min(TRAY / (LETTER_WIDTH * text.width() as f32));
    let at = Point::new(MARGIN + TRAY / 2.0, *bottom + size);
    out.push(Figure::Glyphs { text: text.to_owned(), at, size, bold: ink == Ink::Body, centred: true, ink });
    *bottom += 1.4 * size;
}
