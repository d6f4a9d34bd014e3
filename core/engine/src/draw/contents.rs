//! What is written in a square: its number, or its notes.

use super::figure::{DIGIT_HEIGHT, ems};
use super::lettering::{Lettering, NoteGrid};
use super::plan::Plan;
use super::{Figure, Frame, Ink, Layers, Point, Scene};
use crate::puzzle::{Cell, Digit, Mask};

pub(super) struct Contents<'a> {
    scene: &'a Scene,
    givens: &'a [Option<Digit>],
    lettering: Lettering,
    fixed: NoteGrid,
}

impl<'a> Contents<'a> {
    pub fn new(plan: &Plan<'a>, scene: &'a Scene) -> Self {
        let lettering = Lettering::of(plan);
        Self { scene, givens: plan.puzzle.givens(), fixed: lettering.fixed(plan.target_size), lettering }
    }

    pub fn draw(&self, cell: Cell, square: Frame, layers: &mut Layers) {
        let Lettering { number, number_size, .. } = self.lettering;
        let centre = number.moved(square.x, square.y);
        // A chain is read after its step is made, so its first square may be filled already.
        if let Some(&(_, digit)) = self.scene.hint.supposed.iter().rfind(|&&(supposed, _)| supposed == cell) {
            let text = format!("{}?", self.lettering.numeral(digit));
            let size = number_size.min(0.62 / ems(&text));
            layers.marks.push(Figure::digits(text, centre, size, true, Ink::Supposed));
        } else if let Some(digit) = self.scene.numbers[cell] {
            self.draw_number(cell, digit, centre, layers);
        } else {
            self.draw_notes(cell, square, layers);
        }
    }

    fn draw_number(&self, cell: Cell, digit: Digit, centre: Point, layers: &mut Layers) {
        let (text, size) = (self.lettering.numeral(digit).to_owned(), self.lettering.number_size);
        let (is_given, is_wrong) = (self.givens[cell].is_some(), self.scene.marked.contains(&cell));
        let room = Frame::around(centre, (size * ems(&text)).max(size), size);
        if self.scene.equal == Some(digit) {
            layers.fills.push(Figure::filled(room, size / 2.0, Ink::Equal));
        }
        let is_trial = self.scene.trial.contains(&cell);
        let ink = match () {
            () if is_wrong => Ink::Bad,
            () if is_given => Ink::Body,
            () if is_trial => Ink::Supposed,
            () => Ink::Entered,
        };
        // Colour alone would not tell a trial number from the others.
        let underline = [-0.4, 0.4].map(|side| centre.moved(side * room.width, size * DIGIT_HEIGHT / 2.0 + 0.055));
        layers.marks.extend(is_trial.then(|| Figure::line(underline, 0.035, ink)));
        layers.marks.push(Figure::digits(text, centre, size, is_given, ink));
        layers.marks.extend(is_wrong.then(|| strike(room, size)));
    }

    fn draw_notes(&self, cell: Cell, square: Frame, layers: &mut Layers) {
        let of_cell = |list: &[(Cell, Mask)]| {
            list.iter().filter(|&&(listed, _)| listed == cell).map(|&(_, mask)| mask).reduce(|a, b| a | b)
        };
        let (shown, struck) = (of_cell(&self.scene.hint.shown), of_cell(&self.scene.hint.struck).unwrap_or_default());
        let notes = shown.unwrap_or(self.scene.notes[cell]) | struck;
        if notes.is_empty() {
            return;
        }
        let packed = self.scene.packs_notes.then(|| self.lettering.packed(notes));
        let plain_ink = if self.scene.doubted.contains(&cell) { Ink::Bad } else { Ink::Note };
        let is_plain = shown.is_none() && struck.is_empty() && self.scene.equal.is_none_or(|digit| !notes.has(digit));
        if let Some(grid) = packed.as_ref().filter(|_| is_plain && self.lettering.has_single_figures()) {
            return self.draw_rows(notes, grid, square, plain_ink, layers);
        }
        let grid = packed.as_ref().unwrap_or(&self.fixed);
        let size = grid.size;
        for (index, digit) in notes.digits().enumerate() {
            let room = grid.place(square, if packed.is_some() { index } else { digit.into() });
            let is_equal = self.scene.equal == Some(digit);
            if is_equal {
                layers.fills.push(Figure::filled(
                    Frame::around(room.centre(), room.width, size),
                    size / 3.0,
                    Ink::Equal,
                ));
            }
            let ink = match (struck.has(digit), shown) {
                (true, _) => Ink::Bad,
                (_, Some(_)) => Ink::Entered,
                _ => plain_ink,
            };
            let bold = is_equal || ink != plain_ink || struck.has(digit);
            layers.marks.push(Figure::digits(self.lettering.numeral(digit).to_owned(), room.centre(), size, bold, ink));
            layers.marks.extend(struck.has(digit).then(|| strike(room, size)));
        }
    }

    /// A row is one text, as a Samurai's thousands of notes would be slow to draw one by one.
    fn draw_rows(&self, notes: Mask, grid: &NoteGrid, square: Frame, ink: Ink, layers: &mut Layers) {
        let mut digits = notes.digits();
        for first in (0..notes.len()).step_by(grid.columns) {
            let text = digits.by_ref().take(grid.columns).map(|digit| self.lettering.numeral(digit)).collect();
            let centre = Point::new(square.centre().x, grid.place(square, first).centre().y);
            layers.marks.push(Figure::digits(text, centre, grid.size, false, ink));
        }
    }
}

fn strike(room: Frame, size: f32) -> Figure {
    let (centre, across, up) = (room.centre(), 0.42 * room.width, 0.42 * size * DIGIT_HEIGHT);
    Figure::line([centre.moved(-across, up), centre.moved(across, -up)], 0.012 + 0.05 * size, Ink::Bad)
}
