//! Tells which quads hold a grid, and of what size.

use imgref::{Img, ImgRef, ImgVec};

use crate::filters::{downsample, transpose};
use crate::geometry::{Quad, Vec2, contains, from_top_left, intersection, is_convex};
use crate::grid::LocatedGrid;
use crate::ink_map::{MARGIN, straighten};
use crate::numbers::{best, median, quantile, sorted};
use crate::picture::Picture;
use crate::{IsCancelled, candidates, curl};

/// The pixels along a side of the straightened quad.
const SIDE: usize = 400;
/// A line is looked for in parts of this many pixels.
const PART: usize = 8;
const LARGEST: usize = 9;
/// Larger grids are tried too, so that none is taken for a smaller one.
const LARGEST_TRIED: usize = 12;
const MOST_GRIDS: usize = 12;
/// The least [`GridFit::line_share`] of a grid.
const LEAST_FIT: f32 = 0.42;
/// Less will do where the player has marked the grid's corners.
const LEAST_FIT_BY_HAND: f32 = 0.15;

/// Every grid in the picture, in reading order. Some may hold no puzzle.
pub fn find_grids(picture: &Picture, is_cancelled: IsCancelled<'_>) -> Vec<LocatedGrid> {
    let quads = candidates::quads(picture).into_iter().take_while(|_| !is_cancelled());
    let fits = quads.filter_map(|quad| measure(picture, quad)).filter(|fit| fit.line_share >= LEAST_FIT);
    let mut kept: Vec<GridFit> = Vec::new();
    for fit in sorted(fits, |fit| -fit.score()) {
        if !kept.iter().any(|other| contains(&other.quad, fit.centre()) || contains(&fit.quad, other.centre())) {
            kept.push(fit);
        }
    }
    kept.retain(|fit| fit.size <= LARGEST);
    kept.truncate(MOST_GRIDS);
    // The slope keeps grids that lie side by side in order, even if one is a little higher.
    let in_order = sorted(kept, |fit| fit.centre()[1] + fit.centre()[0] / 4.0);
    in_order.iter().take_while(|_| !is_cancelled()).map(|fit| fit.grid(picture)).collect()
}

/// The grid whose corners are about these, in order either way round.
pub fn grid_within(picture: &Picture, mut corners: [Vec2; 4]) -> Option<LocatedGrid> {
    if !is_convex(&corners) {
        corners.reverse();
    }
    if !is_convex(&corners) {
        return None;
    }
    let fit = measure(picture, from_top_left(corners))?;
    (fit.line_share >= LEAST_FIT_BY_HAND && fit.size <= LARGEST).then(|| fit.grid(picture))
}

/// How well a quad holds a grid of one size.
struct GridFit {
    quad: Quad,
    size: usize,
    /// The share of the cells' edges that show a line, less the share of their middles that do.
    line_share: f32,
    is_light_on_dark: bool,
}

impl GridFit {
    /// A 9 × 9 grid fits 3 × 3 as well, so more lines count for more.
    fn score(&self) -> f32 {
        let excess = self.line_share - 0.3;
        if excess > 0.0 { excess * (self.size - 1) as f32 } else { excess }
    }

    fn centre(&self) -> Vec2 {
        intersection([self.quad[0], self.quad[2]], [self.quad[1], self.quad[3]])
    }

    fn grid(&self, picture: &Picture) -> LocatedGrid {
        let mut grid = LocatedGrid::flat(&self.quad, self.size);
        grid.is_light_on_dark = self.is_light_on_dark;
        curl::follow_lines(picture, &mut grid);
        grid
    }
}

/// The size that fits this quad best.
fn measure(picture: &Picture, quad: Quad) -> Option<GridFit> {
    let whole = straighten(picture, &LocatedGrid::flat(&quad, 1), SIDE);
    let grey = whole.sub_image(MARGIN, MARGIN, SIDE, SIDE);
    let steps = [horizontal_steps(grey), horizontal_steps(transpose(grey).as_ref())];
    let is_light_on_dark = is_light_on_dark(grey);
    let fits = (3..=LARGEST_TRIED).map(|size| {
        let [horizontal, vertical] =
            steps.each_ref().map(|steps| share_with_line(steps, size, 0.0) - share_with_line(steps, size, 0.5));
        // Ruled paper has lines one way only.
        let line_share = f32::midpoint(horizontal, vertical).min(horizontal.min(vertical) + 0.1);
        GridFit { quad, size, line_share, is_light_on_dark }
    });
    best(fits, GridFit::score)
}

/// For each row and each part of it, whether the brightness changes from above to below.
fn horizontal_steps(grey: ImgRef<'_, u8>) -> ImgVec<bool> {
    let parts = downsample(grey, 1, PART);
    let width = parts.width();
    let values = parts.buf();
    let step = |at: usize| values[at.saturating_sub(width)].abs_diff(*values.get(at + width).unwrap_or(&values[at]));
    let noise = quantile((0..values.len()).step_by(3).map(|at| step(at).into()), 0.35);
    let is_step = |at: usize| at < values.len() && f32::from(step(at)) > 2.5 + 4.0 * noise;
    let is_near_step = |at: usize| is_step(at) || is_step(at + width) || is_step(at.saturating_sub(width));
    Img::new((0..values.len()).map(is_near_step).collect(), width, parts.height())
}

/// The share of cells with a horizontal line near their top edge, or near a place `above` cells higher.
fn share_with_line(steps: &ImgVec<bool>, size: usize, above: f32) -> f32 {
    let cell_pixels = SIDE as f32 / size as f32;
    let has_line = |&cell: &usize| {
        let column = cell % size;
        let row = cell / size;
        let [left, right] = [column, column + 1].map(|edge| (edge as f32 * cell_pixels / PART as f32).round() as usize);
        let [top, bottom] = [-0.17, 0.17].map(|reach| ((row as f32 - above + reach) * cell_pixels) as usize);
        (top..=bottom).any(|y| {
            let parts_with_step = steps[y][left..right].iter().filter(|&&is_step| is_step).count();
            6 * parts_with_step >= 5 * (right - left)
        })
    };
    (size..size * size).filter(has_line).count() as f32 / (size * (size - 1)) as f32
}

/// Ink covers less than paper does, so it pulls the mean away from the median.
fn is_light_on_dark(grey: ImgRef<'_, u8>) -> bool {
    const BLOCK: usize = 25;
    let pull = |block: usize| {
        let [left, top] = [block % (SIDE / BLOCK), block / (SIDE / BLOCK)].map(|at| at * BLOCK);
        let values: Vec<f32> = grey.sub_image(left, top, BLOCK, BLOCK).pixels().map(f32::from).collect();
        values.iter().sum::<f32>() / values.len() as f32 - median(values)
    };
    median((0..(SIDE / BLOCK).pow(2)).step_by(3).map(pull).filter(|pull| pull.abs() > 0.3)) > 0.0
}
