//! Jigsaw regions that look drawn by hand: compact blocks that have traded squares with their neighbours.

use super::rng::SeededRng;
use crate::puzzle::Place;

/// How many trades are tried for each square, before the shapes are looked at.
const TRADES_PER_SQUARE: usize = 20;
/// The trading is bounded, since the smallest grids may never lose their last rectangle.
const ROUNDS: usize = 20;

pub(super) fn regions(width: usize, rng: &mut SeededRng) -> Vec<Vec<Place>> {
    let mut regions = blocks(width);
    for _ in 0..ROUNDS {
        for _ in 0..TRADES_PER_SQUARE * width * width {
            trade(&mut regions, rng);
        }
        if !regions.iter().any(|region| is_rectangle(region)) {
            break;
        }
    }
    regions
}

/// Cuts a path that winds through bands of rows into equal lengths.
fn blocks(width: usize) -> Vec<Vec<Place>> {
    let bands = width / width.isqrt();
    let mut path = Vec::new();
    for band in 0..bands {
        let rows = band * width / bands..(band + 1) * width / bands;
        for step in 0..width {
            let column = if band % 2 == 0 { step } else { width - 1 - step };
            let mut squares: Vec<Place> = rows.clone().map(|row| Place::new(row, column)).collect();
            if step % 2 == 1 {
                squares.reverse();
            }
            path.extend(squares);
        }
    }
    path.chunks(width).map(<[Place]>::to_vec).collect()
}

/// Two regions exchange a square each, unless that spoils one.
fn trade(regions: &mut [Vec<Place>], rng: &mut SeededRng) {
    let Ok([ours, theirs]) = regions.get_disjoint_mut([rng.below(regions.len()), rng.below(regions.len())]) else {
        return;
    };
    let mut beside = |from: &[Place], to: &[Place]| rng.among((0..from.len()).filter(|&at| touching(from[at], to) > 0));
    let Some(given) = beside(ours, theirs) else { return };
    let Some(taken) = beside(theirs, ours) else { return };
    std::mem::swap(&mut ours[given], &mut theirs[taken]);
    if !(is_shapely(ours) && is_shapely(theirs)) {
        std::mem::swap(&mut ours[given], &mut theirs[taken]);
    }
}

/// How many of a region's squares share a side with this one.
fn touching(square: Place, region: &[Place]) -> usize {
    region.iter().filter(|other| other.row.abs_diff(square.row) + other.column.abs_diff(square.column) == 1).count()
}

fn is_rectangle(region: &[Place]) -> bool {
    let [rows, columns] = extent(region);
    rows * columns == region.len()
}

/// The rows and columns that a region spans.
fn extent(region: &[Place]) -> [usize; 2] {
    [Place::row, Place::column].map(|along| {
        let lines = || region.iter().copied().map(along);
        lines().max().unwrap_or(0) - lines().min().unwrap_or(0) + 1
    })
}

/// Whether a region is in one piece, is not much longer than it is wide, and from six squares up has a solid body.
fn is_shapely(region: &[Place]) -> bool {
    let size = region.len();
    // A thin snake has `size - 1` inner sides, and each block of two by two adds one.
    let inner_sides = region.iter().map(|&square| touching(square, region)).sum::<usize>() / 2;
    let longest_span = size.isqrt() + 1 + usize::from(size > 5);
    inner_sides >= size - 1 + size / 6
        && extent(region).iter().all(|&span| span <= longest_span)
        && is_connected(region)
}

fn is_connected(region: &[Place]) -> bool {
    let mut reached = region[..1].to_vec();
    let mut left = region[1..].to_vec();
    while let Some(at) = left.iter().position(|&square| touching(square, &reached) > 0) {
        reached.push(left.swap_remove(at));
    }
    left.is_empty()
}
