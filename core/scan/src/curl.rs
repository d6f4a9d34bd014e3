//! Moves a grid's lines onto the picture's, which a curled page or a thick frame has put elsewhere.

use crate::filters::downsample;
use crate::grid::{LocatedGrid, TERMS};
use crate::ink_map::{InkMap, MARGIN};
use crate::numbers::{best, quantile};
use crate::picture::Picture;

/// For each round: the pixels along a cell's side, and by how many of them a line may be off.
const ROUNDS: [(usize, usize); 3] = [(24, 6), (36, 5), (48, 3)];
/// How strongly each term is held at zero. The higher ones would swing wildly beyond the few lines of a small grid.
const REGULARISATION: [f32; TERMS] = [0.01, 0.01, 0.01, 0.02, 0.03, 0.05, 0.15, 0.15, 0.1];

/// Where the line between two cells was seen.
struct LineOffset {
    /// The polynomial's terms at the middle of the edge.
    terms: [f32; TERMS],
    /// How far the line lies below the edge, in cells.
    offset: f32,
}

pub fn follow_lines(picture: &Picture, grid: &mut LocatedGrid) {
    for (cell_pixels, reach) in ROUNDS {
        let map = InkMap::new(picture, grid, cell_pixels);
        for (axis, map) in [map.transposed(), map].iter().enumerate() {
            let cells_below = map.size..map.size * map.size;
            let offsets: Vec<_> = cells_below.filter_map(|cell| line_above(map, grid, cell, reach)).collect();
            let changes = fit(&offsets, reach as f32 / cell_pixels as f32);
            for (coefficient, change) in grid.curl[axis].iter_mut().zip(changes) {
                *coefficient += change;
            }
        }
    }
}

/// Looks for a horizontal line within `reach` pixels of a cell's top edge.
fn line_above(map: &InkMap, grid: &LocatedGrid, cell: usize, reach: usize) -> Option<LineOffset> {
    let side = map.cell_pixels;
    let [left, top] = map.corner(cell);
    let quarters = downsample(map.ink.sub_image(left, top - side / 2, side, side), 1, side / 4);
    // A line runs through every quarter of a row, and a target seldom does.
    let least: Vec<f32> = quarters.rows().map(|row| row.iter().copied().min().unwrap_or(0).into()).collect();
    let noise = quantile(least.iter().copied(), 0.4);
    let profile: Vec<f32> = least.iter().map(|ink| (ink - noise).max(0.0)).collect();

    // Outlines run on both sides of a line and may be darker than it, so look for the centre of symmetry.
    // The centre is counted in half pixels.
    let span = side / 7;
    let symmetry = |centre: usize| -> f32 {
        (centre / 2 - span..=centre / 2 + span + centre % 2).map(|row| profile[row] * profile[centre - row]).sum()
    };
    let centre = best(side - 1 - 2 * reach..=side - 1 + 2 * reach, |&centre| symmetry(centre))?;
    let [along, across] = [left, top].map(|at| (at - MARGIN) as f32 / side as f32);
    let offset = (centre + 1) as f32 / (2 * side) as f32 - 0.5;
    (symmetry(centre) > 30.0).then(|| LineOffset { terms: grid.terms(across, along + 0.5), offset })
}

/// Iteratively reweighted least squares, by coordinate descent. An offset that lies far from the fit counts less.
fn fit(offsets: &[LineOffset], reach: f32) -> [f32; TERMS] {
    let mut coefficients = [0.0; TERMS];
    let mut residuals: Vec<f32> = offsets.iter().map(|line| line.offset).collect();
    for tolerance in [1.0, 0.6, 0.4, 0.25, 0.15].map(|share| share * reach) {
        let weights: Vec<f32> =
            residuals.iter().map(|residual| (1.0 + (residual / tolerance).powi(2)).powi(-2)).collect();
        for term in (0..TERMS).cycle().take(20 * TERMS) {
            let mut slope = -REGULARISATION[term] * coefficients[term];
            let mut curvature = REGULARISATION[term];
            for ((line, residual), weight) in offsets.iter().zip(&residuals).zip(&weights) {
                slope += weight * line.terms[term] * residual;
                curvature += weight * line.terms[term] * line.terms[term];
            }
            coefficients[term] += slope / curvature;
            for (residual, line) in residuals.iter_mut().zip(offsets) {
                *residual -= line.terms[term] * slope / curvature;
            }
        }
    }
    coefficients
}
