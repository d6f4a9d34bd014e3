//! What is written in a square: its number, or its notes and corner marks.

use super::corner_marks::SquareTop;
use super::figure::{DIGIT_HEIGHT, Figure, Frame, Layers, Point, ems};
use super::ink::Ink;
use super::lettering::{Lettering, NoteLayout};
use super::obstacles::Obstacles;
use super::plan::BoardPlan;
use super::scene::{Scene, listed_for};
use super::square_set::{Coords, SquareSet};
use super::target::TargetLabel;
use crate::puzzle::{Cell, Digit, Mask, Status};

pub(super) struct CellContents<'a> {
    plan: &'a BoardPlan<'a>,
    scene: &'a Scene,
    givens: &'a [Option<Digit>],
    /// If so, they alone are bold, since colour alone would not tell them from the player's numbers.
    has_givens: bool,
    lettering: &'a Lettering,
    /// Where notes go when they are not packed.
    fixed: NoteLayout,
    /// The squares whose top is taken by a target or a badge. None if no notes would use that room anyway.
    headed: Option<SquareSet>,
    /// None unless the player has marks of their own.
    obstacles: Option<&'a Obstacles>,
}

#[derive(Default)]
struct RoomForNotes {
    /// How far down the square is taken.
    top: f32,
    /// If so they are packed, since in their fixed places they would be too small to read.
    is_cramped: bool,
}

impl<'a> CellContents<'a> {
    /// `statuses` has one entry for each cage of the plan.
    pub fn new(
        plan: &'a BoardPlan<'a>,
        scene: &'a Scene,
        lettering: &'a Lettering,
        statuses: &[Status],
        obstacles: Option<&'a Obstacles>,
    ) -> Self {
        let headed = (scene.packs_notes && !lettering.has_single_figures).then(|| headed(plan, scene, statuses));
        let givens = plan.puzzle.givens();
        let has_givens = givens.iter().any(Option::is_some);
        let fixed = lettering.fixed(lettering.area, plan.target_size);
        Self { plan, scene, givens, has_givens, lettering, fixed, headed, obstacles }
    }

    pub fn draw(&self, cell: Cell, at: Coords, layers: &mut Layers) {
        let Lettering { number_centre, number_size, .. } = *self.lettering;
        let centre = number_centre.moved(at.x as f32, at.y as f32);
        if let Some(&(_, digit)) = self.scene.hint.supposed.iter().rfind(|&&(supposed, _)| supposed == cell) {
            let text = format!("{}?", self.lettering.numeral(digit));
            let size = number_size.min(0.62 / ems(&text));
            layers.marks.push(Figure::digits(text, centre, size, true, Ink::Accent));
        } else if let Some(digit) = self.scene.numbers[cell] {
            self.draw_number(cell, digit, centre, layers);
        } else if let Some(digit) = self.placed_alone(cell) {
            let text = self.lettering.numeral(digit).to_owned();
            let size = 0.8 * number_size;
            layers.marks.push(plate(Frame::around(centre, (size * ems(&text)).max(0.8 * size), size), size));
            layers.marks.push(Figure::digits(text, centre, size, true, Ink::OnAccent));
        } else {
            self.draw_notes(cell, at, layers);
        }
    }

    /// The number that a hint places in this square, if it has no notes to share the room with.
    fn placed_alone(&self, cell: Cell) -> Option<Digit> {
        let hint = &self.scene.hint;
        let (_, digit) = hint.placed.filter(|&(placed, _)| placed == cell)?;
        hint.notes_in(cell, self.scene.notes[cell]).single().map(|_| digit)
    }

    fn draw_number(&self, cell: Cell, digit: Digit, centre: Point, layers: &mut Layers) {
        let text = self.lettering.numeral(digit).to_owned();
        let size = self.lettering.number_size;
        let room = Frame::around(centre, (size * ems(&text)).max(size), size);
        let is_equal = self.scene.equal == Some(digit) && !self.scene.hint.dims();
        if is_equal {
            layers.fills.push(Figure::filled(room, size / 2.0, Ink::Equal));
        }
        let is_given = self.givens[cell].is_some();
        let is_wrong = self.scene.marked.contains(&cell);
        let is_trial = self.scene.trial.contains(&cell);
        let ink = if is_wrong {
            Ink::Bad
        } else if is_equal {
            Ink::OnChosen
        } else if is_given {
            Ink::Body
        } else if is_trial {
            Ink::Trial
        } else {
            Ink::Entered
        };
        if is_trial {
            // Colour alone would not tell a trial number from the others.
            let underline = [-0.4, 0.4].map(|side| centre.moved(side * room.width, size * DIGIT_HEIGHT / 2.0 + 0.055));
            layers.marks.push(Figure::line(underline, 0.035, ink));
        }
        layers.marks.push(Figure::digits(text, centre, size, is_given || !self.has_givens, ink));
        if is_wrong {
            layers.marks.push(strike(room, size));
        }
    }

    fn draw_notes(&self, cell: Cell, at: Coords, layers: &mut Layers) {
        let from_hint = listed_for(cell, &self.scene.hint.shown);
        let struck = listed_for(cell, &self.scene.hint.struck).unwrap_or_default();
        let stale = listed_for(cell, &self.scene.hint.stale).unwrap_or_default();
        let placed = self.scene.hint.placed_in(cell);
        let notes = self.scene.hint.notes_in(cell, self.scene.notes[cell]);
        let room = self.draw_corner_marks(cell, at, notes, layers);
        if notes.is_empty() {
            return;
        }
        let area = self.lettering.area_below(room.top);
        let is_packed = self.scene.packs_notes || room.is_cramped;
        let own_layout = if is_packed {
            let is_bare = room.top <= 0.0 && self.headed.as_ref().is_some_and(|headed| !headed.has(at));
            Some(self.lettering.packed(area, notes, is_bare))
        } else {
            (area.y > self.lettering.area.y).then(|| self.lettering.fixed(area, self.plan.target_size))
        };
        let layout = own_layout.as_ref().unwrap_or(&self.fixed);
        let plain_ink = if self.scene.doubted.contains(&cell) { Ink::Bad } else { Ink::Note };
        let equal = self.scene.equal.filter(|&digit| notes.has(digit) && !self.scene.hint.dims());
        let all_look_alike = from_hint.is_none() && (struck | stale | placed).is_empty() && equal.is_none();
        if is_packed && all_look_alike && self.lettering.has_single_figures {
            return self.draw_rows(layout, at, plain_ink, layers);
        }
        let size = layout.size;
        for &(digit, place) in layout.places.iter().filter(|&&(digit, _)| notes.has(digit)) {
            let text = self.lettering.numeral(digit);
            let room = Frame::around(place.centre().moved(at.x as f32, at.y as f32), size * ems(text), size);
            let is_equal = equal == Some(digit);
            let is_struck = struck.has(digit);
            if is_equal {
                let backing = Frame::around(room.centre(), place.width.min(room.width + 0.4 * size), size);
                layers.fills.push(Figure::filled(backing, size / 3.0, Ink::Equal));
            }
            let ink = match from_hint {
                _ if is_struck => Ink::Bad,
                _ if stale.has(digit) => Ink::Dimmed,
                _ if placed.has(digit) => Ink::OnAccent,
                Some(_) => Ink::Entered,
                None if is_equal && plain_ink == Ink::Note => Ink::OnChosen,
                None => plain_ink,
            };
            if placed.has(digit) {
                layers.marks.push(plate(room, size));
            }
            let bold = !(struck | stale).has(digit) && (is_equal || from_hint.is_some() || placed.has(digit));
            layers.marks.push(Figure::digits(text.to_owned(), room.centre(), size, bold, ink));
            if is_struck {
                layers.marks.push(strike(room, size));
            } else if stale.has(digit) {
                // A level line tells it from the notes that the step itself strikes out.
                let ends = [-0.55, 0.55].map(|side| room.centre().moved(side * room.width, 0.0));
                layers.marks.push(Figure::line(ends, 0.008 + 0.05 * size, ink));
            }
        }
    }

    /// Gives the room that they and any badge leave for these notes.
    fn draw_corner_marks(&self, cell: Cell, at: Coords, notes: Mask, layers: &mut Layers) -> RoomForNotes {
        let marks = self.scene.corners_in(cell);
        let Some(obstacles) = self.obstacles.filter(|_| !(marks | notes).is_empty()) else {
            return RoomForNotes::default();
        };
        let top = SquareTop::of(self.plan, self.lettering, obstacles, at);
        if marks.is_empty() {
            return RoomForNotes { top: top.clear_from, is_cramped: false };
        }
        let layout = top.lay_out(self.lettering, marks, notes);
        let size = layout.marks.size;
        // No hint reads them, so they are dimmed even in the squares that it speaks of.
        let is_dimmed = self.scene.hint.dims();
        for (digit, place) in layout.marks.places {
            let place = place.moved(at.x as f32, at.y as f32);
            let ink = if is_dimmed {
                Ink::Dimmed
            } else if self.scene.equal == Some(digit) {
                layers.fills.push(Figure::filled(place.grown(0.1 * size), size / 3.0, Ink::Equal));
                Ink::OnChosen
            } else {
                Ink::Corner
            };
            let text = self.lettering.numeral(digit).to_owned();
            layers.marks.push(Figure::digits(text, place.centre(), size, !is_dimmed, ink));
        }
        RoomForNotes { top: layout.bottom, is_cramped: layout.has_several_rows }
    }

    /// Draws each row of notes as one text, as a Samurai's thousands of notes would be slow to draw one by one.
    fn draw_rows(&self, layout: &NoteLayout, at: Coords, ink: Ink, layers: &mut Layers) {
        for row in layout.places.chunk_by(|(_, one), (_, next)| next.x > one.x && next.y <= one.y) {
            let text = row.iter().map(|&(digit, _)| self.lettering.numeral(digit)).collect();
            let centre = at.corner().moved(0.5, row[0].1.centre().y);
            layers.marks.push(Figure::digits(text, centre, layout.size, false, ink));
        }
    }
}

/// The squares that have a target or a hint's sign, or that may have a red cage's badge.
fn headed(plan: &BoardPlan<'_>, scene: &Scene, statuses: &[Status]) -> SquareSet {
    let signed: Vec<Cell> =
        scene.hint.letters.iter().map(|&(cell, _)| cell).chain(scene.hint.targets.clone()).collect();
    let mut headed: SquareSet = plan.coords_of(&signed).collect();
    for (cage, &status) in plan.cages().zip(statuses) {
        let targets: Vec<Frame> = TargetLabel::all(plan, cage).iter().map(TargetLabel::frame).collect();
        for at in plan.coords_of(&cage.cells) {
            if status == Status::Red || targets.iter().any(|target| target.shared_with(at.frame()).is_some()) {
                headed.insert(at);
            }
        }
    }
    headed
}

/// What lies behind the number that a hint places.
fn plate(room: Frame, size: f32) -> Figure {
    Figure::filled(Frame::around(room.centre(), room.width + 0.14 * size, 1.05 * size), size / 5.0, Ink::Good)
}

/// The slanting line through a wrong number or an eliminated note.
fn strike(room: Frame, size: f32) -> Figure {
    let centre = room.centre();
    let across = 0.46 * room.width;
    let up = 0.42 * size * DIGIT_HEIGHT;
    Figure::line([centre.moved(-across, up), centre.moved(across, -up)], 0.008 + 0.05 * size, Ink::Bad)
}
