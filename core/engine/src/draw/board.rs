//! The part of a picture that play never changes: squares, walls, cages and their targets.

use super::outline::{OVERHANG, Outline, Region, Spot, square, step};
use super::plan::{CageStyle, Plan};
use super::target::Target;
use super::{Drawing, Figure, Frame, Ink, Point, clue, marks};
use crate::puzzle::HouseKind;
use crate::words::numeral;

const GROOVE: f32 = 0.018;
/// How much of a wall's side shows below its top.
pub(super) const RISE: f32 = 0.022;
/// How far inside its squares a dashed or solid cage runs.
const CAGE_INSET: f32 = 0.095;

pub(super) fn draw(plan: &Plan<'_>) -> Drawing {
    let tray: Region = plan.cells().map(|(_, spot)| spot).collect();
    let exits: Vec<Spot> = plan.cages().flat_map(|cage| plan.exits(cage)).collect();
    let targets: Vec<Target> = plan.cages().flat_map(|cage| Target::all(plan, cage)).collect();
    let (wall, extent) = (plan.wall(), plan.extent());
    let around = |spots: Region, inset: f32| spots.outlines(inset).into_iter().flat_map(|line| line.opened(extent));
    let cages = |inset: f32| {
        let squares = plan.cages().map(|cage| plan.spots_of(&cage.cells).chain(plan.exits(cage)).collect());
        squares.map(move |squares| around(squares, inset))
    };

    let mut over = grooves(&tray);
    let rim = around(tray.spots().chain(exits.iter().copied()).collect(), -0.2 * wall);
    let mut walls: Vec<(Outline, f32)> = rim.map(|line| (line.rounded(2.0 * wall), 1.4 * wall)).collect();
    if plan.style == CageStyle::Walls {
        if plan.grids.len() > 1 {
            // Walls would hide which grid an edge belongs to.
            walls.clear();
            over.extend(plan.grids.iter().map(|&corner| grid_edge(plan, corner)));
        }
        walls.extend(cages(0.0).flatten().map(|line| (line.rounded(1.3 * wall), wall)));
    } else {
        let lines = box_lines(plan).into_iter().flat_map(|ends| clear_of_targets(ends, &targets));
        over.extend(lines.map(|ends| Figure::line(ends, wall, Ink::Wall)));
        for (lines, cage) in cages(CAGE_INSET).zip(plan.cages()) {
            let (width, dash) =
                if plan.style == CageStyle::Dashed || !cage.has_target() { (0.024, 0.06) } else { (0.018, 0.0) };
            let mut lines: Vec<Outline> = lines.collect();
            for target in Target::all(plan, cage) {
                lines = lines.into_iter().flat_map(|line| line.parted(target.frame().grown(0.035))).collect();
            }
            over.extend(lines.into_iter().map(|line| line.rounded(0.06).stroked(width, dash, Ink::CageLine)));
        }
    }
    let rise = if plan.style == CageStyle::Walls { RISE } else { RISE / 2.0 };
    let relief =
        [(Ink::Shade, 2.5, 0.0), (Ink::WallSide, 1.0, 0.0), (Ink::WallLight, 0.0, 0.0), (Ink::Wall, 0.25, 0.5)];
    // Box lines are flat, and so is the rim that they run into.
    for &(ink, down, narrower) in
        relief.iter().filter(|layer| plan.style == CageStyle::Walls || layer.0 != Ink::WallLight)
    {
        over.extend(
            walls.iter().map(|(line, width)| line.stroked(width - narrower * rise, 0.0, ink).moved(0.0, down * rise)),
        );
    }
    over.extend(targets.iter().flat_map(Target::figures));
    over.extend(region_numbers(plan));
    clue::draw_fixed(plan, &mut over);

    let margin = if exits.is_empty() { 0.0 } else { OVERHANG } + 0.9 * wall + 2.5 * rise;
    let outside = plan.clues().filter_map(|clue| marks::room_outside(plan, clue));
    Drawing {
        bounds: outside.fold(extent.grown(margin), |bounds, room| bounds.joined(room.grown(0.08))),
        under: fill(&tray, Ink::Square).chain(fill(&plan.tinted, Ink::Tint)).collect(),
        over,
        squares: plan.cells().map(|(_, spot)| square(spot)).collect(),
    }
}

/// Colours squares with a tile for each run of them. The grooves hide the seams.
pub(super) fn fill(region: &Region, ink: Ink) -> impl Iterator<Item = Figure> + '_ {
    region.runs((1, 0)).map(move |(first, width)| Figure::filled(Frame { width, ..square(first) }, 0.0, ink))
}

/// The lines between squares, and the shade under each level one that makes a square look sunk.
fn grooves(tray: &Region) -> Vec<Figure> {
    let with_neighbour = |side: Spot| tray.spots().filter(|&spot| tray.has(step(spot, side))).collect::<Region>();
    let (below_one, right_of_one) = (with_neighbour((0, -1)), with_neighbour((-1, 0)));
    let strip = |(first, width), height, ink| Figure::filled(Frame { width, height, ..square(first) }, 0.0, ink);
    let shades = tray.runs((1, 0)).map(|run| strip(run, 0.04, Ink::Shade));
    let level = below_one.runs((1, 0)).map(|run| strip(run, GROOVE, Ink::Groove).moved(0.0, -GROOVE / 2.0));
    let upright = right_of_one.runs((0, 1)).map(|(first, length)| strip((first, GROOVE), length, Ink::Groove));
    shades.chain(level).chain(upright.map(|groove| groove.moved(-GROOVE / 2.0, 0.0))).collect()
}

/// The borders between boxes or regions. Each runs rightwards or down, as far as it goes straight.
fn box_lines(plan: &Plan<'_>) -> Vec<[Point; 2]> {
    let (layout, mut lines) = (plan.puzzle.layout(), Vec::new());
    let side = layout.width() as i32;
    for (family, &(left, top)) in layout.box_families().zip(&plan.grids) {
        let boxes: Vec<Region> =
            family.houses.iter().map(|&house| plan.spots_of(&layout.houses()[house].cells).collect()).collect();
        for is_level in [true, false] {
            let spot =
                |line: i32, along: i32| if is_level { (left + along, top + line) } else { (left + line, top + along) };
            let point = |line, along| Point::new(spot(line, along).0 as f32, spot(line, along).1 as f32);
            // A single grid's edge is the rim, which may have gaps.
            for line in (0..=side).filter(|line| plan.grids.len() > 1 || line % side != 0) {
                let parts =
                    |&along: &i32| boxes.iter().any(|own| own.has(spot(line - 1, along)) != own.has(spot(line, along)));
                let borders: Vec<i32> = (0..side).filter(parts).collect();
                let runs = borders.chunk_by(|a, b| a + 1 == *b);
                lines.extend(runs.map(|run| [point(line, run[0]), point(line, run[run.len() - 1] + 1)]));
            }
        }
    }
    lines
}

/// Each piece of a jigsaw region that has several bears the region's number, at the foot of its last square.
fn region_numbers(plan: &Plan<'_>) -> Vec<Figure> {
    let (layout, mut figures) = (plan.puzzle.layout(), Vec::new());
    for region in layout.houses().iter().filter(|house| house.kind == HouseKind::Region) {
        let pieces = layout.pieces(&region.cells);
        for centre in pieces.iter().filter(|_| pieces.len() > 1).filter_map(|piece| plan.centres(piece).pop()) {
            let at = centre.moved(0.37, 0.37);
            figures.push(Figure::disc(at, 0.11, Ink::Wall));
            figures.push(Figure::digits(numeral(region.index as i64 + 1), at, 0.15, true, Ink::Square));
        }
    }
    figures
}

/// Breaks an upright line where a long target runs across it, or that would read as two numbers.
fn clear_of_targets([mut from, to]: [Point; 2], targets: &[Target]) -> Vec<[Point; 2]> {
    let crosses = |frame: &Frame| (from.y..to.y).contains(&frame.y) && frame.holds(Point::new(to.x, frame.y));
    let mut gaps: Vec<Frame> = targets.iter().map(Target::frame).filter(crosses).collect();
    gaps.sort_by(|a, b| a.y.total_cmp(&b.y));
    let mut pieces = Vec::new();
    for gap in gaps.into_iter().map(|frame| frame.grown(0.085)) {
        pieces.push([from, Point::new(to.x, gap.y.max(from.y))]);
        from = Point::new(to.x, gap.y + gap.height);
    }
    pieces.push([from, to]);
    pieces
}

/// A grid that overlaps several others has a colour of its own.
fn grid_edge(plan: &Plan<'_>, corner: Spot) -> Figure {
    let width = plan.puzzle.layout().width() as i32;
    let overlaps =
        |other: &&Spot| **other != corner && (other.0 - corner.0).abs().max((other.1 - corner.1).abs()) < width;
    let is_between = plan.grids.iter().filter(overlaps).count() > 1;
    let frame = Frame { width: width as f32, height: width as f32, ..square(corner) };
    Figure::Tile {
        frame,
        radius: 0.06,
        stroke: 0.7 * plan.wall(),
        ink: [Ink::Accent, Ink::Renban][usize::from(is_between)],
    }
}
