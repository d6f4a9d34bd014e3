//! Jigsaw regions that look drawn by hand. They begin as rows, and trade squares until each is a compact shape.

use super::rng::SeededRng;
use crate::puzzle::Place;

/// How many trades are tried for each square, before the shapes are looked at.
const TRADES_PER_SQUARE: usize = 8;
/// The trading is bounded, since the smallest grids may never lose their last rectangle.
const ROUNDS: usize = 60;

/// Symmetric regions look the same after a half turn.
pub(super) fn regions(width: usize, is_symmetric: bool, rng: &mut SeededRng) -> Vec<Vec<Place>> {
    let mut jigsaw = Jigsaw { width, region_of: (0..width * width).map(|square| square / width).collect() };
    for _ in 0..ROUNDS {
        for _ in 0..TRADES_PER_SQUARE * width * width {
            jigsaw.trade(is_symmetric, rng);
        }
        if (0..width).map(|region| jigsaw.squares(region)).all(|shape| flaws(&shape) == 0 && !is_rectangle(&shape)) {
            break;
        }
    }
    (0..width).map(|region| jigsaw.squares(region)).collect()
}

struct Jigsaw {
    width: usize,
    /// The region of each square, in reading order.
    region_of: Vec<usize>,
}

impl Jigsaw {
    fn squares(&self, region: usize) -> Vec<Place> {
        let own = (0..self.region_of.len()).filter(|&square| self.region_of[square] == region);
        own.map(|square| Place::new(square / self.width, square % self.width)).collect()
    }

    /// Two regions exchange a square each, and so do their images, unless that makes the two less shapely.
    fn trade(&mut self, is_symmetric: bool, rng: &mut SeededRng) {
        let pair = [rng.below(self.width), rng.below(self.width)];
        let [ours, theirs] = pair.map(|region| self.squares(region));
        let mut beside = |from: &[Place], to: &[Place]| {
            let place = rng.among(from.iter().filter(|&&square| touching(square, to) > 0))?;
            Some(place.row * self.width + place.column)
        };
        let (Some(given), Some(taken)) = (beside(&ours, &theirs), beside(&theirs, &ours)) else { return };
        let before = self.region_of.clone();
        self.region_of.swap(given, taken);
        let opposite = |square: usize| before.len() - 1 - square;
        if is_symmetric && opposite(given) != taken {
            self.region_of.swap(opposite(given), opposite(taken));
        }
        let moves_centre = is_symmetric && (opposite(given) == given || opposite(taken) == taken);
        let [new_ours, new_theirs] = pair.map(|region| self.squares(region));
        let is_worse = flaws(&new_ours) + flaws(&new_theirs) > flaws(&ours) + flaws(&theirs);
        if moves_centre || is_worse || !is_connected(&new_ours) || !is_connected(&new_theirs) {
            self.region_of = before;
        }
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

/// By how much a region is longer than it should be, and from six squares up lacks a solid body.
fn flaws(region: &[Place]) -> usize {
    let size = region.len();
    // A thin snake has `size - 1` inner sides, and each block of two by two adds one.
    let inner_sides = region.iter().map(|&square| touching(square, region)).sum::<usize>() / 2;
    let longest_span = size.isqrt() + 1 + usize::from(size > 5);
    let excess_length: usize = extent(region).iter().map(|span| span.saturating_sub(longest_span)).sum();
    excess_length + (size - 1 + size / 6).saturating_sub(inner_sides)
}

fn is_connected(region: &[Place]) -> bool {
    let mut reached = region[..1].to_vec();
    let mut left = region[1..].to_vec();
    while let Some(at) = left.iter().position(|&square| touching(square, &reached) > 0) {
        reached.push(left.swap_remove(at));
    }
    left.is_empty()
}
