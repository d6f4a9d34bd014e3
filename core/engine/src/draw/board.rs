//! The part of a picture that play never changes: squares, walls, cages and their targets.

use super::figure::{Drawing, Figure, Frame, Point};
use super::ink::Ink;
use super::outline::Outline;
use super::plan::{BoardPlan, CageStyle};
use super::square_set::{Coords, SquareSet};
use super::target::TargetLabel;
use super::wood::Tray;
use super::{clue, marks, signs};
use crate::puzzle::{Cage, HouseKind};
use crate::sorting::sort_by;
use crate::words::numeral;

const GROOVE_WIDTH: f32 = 0.018;
/// How far inside its squares a dashed or solid cage runs.
const CAGE_INSET: f32 = 0.085;
/// How far a cage's line runs on past the board's edge where it wraps.
const OVERHANG: f32 = 0.12;

pub(super) fn draw(plan: &BoardPlan<'_>) -> Drawing {
    let targets: Vec<TargetLabel> = plan.cages().flat_map(|cage| TargetLabel::all(plan, cage)).collect();
    let Drawing { mut bounds, mut under, over: walls, .. } = Tray::of(plan).draw();
    under.extend(plan.tinted.fill(Ink::Tint));

    let mut over = grooves(plan);
    if !plan.has_walls() {
        let lines = box_lines(plan).into_iter().flat_map(|ends| clear_of_targets(ends, &targets));
        over.extend(lines.map(|ends| Figure::line(ends, plan.wall_width(), Ink::Wall)));
        for cage in plan.cages() {
            draw_cage_line(plan, cage, &mut over);
        }
    }
    if plan.has_walls() && plan.grids.len() > 1 {
        over.extend(plan.grids.iter().map(|&corner| grid_edge(plan, corner)));
    }
    over.extend(walls);
    for cage in plan.cages().filter(|cage| !signs::is_hidden(plan, cage)) {
        over.extend(TargetLabel::all(plan, cage).iter().flat_map(TargetLabel::figures));
    }
    draw_region_numbers(plan, &mut over);
    clue::draw_fixed(plan, &mut over);

    if plan.cages().any(|cage| !plan.exits(cage).is_empty()) {
        bounds = bounds.joined(plan.extent().grown(OVERHANG + 0.02));
    }
    let outside = plan.clues().filter_map(|clue| marks::room_outside(plan, clue));
    Drawing {
        bounds: outside.fold(bounds, |bounds, room| bounds.joined(room.grown(0.08))),
        under,
        over,
        squares: plan.cells().map(|(_, at)| at.frame()).collect(),
    }
}

/// Draws a dashed or solid cage, with a gap for each of its labels.
fn draw_cage_line(plan: &BoardPlan<'_>, cage: &Cage, out: &mut Vec<Figure>) {
    let is_dashed = plan.style == CageStyle::Dashed || !cage.has_target();
    let boldness = plan.boldness();
    let (width, dash) = if is_dashed { (0.023 * boldness, 0.06 * boldness) } else { (0.018 * boldness, 0.0) };
    let outlines = Outline::around(&plan.squares_with_exits(cage), CAGE_INSET + 0.04 * (boldness - 1.0));
    let mut lines: Vec<Outline> = outlines.into_iter().flat_map(|line| line.opened(plan.extent(), OVERHANG)).collect();
    for target in TargetLabel::all(plan, cage) {
        lines = lines.into_iter().flat_map(|line| line.parted(target.frame().grown(0.035))).collect();
    }
    out.extend(lines.into_iter().map(|line| line.rounded(0.08).stroked(width, dash, Ink::CageLine)));
}

/// The lines between squares.
fn grooves(plan: &BoardPlan<'_>) -> Vec<Figure> {
    let board: SquareSet = plan.cells().map(|(_, at)| at).collect();
    let width = GROOVE_WIDTH * plan.boldness();
    let with_neighbour = |side: Coords| board.squares().filter(|&at| board.has(at + side)).collect::<SquareSet>();
    let mut figures = Vec::new();
    for run in with_neighbour(Coords::UP).runs(Coords::RIGHT) {
        figures.push(Figure::filled(Frame { y: run.y - width / 2.0, height: width, ..run }, 0.0, Ink::Groove));
    }
    for run in with_neighbour(Coords::LEFT).runs(Coords::DOWN) {
        figures.push(Figure::filled(Frame { x: run.x - width / 2.0, width, ..run }, 0.0, Ink::Groove));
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
    sort_by(&mut gaps, |a, b| a.y.total_cmp(&b.y));
    let mut pieces = Vec::new();
    for gap in gaps.into_iter().map(|frame| frame.grown(0.085)) {
        pieces.push([from, Point::new(to.x, gap.y.max(from.y))]);
        from = Point::new(to.x, gap.y + gap.height);
    }
    pieces.push([from, to]);
    pieces
}

/// The edge of one of several grids. It is no wall, since that would be taken for a cage's.
fn grid_edge(plan: &BoardPlan<'_>, corner: Coords) -> Figure {
    let width = plan.puzzle.layout().width() as f32;
    let frame = Frame { width, height: width, ..corner.frame() };
    Figure::Tile { frame, radius: 0.1, stroke: 0.7 * plan.wall_width(), ink: Ink::GridEdge }
}
