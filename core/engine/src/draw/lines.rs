//! What lies under the numbers: lines, arrows, even and odd squares, and the diagonals.
//!
//! Each is pale enough for text to be read on it, and has a strong line wherever nothing is written.

use super::marks::RIM;
use super::plan::Plan;
use super::target::draw_badge;
use super::{Figure, Frame, Ink, Layers, Point, Scene};
use crate::puzzle::{Appearance, Cell, Clue, HouseKind, Hue, Status};

pub(super) const ARROW_WIDTH: f32 = 0.045;
const ARROW_RADIUS: f32 = 0.43;
/// Smaller than an odd square's disc, so that one square can show both.
const BULB_RADIUS: f32 = 0.34;

/// The strong ink and the pale one.
fn inks(hue: Hue, broken: bool) -> (Ink, Ink) {
    match hue {
        _ if broken => (Ink::Bad, Ink::BadLine),
        Hue::Green => (Ink::German, Ink::GermanFill),
        Hue::Orange => (Ink::Dutch, Ink::DutchFill),
        Hue::Purple => (Ink::Renban, Ink::RenbanFill),
        Hue::Grey => (Ink::Arrow, Ink::ArrowFill),
    }
}

pub(super) fn draw(plan: &Plan<'_>, scene: &Scene, clue: &Clue, broken: bool, layers: &mut Layers) {
    let mut points = plan.centres(&clue.cells);
    let Some(&first) = points.first() else { return };
    if broken {
        let at = points.get(1).map_or(first.moved(0.33, 0.33), |&second| first.towards(second, 0.5));
        draw_badge(at, 0.2, Status::Red, &mut layers.marks);
    }
    let mut stretches = clear_stretches(&points, clue.cells.iter().map(|&cell| scene.is_written(cell)));
    // A rim around the first square would run through its notes.
    let has_notes = scene.numbers[clue.cells[0]].is_none() && scene.is_written(clue.cells[0]);
    let out = &mut layers.fills;
    match clue.kind.appearance() {
        Appearance::Backdrop { round } => {
            let (strong, pale) = inks(Hue::Grey, broken);
            let (side, radius) = if round { (0.8, 0.4) } else { (0.74, 0.03) };
            let frame = Frame::around(first, side, side);
            out.push(Figure::filled(frame, radius, pale));
            // It would run through a cage's target too.
            if !has_notes && plan.puzzle.cage_of(clue.cells[0]).is_none() {
                out.push(Figure::Tile { frame, radius, stroke: RIM, ink: strong });
            }
        }
        Appearance::Line { hue, width, dashed, bulb } => {
            let ((strong, pale), dash) = (inks(hue, broken), if dashed { 0.08 } else { 0.0 });
            let rim = |points| Figure::Line { points, closed: false, width: width + 2.0 * RIM, dash, ink: strong };
            out.extend((bulb && !has_notes).then(|| Figure::disc(first, BULB_RADIUS + RIM, strong)));
            out.extend(stretches.into_iter().map(rim).chain([Figure::line(points, width, pale)]));
            out.extend(bulb.then(|| Figure::disc(first, BULB_RADIUS, pale)));
        }
        Appearance::Arrow => {
            let (strong, pale) = inks(Hue::Grey, broken);
            points[0] = first.towards(points[1], ARROW_RADIUS / first.distance(points[1]));
            stretches[0][0] = points[0];
            let head = stretches.last().map(|stretch| arrow_head(stretch));
            out.extend([Figure::line(points, ARROW_WIDTH, pale), Figure::circle(first, ARROW_RADIUS, 0.035, strong)]);
            out.extend(stretches.into_iter().chain(head).map(|stretch| Figure::line(stretch, ARROW_WIDTH, strong)));
        }
        Appearance::Bar
        | Appearance::Dot { .. }
        | Appearance::Sign { .. }
        | Appearance::Circle
        | Appearance::Outside => {}
    }
}

/// A thin line from corner to corner, where the whole grid is shown.
pub(super) fn draw_diagonals(plan: &Plan<'_>, scene: &Scene, out: &mut Vec<Figure>) {
    let layout = plan.puzzle.layout();
    let diagonals = layout.families().iter().filter(|family| matches!(family.kind, HouseKind::Diagonal(_)));
    for cells in diagonals.filter(|_| !plan.grids.is_empty()).map(|family| &layout.houses()[family.houses[0]].cells) {
        let centres = plan.centres(cells);
        let last = centres.len() - 1;
        let corners = [centres[1].towards(centres[0], 1.47), centres[last - 1].towards(centres[last], 1.47)];
        let is_written = |&cell: &Cell| scene.is_written(cell);
        let written = [false].into_iter().chain(cells.iter().map(is_written)).chain([false]);
        let stretches = clear_stretches(&[&corners[..1], &centres, &corners[1..]].concat(), written);
        out.push(Figure::line(corners, 0.05, Ink::PremiseClue));
        out.extend(stretches.into_iter().map(|stretch| Figure::line(stretch, 0.02, Ink::Accent)));
    }
}

/// The parts of a line that keep clear of the squares with something written in them.
fn clear_stretches(points: &[Point], written: impl Iterator<Item = bool>) -> Vec<Vec<Point>> {
    const CLEARANCE: f32 = 0.35;
    let mut stretches = vec![Vec::new()];
    for (at, (&point, is_written)) in points.iter().zip(written).enumerate() {
        let short_of = |other: &Point| point.towards(*other, CLEARANCE);
        let last = stretches.len() - 1;
        if is_written {
            stretches[last].extend(points[..at].last().map(short_of));
            stretches.push(points.get(at + 1).map(short_of).into_iter().collect());
        } else {
            stretches[last].push(point);
        }
    }
    stretches.retain(|stretch| !stretch.is_empty());
    stretches
}

fn arrow_head(shaft: &[Point]) -> Vec<Point> {
    let (before, tip) = (shaft[shaft.len() - 2], shaft[shaft.len() - 1]);
    let back = tip.towards(before, 0.14 / tip.distance(before));
    let (across, down) = (0.85 * (tip.y - back.y), 0.85 * (back.x - tip.x));
    vec![back.moved(across, down), tip, back.moved(-across, -down)]
}
