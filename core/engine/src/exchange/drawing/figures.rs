//! The figures of a drawing, whichever site it is from, and where they lie on the grid.

use super::colour::Colour;
use crate::puzzle::Place;

/// A mark this close to an edge, a corner or a square's middle is on it.
const NEAR: f64 = 0.12;
/// A line's point may lie off a square's middle by this much. One on an edge belongs to no square.
const WITHIN_SQUARE: f64 = 0.48;

#[derive(Default)]
pub struct Drawing {
    pub lines: Vec<Stroke>,
    /// Each runs from its tail to its head.
    pub arrows: Vec<Stroke>,
    pub marks: Vec<Mark>,
}

/// In squares from the grid's top-left corner, so that a square's middle is at halves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub row: f64,
    pub column: f64,
}

#[derive(Clone)]
pub struct Stroke {
    pub colour: Colour,
    pub points: Vec<Point>,
}

/// A disc or a rectangle, a text, or both.
pub struct Mark {
    pub centre: Point,
    /// Its longer side, in squares.
    pub size: f64,
    pub is_round: bool,
    pub fill: Option<Colour>,
    pub outline: Option<Colour>,
    pub text: String,
}

impl Drawing {
    /// Editors leave empty strokes behind, and setters hollow out a line with a white one.
    pub fn add_line(&mut self, line: Stroke) {
        if line.points.len() > 1 && !line.colour.is_white() {
            self.lines.push(line);
        }
    }

    pub fn add_arrow(&mut self, arrow: Stroke) {
        if arrow.points.len() > 1 {
            self.arrows.push(arrow);
        }
    }

    /// Editors widen the margin with marks that are not seen.
    pub fn add_mark(&mut self, mark: Mark) {
        if mark.ink().is_some() || !mark.text.is_empty() {
            self.marks.push(mark);
        }
    }

    /// Drops the marks at these indices, which have become parts of clues.
    pub(super) fn remove_marks(&mut self, used: &[usize]) {
        let marks = std::mem::take(&mut self.marks).into_iter().enumerate();
        self.marks = marks.filter(|(index, _)| !used.contains(index)).map(|(_, mark)| mark).collect();
    }
}

impl Point {
    pub fn new(row: f64, column: f64) -> Self {
        Self { row, column }
    }

    pub(super) fn moved(self, rows: f64, columns: f64) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }

    /// The greater of the distances down and across.
    pub(super) fn distance(self, other: Self) -> f64 {
        (self.row - other.row).abs().max((self.column - other.column).abs())
    }

    pub(super) fn nearest_corner(self) -> Self {
        Self::new(self.row.round(), self.column.round())
    }

    pub(super) fn is_at(self, other: Self) -> bool {
        self.distance(other) <= NEAR
    }

    pub(super) fn is_in_grid(self, width: usize) -> bool {
        [self.row, self.column].iter().all(|at| (0.0..width as f64).contains(at))
    }

    /// The square whose middle is within `reach`.
    fn square_within(self, reach: f64, width: usize) -> Option<Place> {
        let middle = Self::new(self.row.floor() + 0.5, self.column.floor() + 0.5);
        let is_within = self.is_in_grid(width) && self.distance(middle) <= reach;
        is_within.then(|| Place::new(self.row as usize, self.column as usize))
    }

    /// The square in whose middle it lies.
    pub(super) fn square(self, width: usize) -> Option<Place> {
        self.square_within(NEAR, width)
    }

    /// The two squares on whose edge it lies, in reading order.
    pub(super) fn edge(self, width: usize) -> Option<[Place; 2]> {
        let between = |rows: f64, columns: f64| {
            Some([self.moved(-rows, -columns).square(width)?, self.moved(rows, columns).square(width)?])
        };
        between(0.0, 0.5).or_else(|| between(0.5, 0.0))
    }

    /// The four squares on whose corner it lies, in reading order.
    pub(super) fn corner(self, width: usize) -> Option<Vec<Place>> {
        Some([self.moved(-0.5, 0.0).edge(width)?, self.moved(0.5, 0.0).edge(width)?].concat())
    }
}

impl Stroke {
    /// The squares that it runs through, with those that a straight run skips.
    /// None unless it goes from square to touching square.
    pub(super) fn squares(&self, width: usize) -> Option<Vec<Place>> {
        let mut here = self.points.first()?.square_within(WITHIN_SQUARE, width)?;
        let mut squares = vec![here];
        for point in &self.points {
            let next = point.square_within(WITHIN_SQUARE, width)?;
            let rows = here.row.abs_diff(next.row);
            let columns = here.column.abs_diff(next.column);
            if rows != columns && rows != 0 && columns != 0 {
                return None;
            }
            while here != next {
                here = Place::new(step_towards(here.row, next.row), step_towards(here.column, next.column));
                squares.push(here);
            }
        }
        (squares.len() > 1).then_some(squares)
    }
}

fn step_towards(from: usize, to: usize) -> usize {
    to.clamp(from.saturating_sub(1), from + 1)
}

impl Mark {
    /// Turning changes what a sign means, and makes a diamond of a square.
    pub fn looks_the_same_turned_by(&self, degrees: Option<f64>) -> bool {
        degrees.is_none_or(|degrees| degrees % 360.0 == 0.0) || (self.is_round && self.text.is_empty())
    }

    /// The colour by which its shape is seen on white paper.
    pub(super) fn ink(&self) -> Option<Colour> {
        [self.fill, self.outline].into_iter().flatten().find(|colour| !colour.is_white())
    }

    /// Whether it is only an outline.
    pub(super) fn is_hollow(&self) -> bool {
        self.fill.is_none_or(Colour::is_white)
    }

    /// Its square, if it is an empty shape that is large enough to hold a number.
    pub(super) fn backdrop_of(&self, width: usize) -> Option<Place> {
        self.centre.square(width).filter(|_| self.text.is_empty() && (0.4..=1.05).contains(&self.size))
    }

    /// Its square, if it could be a thermometer's bulb or an arrow's circle.
    pub(super) fn circle_on(&self, width: usize) -> Option<Place> {
        self.backdrop_of(width).filter(|_| self.is_round)
    }
}
