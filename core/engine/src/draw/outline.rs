//! The line around a set of squares.

use super::figure::{Figure, Frame, Point};
use super::ink::Ink;
use super::square_set::{Coords, SquareSet};

/// Corners joined by straight lines.
#[derive(Clone)]
pub(super) struct Outline {
    points: Vec<Point>,
    closed: bool,
}

impl Outline {
    pub fn polygon(corners: impl Into<Vec<Point>>) -> Self {
        Self { points: corners.into(), closed: true }
    }

    /// The line around each piece of a set, and around each hole, `inset` inside the edge.
    pub fn around(set: &SquareSet, inset: f32) -> Vec<Self> {
        let mut walked_tops = SquareSet::default();
        let mut outlines = Vec::new();
        for start in set.squares().filter(|&at| !set.has(at + Coords::UP)) {
            if !walked_tops.has(start) {
                outlines.push(Self::walk(set, start, inset, &mut walked_tops));
            }
        }
        outlines
    }

    /// Follows the edge from the top of `start`, with the set on the right, until it is back there.
    fn walk(set: &SquareSet, start: Coords, inset: f32, walked_tops: &mut SquareSet) -> Self {
        const TOP: usize = 0;
        let mut points = Vec::new();
        let mut at = start;
        let mut side = TOP;
        loop {
            if side == TOP {
                walked_tops.insert(at);
            }
            let outward = Coords::SIDES[side];
            let ahead = Coords::SIDES[(side + 1) % 4];
            let corner = |reach: f32| {
                let offset = |outward: i32, ahead: i32| outward as f32 * (0.5 - inset) + ahead as f32 * reach;
                at.frame().centre().moved(offset(outward.x, ahead.x), offset(outward.y, ahead.y))
            };
            if !set.has(at + ahead) {
                // At an outer corner the line turns right, around the same square.
                points.push(corner(0.5 - inset));
                side = (side + 1) % 4;
            } else if set.has(at + ahead + outward) {
                // At an inner corner it turns left, onto the square that touches there.
                points.push(corner(0.5 + inset));
                at = at + ahead + outward;
                side = (side + 3) % 4;
            } else {
                at = at + ahead;
            }
            if at == start && side == TOP {
                return Self { points, closed: true };
            }
        }
    }

    /// Leaves out what lies well beyond the board, so that a cage that wraps is open where it leaves. The ends run
    /// on past the board's edge by the `overhang`.
    pub fn opened(self, board: Frame, overhang: f32) -> Vec<Self> {
        let clamped = |point: Point, margin: f32| {
            let Frame { x, y, width, height } = board.grown(margin);
            Point::new(point.x.clamp(x, x + width), point.y.clamp(y, y + height))
        };
        let is_beyond = |point: Point| clamped(point, 0.6) != point;
        let mut points = self.points;
        let comes_back_in = |&at: &usize| is_beyond(points[at]) && !is_beyond(points[(at + 1) % points.len()]);
        let Some(start) = (0..points.len()).find(comes_back_in) else {
            return vec![Self { points, closed: true }];
        };
        points.rotate_left(start);
        let pieces = points.chunk_by(|&a, &b| !(is_beyond(a) && is_beyond(b)));
        let shortened = |piece: &[Point]| piece.iter().map(|&point| clamped(point, overhang)).collect();
        pieces.map(|piece| Self { points: shortened(piece), closed: false }).collect()
    }

    /// Cuts a gap for a target, which takes the place of the line's top-left corner in its square.
    pub fn parted(self, target: Frame) -> Vec<Self> {
        let right = target.x + target.width;
        let bottom = target.y + target.height;
        let is_covered =
            |point: &Point| (target.x.floor()..right).contains(&point.x) && (target.y..bottom).contains(&point.y);
        let covered = (0..self.points.len()).filter(|&at| is_covered(&self.points[at]));
        let Some(at) = covered.min_by(|&a, &b| self.points[a].x.total_cmp(&self.points[b].x)) else {
            return vec![self];
        };
        let corner = self.points[at];
        let mut before = self.points[..at].to_vec();
        let mut after = self.points[at + 1..].to_vec();
        if self.closed {
            after.append(&mut before);
        }
        match after.first_mut() {
            // A long target covers the top-right corner too.
            Some(next) if is_covered(next) => next.y = bottom,
            _ => after.insert(0, Point::new(right, corner.y)),
        }
        let arriving = if self.closed { &mut after } else { &mut before };
        arriving.push(Point::new(corner.x, bottom));
        let pieces = [before, after].into_iter().filter(|points| points.len() > 1);
        pieces.map(|points| Self { points, closed: false }).collect()
    }

    /// Leaves out what lies inside a frame. Every stretch must run straight across or straight down.
    pub fn broken_at(self, gap: Frame) -> Vec<Self> {
        let count = self.points.len();
        let stretches =
            (0..count - usize::from(!self.closed)).map(|at| (self.points[at], self.points[(at + 1) % count]));
        let crosses = |from: Point, to: Point| {
            Frame::around(from, 0.001, 0.001).joined(Frame::around(to, 0.001, 0.001)).shared_with(gap).is_some()
        };
        if !stretches.clone().any(|(from, to)| crosses(from, to)) {
            return vec![self];
        }
        let clamped = |point: Point| {
            Point::new(point.x.clamp(gap.x, gap.x + gap.width), point.y.clamp(gap.y, gap.y + gap.height))
        };
        let mut pieces = Vec::new();
        let mut points = vec![self.points[0]];
        for (from, to) in stretches {
            if crosses(from, to) {
                points.push(clamped(from));
                pieces.push(std::mem::replace(&mut points, vec![clamped(to)]));
            }
            points.push(to);
        }
        // A closed line's last piece goes on into its first.
        if self.closed {
            points.append(&mut pieces[0]);
        }
        pieces.push(points);
        for points in &mut pieces {
            points.dedup_by(|one, other| one.distance(*other) < 0.002);
        }
        pieces.into_iter().filter(|points| points.len() > 1).map(|points| Self { points, closed: false }).collect()
    }

    /// Moves each edge that faces down further down, as a solid's front side does.
    pub fn deepened(mut self, by: f32) -> Self {
        let count = self.points.len();
        for at in 0..count {
            let next = (at + 1) % count;
            // With the inside on the right, these are the edges that run left.
            if self.points[next].x < self.points[at].x - 0.001 {
                self.points[at].y += by;
                self.points[next].y += by;
            }
        }
        self
    }

    /// Figures have no curves, so each corner becomes a few short straights: more of them for a wider bend.
    pub fn rounded(self, radius: f32) -> Self {
        let count = self.points.len();
        let steps = (radius * 40.0).clamp(2.0, 8.0) as usize;
        let mut points = Vec::new();
        for (at, &corner) in self.points.iter().enumerate() {
            if !self.closed && (at == 0 || at == count - 1) {
                points.push(corner);
                continue;
            }
            let [from, to] = [at + count - 1, at + 1].map(|index| {
                let neighbour = self.points[index % count];
                corner.towards(neighbour, (radius / corner.distance(neighbour)).min(1.0))
            });
            // These points lie on a quadratic Bézier curve.
            let shares = (0..=steps).map(|step| step as f32 / steps as f32);
            points.extend(shares.map(|share| from.towards(corner, share).towards(corner.towards(to, share), share)));
        }
        Self { points, ..self }
    }

    pub fn into_points(self) -> Vec<Point> {
        self.points
    }

    /// As an open line. One that is closed goes a step past its start, so that it has no seam.
    pub fn into_polyline(mut self) -> Vec<Point> {
        if self.closed {
            self.points.extend_from_within(..2);
        }
        self.points
    }

    pub fn stroked(&self, width: f32, dash: f32, ink: Ink) -> Figure {
        Figure::Line { points: self.points.clone(), closed: self.closed, width, dash, ink }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_as_wide_as_its_cage_takes_the_place_of_the_whole_top() {
        let outline = Outline::around(&SquareSet::from_iter([Coords::new(0, 0), Coords::new(0, 1)]), 0.125).remove(0);
        let parts = outline.parted(Frame::new(0.0625, 0.0625, 0.875, 0.1875));
        let corners: Vec<_> = parts.iter().flat_map(|part| &part.points).map(|point| (point.x, point.y)).collect();
        assert_eq!(corners, [(0.875, 0.25), (0.875, 1.875), (0.125, 1.875), (0.125, 0.25)]);
    }
}
