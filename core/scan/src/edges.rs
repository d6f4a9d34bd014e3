//! Measures each edge between two cells, in each of the ways that publishers mark a cage.

use std::sync::LazyLock;

use crate::filters::downsample;
use crate::geometry::Vec2;
use crate::grid::LocatedGrid;
use crate::ink_map::{CELL, InkMap};
use crate::network::{FULL_INK, Network};
use crate::numbers::{median, quantile};
use crate::picture::Picture;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::unpack(include_bytes!("../weights/outlines.bin")));

pub struct CellEdge {
    /// The upper or left cell is first.
    pub cells: [usize; 2],
    /// The logarithm of how much ink its line has.
    pub weight: f32,
    /// The log-odds that dashed, dotted or thin outlines run beside it.
    pub outline: f32,
    /// The logarithm of how far its two sides differ in colour.
    pub tint: f32,
}

pub fn measure_all(picture: &Picture, grid: &LocatedGrid, map: &InkMap) -> Vec<CellEdge> {
    let size = grid.size;
    // A vertical edge is a horizontal one of the transposed map.
    let transposed = map.transposed();
    let mut edges = Vec::new();
    for below in size..size * size {
        let line = below / size;
        let along = below % size;
        // The colour is sampled clear of the target, which is in the cell's corner.
        let first_sample = along as f32 + 0.3;
        edges.push(CellEdge {
            cells: [below - size, below],
            weight: weight_above(map, below),
            outline: outline_above(map, below),
            tint: tint(picture, grid, |step, across| [first_sample + step, line as f32 + across]),
        });
        let right = along * size + line;
        edges.push(CellEdge {
            cells: [right - 1, right],
            weight: weight_above(&transposed, below),
            outline: outline_above(&transposed, below),
            tint: tint(picture, grid, |step, across| [line as f32 + across, first_sample + step]),
        });
    }
    edges
}

fn weight_above(map: &InkMap, cell: usize) -> f32 {
    let [left, top] = map.corner(cell);
    let parts = downsample(map.ink.sub_image(left + 8, top - 4, CELL - 16, 8), 8, 8);
    (quantile(parts.pixels().map(f32::from), 0.3) / FULL_INK + 0.03).ln()
}

fn outline_above(map: &InkMap, cell: usize) -> f32 {
    let [left, top] = map.corner(cell);
    NETWORK.run(downsample(map.ink.sub_image(left, top - CELL / 4, CELL, CELL / 2), 1, 4).as_ref())[0]
}

/// `point` takes a distance along the edge and one across it, and gives that point of the puzzle. All are in cells.
fn tint(picture: &Picture, grid: &LocatedGrid, point: impl Fn(f32, f32) -> Vec2) -> f32 {
    // The paper is the lightest that is seen on one side, or on a dark screen the darkest.
    let paper = |side: f32| {
        let mut colours = Vec::new();
        for step in 0..7_u8 {
            for across in [0.17, 0.24] {
                colours.push(grid.colour(picture, point(0.08 * f32::from(step), side * across), 0.04));
            }
        }
        let share = if grid.is_light_on_dark { 0.25 } else { 0.75 };
        [0, 1, 2].map(|channel| quantile(colours.iter().map(|colour| colour[channel]), share))
    };
    let [before, after] = [-1.0, 1.0].map(paper);
    let ratios = [0, 1, 2].map(|channel| ((before[channel] + 40.0) / (after[channel] + 40.0)).ln());
    // A shadow changes all three channels alike, so brightness counts for less than hue.
    let brightness = ratios.iter().sum::<f32>() / 3.0;
    let hue: f32 = ratios.iter().map(|ratio| (ratio - brightness).abs()).sum();
    (hue + 0.25 * brightness.abs() + 0.02).ln()
}

/// How much heavier the lines between boxes of this shape are than the rest, as a logarithm.
pub fn box_line_contrast(edges: &[CellEdge], size: usize, [rows, columns]: [usize; 2]) -> f32 {
    let (between_boxes, within_boxes): (Vec<&CellEdge>, Vec<&CellEdge>) = edges.iter().partition(|edge| {
        let [one, other] = edge.cells.map(|cell| (cell / size / rows, cell % size / columns));
        one != other
    });
    quantile(between_boxes.iter().map(|edge| edge.weight), 0.1) - median(within_boxes.iter().map(|edge| edge.weight))
}
