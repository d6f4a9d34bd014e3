//! What is written in a square: its number, or its notes.

use super::figure::{DIGIT_HEIGHT, Figure, Frame, Layers, Point, ems};
use super::ink::Ink;
use super::lettering::{Lettering, NoteGrid};
use super::plan::BoardPlan;
use super::scene::Scene;
use crate::puzzle::{Cell, Digit, Mask};

pub(super) struct CellContents<'a> {
    scene: &'a Scene,
    givens: &'a [Option<Digit>],
    lettering: Lettering,
    /// Where notes go when they are not packed.
    fixed: NoteGrid,
}

impl<'a> CellContents<'a> {
    pub fn new(plan: &BoardPlan<'a>, scene: &'a Scene) -> Self {
        let lettering = Lettering::of(plan);
        Self { scene, givens: plan.puzzle.givens(), fixed: lettering.fixed(plan.target_size), lettering }
    }

    pub fn draw(&self, cell: Cell, square: Frame, layers: &mut Layers) {
        let Lettering { number_centre, number_size, .. } = self.lettering;
        let centre = number_centre.moved(square.x, square.y);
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
        let text = self.lettering.numeral(digit).to_owned();
        let size = self.lettering.number_size;
        let room = Frame::around(centre, (size * ems(&text)).max(size), size);
        if self.scene.equal == Some(digit) {
            layers.fills.push(Figure::filled(room, size / 2.0, Ink::Equal));
        }
        let is_given = self.givens[cell].is_some();
        let is_wrong = self.scene.marked.contains(&cell);
        let is_trial = self.scene.trial.contains(&cell);
        let ink = if is_wrong {
            Ink::Bad
        } else if is_given {
            Ink::Body
        } else if is_trial {
            Ink::Supposed
        } else {
            Ink::Entered
        };
        if is_trial {
            // Colour alone would not tell a trial number from the others.
            let underline = [-0.4, 0.4].map(|side| centre.moved(side * room.width, size * DIGIT_HEIGHT / 2.0 + 0.055));
            layers.marks.push(Figure::line(underline, 0.035, ink));
        }
        layers.marks.push(Figure::digits(text, centre, size, is_given, ink));
        if is_wrong {
            layers.marks.push(strike(room, size));
        }
    }

    fn draw_notes(&self, cell: Cell, square: Frame, layers: &mut Layers) {
        let from_hint = listed_for(cell, &self.scene.hint.shown);
        let struck = listed_for(cell, &self.scene.hint.struck).unwrap_or_default();
        let notes = from_hint.unwrap_or(self.scene.notes[cell]) | struck;
        if notes.is_empty() {
            return;
        }
        let packed = self.scene.packs_notes.then(|| self.lettering.packed(notes));
        let grid = packed.as_ref().unwrap_or(&self.fixed);
        let plain_ink = if self.scene.doubted.contains(&cell) { Ink::Bad } else { Ink::Note };
        let all_look_alike =
            from_hint.is_none() && struck.is_empty() && self.scene.equal.is_none_or(|digit| !notes.has(digit));
        if packed.is_some() && all_look_alike && self.lettering.has_single_figures() {
            return self.draw_rows(notes, grid, square, plain_ink, layers);
        }
        let size = grid.size;
        for (index, digit) in notes.digits().enumerate() {
            let room = grid.place(square, if packed.is_some() { index } else { digit.into() });
            let is_equal = self.scene.equal == Some(digit);
            let is_struck = struck.has(digit);
            if is_equal {
                let backing = Frame::around(room.centre(), room.width, size);
                layers.fills.push(Figure::filled(backing, size / 3.0, Ink::Equal));
            }
            let ink = match from_hint {
                _ if is_struck => Ink::Bad,
                Some(_) => Ink::Entered,
                None => plain_ink,
            };
            let bold = is_equal || is_struck || from_hint.is_some();
            layers.marks.push(Figure::digits(self.lettering.numeral(digit).to_owned(), room.centre(), size, bold, ink));
            if is_struck {
                layers.marks.push(strike(room, size));
            }
        }
    }

    /// Draws each row of notes as one text, as a Samurai's thousands of notes would be slow to draw one by one.
    fn draw_rows(&self, notes: Mask, grid: &NoteGrid, square: Frame, ink: Ink, layers: &mut Layers) {
        let mut digits = notes.digits();
        for first in (0..notes.len()).step_by(grid.columns) {
            let text = digits.by_ref().take(grid.columns).map(|digit| self.lettering.numeral(digit)).collect();
            let centre = Point::new(square.centre().x, grid.place(square, first).centre().y);
            layers.marks.push(Figure::digits(text, centre, grid.size, false, ink));
        }
    }
}

/// All the digits that a hint's list has for a cell. None if it does not mention the cell.
fn listed_for(cell: Cell, list: &[(Cell, Mask)]) -> Option<Mask> {
    list.iter().filter(|&&(listed, _)| listed == cell).map(|&(_, mask)| mask).reduce(|a, b| a | b)
}

/// The slanting line through a wrong number or an eliminated note.
fn strike(room: Frame, size: f32) -> Figure {
    let centre = room.centre();
    let across = 0.42 * room.width;
    let up = 0.42 * size * DIGIT_HEIGHT;
    Figure::line([centre.moved(-across, up), centre.moved(across, -up)], 0.012 + 0.05 * size, Ink::Bad)
}
