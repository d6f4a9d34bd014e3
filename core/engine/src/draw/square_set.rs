//! Where squares lie in a picture, alone and in sets.

use std::ops::{Add, Sub};

use super::figure::{Figure, Frame, Point};
use super::ink::Ink;
use crate::puzzle::Place;

/// A square's column and row in a picture, or a step from one square to another. Unlike a [`Place`], it may lie off
/// the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Coords {
    pub x: i32,
    pub y: i32,
}

impl Coords {
    pub const UP: Self = Self::new(0, -1);
    pub const RIGHT: Self = Self::new(1, 0);
    pub const DOWN: Self = Self::new(0, 1);
    pub const LEFT: Self = Self::new(-1, 0);
    /// The four steps, clockwise.
    pub const SIDES: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn of(place: Place) -> Self {
        Self::new(place.column as i32, place.row as i32)
    }

    /// This step, taken so many times.
    pub fn times(self, count: i32) -> Self {
        Self::new(self.x * count, self.y * count)
    }

    /// The square's top-left corner.
    pub fn corner(self) -> Point {
        Point::new(self.x as f32, self.y as f32)
    }

    /// The room that the square takes.
    pub fn frame(self) -> Frame {
        Frame::new(self.x as f32, self.y as f32, 1.0, 1.0)
    }
}

impl Add for Coords {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl Sub for Coords {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        Self::new(self.x - step.x, self.y - step.y)
    }
}

/// A set of squares on the largest board, or just off its edges. It has a bit for each square of each row.
#[derive(Clone, Copy, Default)]
pub(super) struct SquareSet([u32; 32]);

impl SquareSet {
    /// How far off the top and the left a square may lie.
    const BORDER: i32 = 2;

    pub fn has(&self, Coords { x, y }: Coords) -> bool {
        self.0[(y + Self::BORDER) as usize] >> (x + Self::BORDER) & 1 == 1
    }

    pub fn insert(&mut self, Coords { x, y }: Coords) {
        self.0[(y + Self::BORDER) as usize] |= 1 << (x + Self::BORDER);
    }

    /// Its squares, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Coords> + '_ {
        let rows = (-Self::BORDER..).zip(self.0).filter(|&(_, bits)| bits != 0);
        rows.flat_map(|(y, bits)| {
            (0..32).filter(move |x| bits >> x & 1 == 1).map(move |x| Coords::new(x - Self::BORDER, y))
        })
    }

    /// The squares that can be reached from one, side by side.
    pub fn piece(&self, from: Coords) -> Self {
        let mut piece = Self::default();
        let mut waiting = vec![from];
        while let Some(at) = waiting.pop() {
            if self.has(at) && !piece.has(at) {
                piece.insert(at);
                waiting.extend(Coords::SIDES.map(|side| at + side));
            }
        }
        piece
    }

    /// The frame of each unbroken run of squares, going right or going down.
    pub fn runs(&self, direction: Coords) -> impl Iterator<Item = Frame> + '_ {
        self.squares().filter(move |&at| !self.has(at - direction)).map(move |first| {
            let mut last = first;
            while self.has(last + direction) {
                last = last + direction;
            }
            first.frame().joined(last.frame())
        })
    }

    /// Colours the squares with one tile for each run of them. The grooves hide the seams.
    pub fn fill(&self, ink: Ink) -> impl Iterator<Item = Figure> + '_ {
        self.runs(Coords::RIGHT).map(move |run| Figure::filled(run, 0.0, ink))
    }
}

impl FromIterator<Coords> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Coords>>(squares: I) -> Self {
        let mut set = Self::default();
        for at in squares {
            set.insert(at);
        }
        set
    }
}
