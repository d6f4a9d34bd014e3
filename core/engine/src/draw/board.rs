//! The part of a picture that play never changes: squares, walls, cages and their targets.

use super::figure::{Drawing, Figure, Frame, Point};
use super::ink::Ink;
use super::outline::{OVERHANG, Outline};
use super::plan::{BoardPlan, CageStyle, WALL_RISE};
use super::square_set::{Coords, SquareSet};
use super::target::TargetLabel;
use super::{clue, marks};
use crate::puzzle::{Cage, HouseKind};
use crate::words::numeral;

const GROOVE_WIDTH: f32 = 0.018;
/// How far inside its squares a dashed or solid cage runs.
const CAGE_INSET: f32 = 0.095;

struct Wall {
    line: Outline,
    width: f32,
}

/// One of the strokes that together make a wall look raised. Its lengths are shares of the wall's rise.
struct ReliefStroke {
    ink: Ink,
    lower_by: f32,
    narrower_by: f32,
}

const RELIEF: [ReliefStroke; 4] = [
    ReliefStroke { ink: Ink::Shade, lower_by: 2.5, narrower_by: 0.0 },
    ReliefStroke { ink: Ink::WallSide, lower_by: 1.0, narrower_by: 0.0 },
    ReliefStroke { ink: Ink::WallLight, lower_by: 0.0, narrower_by: 0.0 },
    ReliefStroke { ink: Ink::Wall, lower_by: 0.25, narrower_by: 0.5 },
];

pub(super) fn draw(plan: &BoardPlan<'_>) -> Drawing {
    let board: SquareSet = plan.cells().map(|(_, at)| at).collect();
    let exits: Vec<Coords> = plan.cages().flat_map(|cage| plan.exits(cage)).collect();
    let targets: Vec<TargetLabel> = plan.cages().flat_map(|cage| TargetLabel::all(plan, cage)).collect();
    let extent = plan.extent();
    let wall_width = plan.wall_width();

    let mut over = grooves(&board);
    let mut walls = Vec::new();
    if plan.has_walls() && plan.grids.len() > 1 {
        // A rim would look like the cages' walls, and so hide which grid an edge belongs to.
        over.extend(plan.grids.iter().map(|&corner| grid_edge(plan, corner)));
    } else {
        let rim = open_outlines(&board.squares().chain(exits.iter().copied()).collect(), -0.2 * wall_width, extent);
        walls.extend(rim.map(|line| Wall { line: line.rounded(2.0 * wall_width), width: 1.4 * wall_width }));
    }
    if plan.has_walls() {
        let lines = plan.cages().flat_map(|cage| open_outlines(&squares_of(plan, cage), 0.0, extent));
        walls.extend(lines.map(|line| Wall { line: line.rounded(1.3 * wall_width), width: wall_width }));
    } else {
        let lines = box_lines(plan).into_iter().flat_map(|ends| clear_of_targets(ends, &targets));
        over.extend(lines.map(|ends| Figure::line(ends, wall_width, Ink::Wall)));
        for cage in plan.cages() {
            draw_cage_line(plan, cage, extent, &mut over);
        }
    }
    draw_walls(plan, &walls, &mut over);
    over.extend(targets.iter().flat_map(TargetLabel::figures));
    draw_region_numbers(plan, &mut over);
    clue::draw_fixed(plan, &mut over);

    let overhang = if exits.is_empty() { 0.0 } else { OVERHANG };
    let with_walls = extent.grown(overhang + 0.9 * wall_width + 2.5 * rise(plan));
    let outside = plan.clues().filter_map(|clue| marks::room_outside(plan, clue));
    Drawing {
        bounds: outside.fold(with_walls, |bounds, room| bounds.joined(room.grown(0.08))),
        under: board.fill(Ink::Square).chain(plan.tinted.fill(Ink::Tint)).collect(),
        over,
        squares: plan.cells().map(|(_, at)| at.frame()).collect(),
    }
}

/// A cage's squares, with those off the board through which it wraps.
fn squares_of(plan: &BoardPlan<'_>, cage: &Cage) -> SquareSet {
    plan.coords_of(&cage.cells).chain(plan.exits(cage)).collect()
}

/// The lines around some squares, left open where they run off the board.
fn open_outlines(squares: &SquareSet, inset: f32, extent: Frame) -> impl Iterator<Item = Outline> + use<> {
    Outline::around(squares, inset).into_iter().flat_map(move |line| line.opened(extent))
}

/// Draws a dashed or solid cage, with a gap for each of its labels.
fn draw_cage_line(plan: &BoardPlan<'_>, cage: &Cage, extent: Frame, out: &mut Vec<Figure>) {
    let is_dashed = plan.style == CageStyle::Dashed || !cage.has_target();
    let (width, dash) = if is_dashed { (0.024, 0.06) } else { (0.018, 0.0) };
    let mut lines: Vec<Outline> = open_outlines(&squares_of(plan, cage), CAGE_INSET, extent).collect();
    for target in TargetLabel::all(plan, cage) {
        lines = lines.into_iter().flat_map(|line| line.parted(target.frame().grown(0.035))).collect();
    }
    out.extend(lines.into_iter().map(|line| line.rounded(0.06).stroked(width, dash, Ink::CageLine)));
}

/// Box lines are flat, so the rim that they run into rises only a little.
fn rise(plan: &BoardPlan<'_>) -> f32 {
    if plan.has_walls() { WALL_RISE } else { WALL_RISE / 2.0 }
}

fn draw_walls(plan: &BoardPlan<'_>, walls: &[Wall], out: &mut Vec<Figure>) {
    let rise = rise(plan);
    for stroke in RELIEF.iter().filter(|stroke| plan.has_walls() || stroke.ink != Ink::WallLight) {
        for wall in walls {
            let figure = wall.line.stroked(wall.width - stroke.narrower_by * rise, 0.0, stroke.ink);
            out.push(figure.moved(0.0, stroke.lower_by * rise));
        }
    }
}

/// The lines between squares, and the shade under each level one that makes a square look sunk.
fn grooves(board: &SquareSet) -> Vec<Figure> {
    let with_neighbour = |side: Coords| board.squares().filter(|&at| board.has(at + side)).collect::<SquareSet>();
    let mut figures = Vec::new();
    for run in board.runs(Coords::RIGHT) {
        figures.push(Figure::filled(Frame { height: 0.04, ..run }, 0.0, Ink::Shade));
    }
    for run in with_neighbour(Coords::UP).runs(Coords::RIGHT) {
        let groove = Frame { y: run.y - GROOVE_WIDTH / 2.0, height: GROOVE_WIDTH, ..run };
        figures.push(Figure::filled(groove, 0.0, Ink::Groove));
    }
    for run in with_neighbour(Coords::LEFT).runs(Coords::DOWN) {
        let groove = Frame { x: run.x - GROOVE_WIDTH / 2.0, width: GROOVE_WIDTH, ..run };
        figures.push(Figure::filled(groove, 0.0, Ink::Groove));
    }
    figures
}

/// The ends of the borders between boxes or regions. Each runs right or down, as far as it goes straight.
fn box_lines(plan: &BoardPlan<'_>) -> Vec<[Point; 2]> {
    let layout = plan.puzzle.layout();
    let width = layout.width() as i32;
    // A single grid's edge is the rim, which is drawn apart because it may have gaps.
    let grid_lines = if plan.grids.len() > 1 { 0..=width } else { 1..=width - 1 };
    let mut borders = Vec::new();
    for (family, &corner) in layout.box_families().zip(&plan.grids) {
        let boxes: Vec<SquareSet> =
            family.houses.iter().map(|&house| plan.coords_of(&layout.houses()[house].cells).collect()).collect();
        for (along, across) in [(Coords::RIGHT, Coords::DOWN), (Coords::DOWN, Coords::RIGHT)] {
            for line in grid_lines.clone() {
                let squares = (0..width).map(|step| corner + across.times(line) + along.times(step));
                let starts_a_box = |&at: &Coords| boxes.iter().any(|own| own.has(at - across) != own.has(at));
                let beside_border: Vec<Coords> = squares.filter(starts_a_box).collect();
                for run in beside_border.chunk_by(|&a, &b| a + along == b) {
                    borders.push([run[0].corner(), (run[run.len() - 1] + along).corner()]);
                }
            }
        }
    }
    borders
}

/// Each piece of a jigsaw region that has several bears the region's number, at the foot of its last square.
fn draw_region_numbers(plan: &BoardPlan<'_>, out: &mut Vec<Figure>) {
    let layout = plan.puzzle.layout();
    for region in layout.houses().iter().filter(|house| house.kind == HouseKind::Region) {
        let pieces = layout.pieces(&region.cells);
        if pieces.len() == 1 {
            continue;
        }
        for centre in pieces.iter().filter_map(|piece| plan.centres(piece).last().copied()) {
            let at = centre.moved(0.37, 0.37);
            out.push(Figure::disc(at, 0.11, Ink::Wall));
            out.push(Figure::digits(numeral(region.index as i64 + 1), at, 0.15, true, Ink::Square));
        }
    }
}

/// Breaks an upright line where a long target runs across it, since the target would read as two numbers.
fn clear_of_targets([mut from, to]: [Point; 2], targets: &[TargetLabel]) -> Vec<[Point; 2]> {
    let crosses = |frame: &Frame| (from.y..to.y).contains(&frame.y) && frame.holds(Point::new(to.x, frame.y));
    let mut gaps: Vec<Frame> = targets.iter().map(TargetLabel::frame).filter(crosses).collect();
    gaps.sort_by(|a, b| a.y.total_cmp(&b.y));
    let mut pieces = Vec::new();
    for gap in gaps.into_iter().map(|frame| frame.grown(0.085)) {
        pieces.push([from, Point::new(to.x, gap.y.max(from.y))]);
        from = Point::new(to.x, gap.y + gap.height);
    }
    pieces.push([from, to]);
    pieces
}

/// The edge of one of several grids. A grid that overlaps several others has a colour of its own.
fn grid_edge(plan: &BoardPlan<'_>, corner: Coords) -> Figure {
    let width = plan.puzzle.layout().width() as i32;
    let overlaps =
        |&&other: &&Coords| other != corner && (other.x - corner.x).abs().max((other.y - corner.y).abs()) < width;
    let ink = if plan.grids.iter().filter(overlaps).count() > 1 { Ink::Renban } else { Ink::Accent };
    let frame = Frame { width: width as f32, height: width as f32, ..corner.frame() };
    Figure::Tile { frame, radius: 0.06, stroke: 0.7 * plan.wall_width(), ink }
}
