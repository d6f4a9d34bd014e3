//! A cage's target, and the tick or cross that goes with its colour.

use super::figure::{DIGIT_HEIGHT, ems};
use super::outline::{Region, Spot, square, step};
use super::plan::Plan;
use super::{Figure, Frame, Ink, Point};
use crate::puzzle::{Appearance, Cage, Cell, Status};

/// The room that a quad takes from the top of a square.
const QUAD_ROOM: f32 = 0.17;
const BADGE_SIZE: f32 = 0.15;

pub(super) struct Target {
    pub text: String,
    pub corner: Point,
    pub size: f32,
}

impl Target {
    /// What is written in a cage: nothing if it has no target, and its letter in each piece if it has several.
    pub fn all(plan: &Plan<'_>, cage: &Cage) -> Vec<Self> {
        let (puzzle, label) = (plan.puzzle, plan.puzzle.cage_label(cage));
        // An image in the Tenth Box has the pieces of its original.
        let original = cage.mapped_from.map_or(cage, |index| &puzzle.cages()[index]);
        let Some(letter) = puzzle.piece_letter(original) else {
            return cage.has_target().then(|| Self::new(plan, cage, &cage.cells, label)).into_iter().collect();
        };
        let target = |(index, piece): (usize, Vec<Cell>)| {
            let cells =
                original.cells.iter().zip(&cage.cells).filter(|pair| piece.contains(pair.0)).map(|pair| *pair.1);
            let text = if index == 0 && cage.has_target() { format!("{letter} {label}") } else { letter.clone() };
            Self::new(plan, cage, &cells.collect::<Vec<_>>(), text)
        };
        puzzle.layout().wrapping_pieces(&original.cells).into_iter().enumerate().map(target).collect()
    }

    /// A long target shrinks to fit its square. Before it gets too small to read, it runs on into the next.
    fn new(plan: &Plan<'_>, cage: &Cage, piece: &[Cell], text: String) -> Self {
        let squares: Region = plan.spots_of(piece).chain(plan.exits(cage)).collect();
        let is_corner = |&spot: &Spot| !squares.has(step(spot, (0, -1))) && !squares.has(step(spot, (-1, 0)));
        let spots = || plan.spots_of(piece);
        let spot = spots().find(is_corner).or_else(|| spots().next()).unwrap_or_default();
        let margin = plan.target_corner();
        let left = margin.x + quad_room(plan, spot);
        let size_across = |count: i32| {
            let badge = if plan.is_on_screen && count as usize == cage.cells.len() { BADGE_SIZE + 0.07 } else { 0.0 };
            let right = margin.x + quad_room(plan, step(spot, (count, 0))) + badge;
            ((count as f32 - left - right) / ems(&text)).min(plan.target_size)
        };
        let (mut count, least) = (1, plan.least_target.clamp(0.8 * plan.target_size, plan.target_size));
        while size_across(count) < least && spots().any(|next| next == step(spot, (count, 0))) {
            count += 1;
        }
        Self { size: size_across(count), corner: Point::new(spot.0 as f32 + left, spot.1 as f32 + margin.y), text }
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.corner.x, self.corner.y, self.size * ems(&self.text), self.size * DIGIT_HEIGHT)
    }

    /// A font's ÷ blurs into a + when small, so ours is drawn, with heavy dots well clear of the bar.
    pub fn figures(&self) -> Vec<Figure> {
        let (size, ink) = (self.size, Ink::Body);
        let text = self.text.trim_end_matches('÷');
        let at = self.corner.moved(0.0, size * DIGIT_HEIGHT);
        let mut figures = vec![Figure::Glyphs { text: text.to_owned(), at, size, bold: true, centred: false, ink }];
        if text != self.text {
            let centre = at.moved(size * (ems(text) + 0.35), -size * DIGIT_HEIGHT / 2.0);
            figures.push(Figure::filled(Frame::around(centre, 0.6 * size, 0.11 * size), 0.0, ink));
            figures.extend([-0.3, 0.3].map(|down| Figure::disc(centre.moved(0.0, down * size), 0.095 * size, ink)));
        }
        figures
    }
}

/// What is lost to a quad on a square's top-left corner.
fn quad_room(plan: &Plan<'_>, spot: Spot) -> f32 {
    let mut quads = plan.clues().filter(|clue| clue.kind.appearance() == Appearance::Circle);
    if quads.any(|quad| plan.spots[quad.cells[3]] == Some(spot)) { QUAD_ROOM } else { 0.0 }
}

/// Puts a cage's badge at the first top-right corner that its target leaves free.
pub(super) fn draw_cage_badge(plan: &Plan<'_>, cage: &Cage, status: Status, out: &mut Vec<Figure>) {
    let targets: Vec<Frame> = Target::all(plan, cage).iter().map(Target::frame).collect();
    let centre = |spot: Spot| {
        let Frame { x, y, .. } = square(spot);
        Point::new(x + 0.77 - quad_room(plan, step(spot, (1, 0))), y + 0.225)
    };
    let is_free = |centre: &Point| {
        targets.iter().all(|target| {
            (centre.y - target.y).abs() > 0.5
                || !(target.x..target.x + target.width + BADGE_SIZE / 2.0).contains(&centre.x)
        })
    };
    if let Some(centre) = plan.spots_of(&cage.cells).map(centre).find(is_free) {
        draw_badge(centre, BADGE_SIZE, status, out);
    }
}

/// A tick for green, and an exclamation mark for red: a cross would read as a times sign.
pub fn draw_badge(centre: Point, size: f32, status: Status, out: &mut Vec<Figure>) {
    let at = |(across, down): (f32, f32)| centre.moved(across * size, down * size);
    match status {
        Status::Plain => {}
        Status::Green => {
            out.push(Figure::line([(-0.45, 0.0), (-0.15, 0.32), (0.45, -0.38)].map(at), 0.22 * size, Ink::Good));
        }
        Status::Red => out.extend([
            Figure::disc(centre, 0.62 * size, Ink::Bad),
            Figure::line([(0.0, -0.33), (0.0, 0.04)].map(at), 0.19 * size, Ink::Square),
            Figure::disc(at((0.0, 0.33)), 0.11 * size, Ink::Square),
        ]),
    }
}
