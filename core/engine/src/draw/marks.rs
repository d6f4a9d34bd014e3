//! What sits on the walls: bars, dots, signs and quads, and little killers beyond the rim.

use super::figure::ems;
use super::plan::Plan;
use super::target::draw_badge;
use super::{Figure, Frame, Ink, Point};
use crate::puzzle::{Appearance, Cell, Clue, Shape, Status};
use crate::words::numeral;

pub(super) const RIM: f32 = 0.022;
const QUAD_RADIUS: f32 = 0.23;
/// How far apart the marks of one edge stand.
const MARK_PITCH: f32 = 0.32;

/// A broken one keeps its own colour inside a heavy red rim.
pub(super) fn draw(plan: &Plan<'_>, clue: &Clue, broken: bool, out: &mut Vec<Figure>) {
    let centres = plan.centres(&clue.cells);
    let (Some(&first), Some(&last)) = (centres.first(), centres.last()) else { return };
    let (across, down) = (last.x - first.x, last.y - first.y);
    let shift = shift_along_edge(plan, clue);
    let centre = first.towards(last, 0.5).moved(down.abs() * shift, across.abs() * shift);
    let round = |radius: f32| Frame::around(centre, 2.0 * radius, 2.0 * radius);
    let rimmed = |frame: Frame, face, rim| {
        let pill = |frame: Frame, ink| Figure::filled(frame, frame.width.min(frame.height) / 2.0, ink);
        broken
            .then(|| pill(frame.grown(3.0 * RIM), Ink::Bad))
            .into_iter()
            .chain([pill(frame.grown(RIM), rim), pill(frame, face)])
    };
    match clue.kind.appearance() {
        Appearance::Bar if across.abs() > 0.5 => {
            out.extend(rimmed(Frame::around(centre, 0.085, 0.38), Ink::White, Ink::Black));
        }
        Appearance::Bar => out.extend(rimmed(Frame::around(centre, 0.38, 0.085), Ink::White, Ink::Black)),
        Appearance::Dot { black } => {
            out.extend((plan.is_on_screen && !broken).then(|| Figure::filled(round(0.15), 0.04, Ink::DotPlate)));
            out.extend(if black {
                rimmed(round(0.105), Ink::Black, Ink::DotRim)
            } else {
                rimmed(round(0.09), Ink::White, Ink::Black)
            });
        }
        Appearance::Sign { strokes, turns } => {
            let (face, ink) = if broken { (Ink::BadFill, Ink::Bad) } else { (Ink::Square, Ink::Body) };
            let (across, down) = if turns { (across, down) } else { (1.0, 0.0) };
            let turned = |&[x, y]: &[f32; 2]| centre.moved(x * across - y * down, x * down + y * across);
            out.extend(rimmed(round(0.135), face, face));
            out.extend(
                strokes.iter().map(|stroke| Figure::line(stroke.iter().map(turned).collect::<Vec<_>>(), 0.032, ink)),
            );
        }
        Appearance::Circle => {
            let (face, rim) = if broken { (Ink::BadFill, Ink::Bad) } else { (Ink::Square, Ink::Body) };
            out.extend(rimmed(round(QUAD_RADIUS - RIM), face, rim));
            draw_values(clue, centre, out);
        }
        Appearance::Outside => draw_outside(plan, clue, broken, out),
        Appearance::Backdrop { .. } | Appearance::Line { .. } | Appearance::Arrow => {}
    }
}

/// Marks of different kinds on one edge stand side by side.
fn shift_along_edge(plan: &Plan<'_>, clue: &Clue) -> f32 {
    if clue.kind.shape() != Shape::Edge {
        return 0.0;
    }
    let shares_it =
        |other: &&Clue| other.cells.iter().all(|cell| clue.cells.contains(cell)) && other.kind.shape() == Shape::Edge;
    let mut kinds: Vec<_> = plan.clues().filter(shares_it).map(|other| other.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let at = kinds.iter().position(|&kind| kind == clue.kind).unwrap_or(0);
    (at as f32 - (kinds.len() - 1) as f32 / 2.0) * MARK_PITCH.min(1.0 / kinds.len() as f32)
}

/// For a clue beyond the rim: the corner where its diagonal comes in, and the way out from there.
fn entrance(plan: &Plan<'_>, clue: &Clue) -> Option<(Point, Point)> {
    let (rows, columns) = (clue.kind.appearance() == Appearance::Outside)
        .then(|| plan.puzzle.layout().diagonal_direction(&clue.cells))??;
    let outwards = Point::new(-columns as f32, -rows as f32);
    Some((plan.centres(&clue.cells).first()?.moved(outwards.x / 2.0, outwards.y / 2.0), outwards))
}

/// The room that a clue beyond the rim takes for its target. Two may share a square, so each keeps to its own half.
pub(super) fn room_outside(plan: &Plan<'_>, clue: &Clue) -> Option<Frame> {
    let (corner, outwards) = entrance(plan, clue)?;
    let (tray, beyond) = (plan.extent(), corner.moved(outwards.x / 2.0, outwards.y / 2.0));
    let is_shared = plan
        .clues()
        .filter_map(|other| entrance(plan, other))
        .any(|(theirs, way)| way != outwards && theirs.moved(way.x / 2.0, way.y / 2.0).distance(beyond) < 0.1);
    let centre = match (tray.x..tray.x + tray.width).contains(&beyond.x) {
        _ if !is_shared => beyond,
        true => corner.moved(outwards.x * 0.25, outwards.y * 0.52),
        false => corner.moved(outwards.x * 0.58, outwards.y * 0.28),
    };
    Some(Frame::around(centre, if is_shared { 0.42 } else { 0.52 }, 0.3))
}

fn draw_outside(plan: &Plan<'_>, clue: &Clue, broken: bool, out: &mut Vec<Figure>) {
    let Some(((corner, outwards), room)) = entrance(plan, clue).zip(room_outside(plan, clue)) else { return };
    let (text, ink) = (numeral(clue.target), if broken { Ink::Bad } else { Ink::Body });
    let at = |across: f32, down: f32| corner.moved(outwards.x * across, outwards.y * down);
    out.extend(broken.then(|| Figure::filled(room.grown(0.04), 0.1, Ink::BadFill)));
    out.push(Figure::line([at(0.29, 0.29), at(0.1, 0.1)], 0.03, ink));
    out.push(Figure::line([at(0.1, 0.22), at(0.1, 0.1), at(0.22, 0.1)], 0.03, ink));
    out.push(Figure::digits(text.clone(), room.centre(), (room.width / ems(&text)).min(0.38), true, ink));
    if broken {
        draw_badge(corner.moved(-outwards.x * 0.1, -outwards.y * 0.1), 0.2, Status::Red, out);
    }
}

fn draw_values(clue: &Clue, centre: Point, out: &mut Vec<Figure>) {
    let row_count = clue.values.len().div_ceil(2);
    // The gap keeps a 2 and a 3 from reading as 23.
    let pitch = clue.values.iter().map(|&value| ems(&numeral(value))).fold(0.0, f32::max) + 0.12;
    let size = if row_count == 1 { 0.19 } else { 0.145 } / pitch;
    for (row, values) in clue.values.chunks(2).enumerate() {
        for (column, &value) in values.iter().enumerate() {
            let offset = |at: usize, count: usize| at as f32 - (count - 1) as f32 / 2.0;
            let at = centre.moved(offset(column, values.len()) * size * pitch, offset(row, row_count) * size * 0.85);
            out.push(Figure::digits(numeral(value), at, size, true, Ink::Body));
        }
    }
}

/// An edge with no mark, between numbers that would have had one.
pub(super) fn draw_broken_edge(plan: &Plan<'_>, edge: [Cell; 2], out: &mut Vec<Figure>) {
    let [first, second] = plan.centres(&edge)[..] else { return };
    let (centre, across, down) = (first.towards(second, 0.5), second.y - first.y, second.x - first.x);
    out.push(Figure::line([-0.36, 0.36].map(|reach| centre.moved(across * reach, down * reach)), 0.06, Ink::Bad));
    draw_badge(centre, 0.2, Status::Red, out);
}

/// Joins two equal numbers that lie a forbidden chess move apart.
pub(super) fn draw_broken_move(plan: &Plan<'_>, pair: [Cell; 2], out: &mut Vec<Figure>) {
    const CLEARANCE: f32 = 0.4;
    let [first, second] = plan.centres(&pair)[..] else { return };
    let share = CLEARANCE / first.distance(second);
    out.push(Figure::line([first.towards(second, share), second.towards(first, share)], 0.04, Ink::Bad));
    draw_badge(first.towards(second, 0.5), 0.2, Status::Red, out);
}
