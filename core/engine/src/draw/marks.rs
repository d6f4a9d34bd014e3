//! What sits on the walls: bars, dots, signs and quads, and little killers beyond the rim.

use super::badge::draw_broken_badge;
use super::figure::{Figure, Frame, Point, ems, offset_from_middle};
use super::ink::Ink;
use super::plan::BoardPlan;
use crate::puzzle::{Appearance, Cell, Clue, Shape, Status};
use crate::words::numeral;

/// The width of the line around a mark or a band.
pub(super) const RIM: f32 = 0.022;
const QUAD_RADIUS: f32 = 0.23;
/// How far apart the marks of one edge stand.
const MARK_PITCH: f32 = 0.32;

/// Draws a clue if it is a mark. A broken one keeps its own colour inside a heavy red rim.
pub(super) fn draw(plan: &BoardPlan<'_>, clue: &Clue, status: Status, out: &mut Vec<Figure>) {
    let centres = plan.centres(&clue.cells);
    let (Some(&first), Some(&last)) = (centres.first(), centres.last()) else { return };
    let direction = Point::new(last.x - first.x, last.y - first.y);
    let shift = shift_along_edge(plan, clue);
    let centre = first.towards(last, 0.5).moved(direction.y.abs() * shift, direction.x.abs() * shift);
    let round = |radius: f32| Frame::around(centre, 2.0 * radius, 2.0 * radius);
    let is_broken = status == Status::Red;
    let (paper, writing) = if is_broken { (Ink::BadFill, Ink::Bad) } else { (Ink::Square, Ink::Body) };
    match clue.kind.appearance() {
        Appearance::Bar => {
            let is_upright = direction.x.abs() > 0.5;
            let frame =
                if is_upright { Frame::around(centre, 0.085, 0.38) } else { Frame::around(centre, 0.38, 0.085) };
            draw_pill(frame, Ink::White, Ink::Black, status, out);
        }
        Appearance::Dot { black } => {
            if black {
                // Its rim is wide, since on a dark board little else of it shows.
                draw_pill(round(0.105 + RIM), Ink::DotRim, Ink::DotRim, status, out);
                out.push(Figure::disc(centre, 0.112, Ink::Black));
                // Its gleam makes it a solid bead. On a dark board it would otherwise be a ring, as a white dot is on paper.
                if plan.is_on_screen() {
                    out.push(Figure::disc(centre.moved(-0.04, -0.043), 0.036, Ink::Gleam));
                }
            } else {
                draw_pill(round(0.1), Ink::White, Ink::Black, status, out);
            }
        }
        Appearance::Sign { strokes, turns } => {
            draw_pill(round(0.135), paper, paper, status, out);
            let axis = if turns { direction } else { Point::new(1.0, 0.0) };
            let turned = |&[x, y]: &[f32; 2]| centre.moved(x * axis.x - y * axis.y, x * axis.y + y * axis.x);
            for stroke in strokes {
                out.push(Figure::line(stroke.iter().map(turned).collect::<Vec<_>>(), 0.032, writing));
            }
        }
        Appearance::Circle => {
            draw_pill(round(QUAD_RADIUS - RIM), paper, writing, status, out);
            draw_values(clue, centre, out);
        }
        Appearance::Outside => draw_outside(plan, clue, status, out),
        Appearance::Backdrop { .. } | Appearance::Line { .. } | Appearance::Arrow => {}
    }
}

/// The room that a clue takes if it sits on the walls.
pub(super) fn room_on_walls(plan: &BoardPlan<'_>, clue: &Clue) -> Option<Frame> {
    let is_upright = plan.shown_at[clue.cells[0]]?.y == plan.shown_at[*clue.cells.last()?]?.y;
    let (width, height) = match clue.kind.appearance() {
        Appearance::Bar if is_upright => (0.13, 0.43),
        Appearance::Bar => (0.43, 0.13),
        Appearance::Dot { .. } | Appearance::Sign { .. } => (0.31, 0.31),
        Appearance::Circle => (2.0 * QUAD_RADIUS, 2.0 * QUAD_RADIUS),
        Appearance::Outside | Appearance::Backdrop { .. } | Appearance::Line { .. } | Appearance::Arrow => return None,
    };
    let centres = plan.centres(&clue.cells);
    Some(Frame::around(centres.first()?.towards(*centres.last()?, 0.5), width, height))
}

/// Draws a shape with round ends, and its rim.
fn draw_pill(frame: Frame, face: Ink, rim: Ink, status: Status, out: &mut Vec<Figure>) {
    let pill = |frame: Frame, ink| Figure::filled(frame, frame.width.min(frame.height) / 2.0, ink);
    if status == Status::Red {
        out.push(pill(frame.grown(3.0 * RIM), Ink::Bad));
    }
    out.push(pill(frame.grown(RIM), rim));
    out.push(pill(frame, face));
}

/// How far a mark stands from the middle of its edge. Marks of different kinds on one edge stand side by side.
fn shift_along_edge(plan: &BoardPlan<'_>, clue: &Clue) -> f32 {
    if clue.kind.shape() != Shape::Edge {
        return 0.0;
    }
    let shares_edge =
        |other: &&Clue| other.cells.iter().all(|cell| clue.cells.contains(cell)) && other.kind.shape() == Shape::Edge;
    let mut kinds: Vec<_> = plan.clues().filter(shares_edge).map(|other| other.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let index = kinds.iter().position(|&kind| kind == clue.kind).unwrap_or(0);
    offset_from_middle(index, kinds.len()) * MARK_PITCH.min(1.0 / kinds.len() as f32)
}

/// Draws a quad's values, two to a row.
fn draw_values(clue: &Clue, centre: Point, out: &mut Vec<Figure>) {
    let row_count = clue.values.len().div_ceil(2);
    // The gap keeps a 2 and a 3 from reading as 23.
    let pitch = clue.values.iter().map(|&value| ems(&numeral(value))).fold(0.0, f32::max) + 0.2;
    let size = if row_count == 1 { 0.19 } else { 0.145 } / pitch;
    for (row, values) in clue.values.chunks(2).enumerate() {
        let down = offset_from_middle(row, row_count) * size * 0.85;
        for (column, &value) in values.iter().enumerate() {
            let across = offset_from_middle(column, values.len()) * size * pitch;
            out.push(Figure::digits(numeral(value), centre.moved(across, down), size, true, Ink::Body));
        }
    }
}

/// Where the diagonal of a clue beyond the rim enters the grid.
struct Entrance {
    corner: Point,
    /// One diagonal step away from the grid.
    outwards: Point,
}

impl Entrance {
    /// None for any other clue.
    fn of(plan: &BoardPlan<'_>, clue: &Clue) -> Option<Self> {
        if clue.kind.appearance() != Appearance::Outside {
            return None;
        }
        let (rows, columns) = plan.puzzle.layout().diagonal_direction(&clue.cells)?;
        let outwards = Point::new(-columns as f32, -rows as f32);
        let corner = plan.centres(&clue.cells).first()?.moved(outwards.x / 2.0, outwards.y / 2.0);
        Some(Self { corner, outwards })
    }

    /// The point so far out from the corner, across and down.
    fn beyond(&self, across: f32, down: f32) -> Point {
        self.corner.moved(self.outwards.x * across, self.outwards.y * down)
    }

    /// The middle of the square outside the grid in which the target stands.
    fn outer_square(&self) -> Point {
        self.beyond(0.5, 0.5)
    }
}

/// The room that a clue beyond the rim takes for its target. Two may share a square, so each keeps to its own half.
pub(super) fn room_outside(plan: &BoardPlan<'_>, clue: &Clue) -> Option<Frame> {
    let entrance = Entrance::of(plan, clue)?;
    let middle = entrance.outer_square();
    let mut entrances = plan.clues().filter_map(|other| Entrance::of(plan, other));
    if !entrances.any(|other| other.outwards != entrance.outwards && other.outer_square().distance(middle) < 0.1) {
        return Some(Frame::around(middle, 0.52, 0.3));
    }
    let board = plan.extent();
    let is_above_or_below = (board.x..board.x + board.width).contains(&middle.x);
    let centre = if is_above_or_below { entrance.beyond(0.25, 0.52) } else { entrance.beyond(0.58, 0.28) };
    Some(Frame::around(centre, 0.42, 0.3))
}

/// Draws a target beyond the rim, with a small arrow into its diagonal.
fn draw_outside(plan: &BoardPlan<'_>, clue: &Clue, status: Status, out: &mut Vec<Figure>) {
    let Some(entrance) = Entrance::of(plan, clue) else { return };
    let Some(room) = room_outside(plan, clue) else { return };
    let is_broken = status == Status::Red;
    let ink = if is_broken { Ink::Bad } else { Ink::Body };
    if is_broken {
        out.push(Figure::filled(room.grown(0.04), 0.1, Ink::BadFill));
    }
    let tip = entrance.beyond(0.1, 0.1);
    out.push(Figure::line([entrance.beyond(0.29, 0.29), tip], 0.03, ink));
    out.push(Figure::line([entrance.beyond(0.1, 0.22), tip, entrance.beyond(0.22, 0.1)], 0.03, ink));
    let text = numeral(clue.target);
    let size = (room.width / ems(&text)).min(0.38);
    out.push(Figure::digits(text, room.centre(), size, true, ink));
    if is_broken {
        draw_broken_badge(entrance.beyond(-0.1, -0.1), out);
    }
}

/// Marks an edge that has no mark, between numbers that would have had one.
pub(super) fn draw_broken_edge(plan: &BoardPlan<'_>, edge: [Cell; 2], out: &mut Vec<Figure>) {
    let [first, second] = plan.centres(&edge)[..] else { return };
    let centre = first.towards(second, 0.5);
    // The edge runs at a right angle to the step between its cells.
    let along = Point::new(second.y - first.y, second.x - first.x);
    out.push(Figure::line([-0.36, 0.36].map(|reach| centre.moved(along.x * reach, along.y * reach)), 0.06, Ink::Bad));
    draw_broken_badge(centre, out);
}

/// Joins two equal numbers that lie a forbidden chess move apart.
pub(super) fn draw_broken_move(plan: &BoardPlan<'_>, pair: [Cell; 2], out: &mut Vec<Figure>) {
    const CLEARANCE: f32 = 0.4;
    let [first, second] = plan.centres(&pair)[..] else { return };
    let share = CLEARANCE / first.distance(second);
    out.push(Figure::line([first.towards(second, share), second.towards(first, share)], 0.04, Ink::Bad));
    draw_broken_badge(first.towards(second, 0.5), out);
}
