//! Maps between a puzzle's cells and a picture's pixels.

use crate::geometry::{Homography, Quad, Vec2, distance, rectangle, sides};
use crate::picture::{Picture, Pixels};

/// The number of terms in the polynomial that follows a curled page.
pub(crate) const TERMS: usize = 9;

/// Where a grid lies in a picture.
#[derive(Clone, Debug)]
pub struct LocatedGrid {
    pub(crate) size: usize,
    /// Whether its ink is lighter than its paper.
    pub(crate) is_light_on_dark: bool,
    /// How many quarter turns clockwise the puzzle lies from upright.
    pub(crate) turns: usize,
    /// For each axis, the coefficients of the polynomial that moves the lines from where the homography puts them.
    pub(crate) curl: [[f32; TERMS]; 2],
    homography: Homography,
    /// The mean length of a side, in the picture's pixels.
    side: f32,
}

impl LocatedGrid {
    pub(crate) fn flat(quad: &Quad, size: usize) -> Self {
        let mean_side = sides(quad).iter().map(|&[from, to]| distance(from, to)).sum::<f32>() / 4.0;
        Self {
            size,
            is_light_on_dark: false,
            turns: 0,
            curl: [[0.0; TERMS]; 2],
            homography: Homography::onto(quad),
            side: mean_side,
        }
    }

    /// Its corners in the picture, clockwise from the puzzle's top left.
    pub fn corners(&self) -> [Vec2; 4] {
        let size = self.size as f32;
        rectangle([0.0; 2], [size; 2]).map(|corner| self.locate(corner))
    }

    /// The grid alone, flat and square, with `side` pixels along a side.
    pub fn straightened(&self, picture: &Picture, side: usize) -> Pixels {
        let step = self.size as f32 / side as f32;
        Pixels::from_fn(side, side, &|point| self.colour(picture, point.map(|at| at * step), step))
    }

    pub(crate) fn turned(&self, turns: usize) -> Self {
        Self { turns, ..self.clone() }
    }

    /// The length of a cell's side, in the picture's pixels.
    pub(crate) fn cell_pixels(&self) -> f32 {
        self.side / self.size as f32
    }

    /// The mean colour of a small square. Its centre and side are in cells.
    pub(crate) fn colour(&self, picture: &Picture, point: Vec2, side: f32) -> [f32; 3] {
        picture.colour(self.locate(point), side * self.cell_pixels())
    }

    /// Where a point of the puzzle, in cells, lies in the picture.
    pub(crate) fn locate(&self, point: Vec2) -> Vec2 {
        let size = self.size as f32;
        let [x, y] = (0..self.turns).fold(point, |[x, y], _| [size - y, x]);
        let shift = |axis: usize, across, along| -> f32 {
            self.terms(across, along).iter().zip(&self.curl[axis]).map(|(term, weight)| term * weight).sum()
        };
        self.homography.apply([(x + shift(0, x, y)) / size, (y + shift(1, y, x)) / size])
    }

    /// The curl polynomial's terms at a point. The first four suffice for a flat page with inexact corners.
    pub(crate) fn terms(&self, across: f32, along: f32) -> [f32; TERMS] {
        let [a, b] = [across, along].map(|at| 2.0 * at / self.size as f32 - 1.0);
        [1.0, a, b, a * b, b * b, a * b * b, a * a, a * a * b, b * b * b]
    }
}
