//! The line around a set of squares.

use super::{Figure, Frame, Ink, Point};

/// A square's column and row in a picture.
pub(super) type Spot = (i32, i32);

/// Up, right, down, left: clockwise.
pub(super) const SIDES: [Spot; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// How far a line that is left open runs on past the tray's edge.
pub(super) const OVERHANG: f32 = 0.12;

pub(super) fn step((x, y): Spot, (across, down): Spot) -> Spot {
    (x + across, y + down)
}

pub(super) fn square((x, y): Spot) -> Frame {
    Frame::new(x as f32, y as f32, 1.0, 1.0)
}

/// A set of squares on the largest tray, or just off its edges.
#[derive(Clone, Copy, Default)]
pub(super) struct Region([u32; 32]);

impl Region {
    const BORDER: i32 = 2;

    pub fn has(&self, (x, y): Spot) -> bool {
        self.0[(y + Self::BORDER) as usize] >> (x + Self::BORDER) & 1 == 1
    }

    pub fn insert(&mut self, (x, y): Spot) {
        self.0[(y + Self::BORDER) as usize] |= 1 << (x + Self::BORDER);
    }

    /// In reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + '_ {
        let rows = (-Self::BORDER..).zip(self.0).filter(|&(_, bits)| bits != 0);
        rows.flat_map(|(y, bits)| (0..32).filter(move |x| bits >> x & 1 == 1).map(move |x| (x - Self::BORDER, y)))
    }

    /// The squares that can be reached from one, side by side.
    pub fn piece(&self, from: Spot) -> Self {
        let (mut piece, mut waiting) = (Self::default(), vec![from]);
        while let Some(spot) = waiting.pop() {
            if self.has(spot) && !piece.has(spot) {
                piece.insert(spot);
                waiting.extend(SIDES.map(|side| step(spot, side)));
            }
        }
        piece
    }

    /// Each unbroken run of squares in the given direction, as its first square and its length.
    pub fn runs(&self, direction: Spot) -> impl Iterator<Item = (Spot, f32)> + '_ {
        let onward = move |spot| std::iter::successors(Some(spot), move |&spot| Some(step(spot, direction)));
        let firsts = self.spots().filter(move |&spot| !self.has(step(spot, (-direction.0, -direction.1))));
        firsts.map(move |first| (first, onward(first).take_while(|&spot| self.has(spot)).count() as f32))
    }

    /// Clockwise around each piece, and around each hole, `inset` inside the edge.
    pub fn outlines(&self, inset: f32) -> Vec<Outline> {
        let mut walked_tops = Self::default();
        let mut outlines = Vec::new();
        for start in self.spots().filter(|&spot| !self.has(step(spot, SIDES[0]))) {
            if walked_tops.has(start) {
                continue;
            }
            let (mut spot, mut side, mut points) = (start, 0, Vec::new());
            loop {
                if side == 0 {
                    walked_tops.insert(spot);
                }
                let (out, ahead) = (SIDES[side], SIDES[(side + 1) % 4]);
                let corner = |reach: f32| {
                    let along = |out: i32, ahead: i32| out as f32 * (0.5 - inset) + ahead as f32 * reach;
                    square(spot).centre().moved(along(out.0, ahead.0), along(out.1, ahead.1))
                };
                let next = step(spot, ahead);
                if !self.has(next) {
                    points.push(corner(0.5 - inset));
                    side = (side + 1) % 4;
                } else if self.has(step(next, out)) {
                    points.push(corner(0.5 + inset));
                    (spot, side) = (step(next, out), (side + 3) % 4);
                } else {
                    spot = next;
                }
                if (spot, side) == (start, 0) {
                    break;
                }
            }
            outlines.push(Outline { points, closed: true });
        }
        outlines
    }
}

impl FromIterator<Spot> for Region {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut region = Self::default();
        spots.into_iter().for_each(|spot| region.insert(spot));
        region
    }
}

/// Corners joined by level and upright lines.
#[derive(Clone)]
pub(super) struct Outline {
    points: Vec<Point>,
    closed: bool,
}

impl Outline {
    /// Leaves out what lies well beyond `tray`.
    pub fn opened(self, tray: Frame) -> Vec<Self> {
        let held = |point: Point, by: f32| {
            let Frame { x, y, width, height } = tray.grown(by);
            Point::new(point.x.clamp(x, x + width), point.y.clamp(y, y + height))
        };
        let is_beyond = |point: Point| held(point, 0.5) != point;
        let mut points = self.points;
        let Some(last) =
            (0..points.len()).find(|&at| is_beyond(points[at]) && !is_beyond(points[(at + 1) % points.len()]))
        else {
            return vec![Self { points, closed: true }];
        };
        points.rotate_left(last);
        let pieces = points.chunk_by(|&a, &b| !(is_beyond(a) && is_beyond(b)));
        let held_in = |piece: &[Point]| piece.iter().map(|&point| held(point, OVERHANG)).collect();
        pieces.map(|piece| Self { points: held_in(piece), closed: false }).collect()
    }

    /// Makes room for a target, which stands in for the top-left corner of its square.
    pub fn parted(mut self, target: Frame) -> Vec<Self> {
        let (right, bottom) = (target.x + target.width, target.y + target.height);
        let covered =
            |point: &Point| (target.x.floor()..right).contains(&point.x) && (target.y..bottom).contains(&point.y);
        // A long target covers the top-right corner too.
        let corners = (0..self.points.len()).filter(|&at| covered(&self.points[at]));
        let Some(at) = corners.min_by(|&a, &b| self.points[a].x.total_cmp(&self.points[b].x)) else {
            return vec![self];
        };
        let corner = self.points[at];
        let (mut before, mut after) = (self.points[..at].to_vec(), self.points.split_off(at + 1));
        if self.closed {
            after.append(&mut before);
        }
        match after.first_mut() {
            Some(next) if covered(next) => next.y = bottom,
            _ => after.insert(0, Point::new(right, corner.y)),
        }
        if self.closed { &mut after } else { &mut before }.push(Point::new(corner.x, bottom));
        let pieces = [before, after].into_iter().filter(|points| points.len() > 1);
        pieces.map(|points| Self { points, closed: false }).collect()
    }

    /// Figures have no curves, so each corner becomes a few short straights: more of them for a wider bend.
    pub fn rounded(self, radius: f32) -> Self {
        let (count, steps) = (self.points.len(), if radius < 0.08 { 2 } else { 4 });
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
            let shares = (0..=steps).map(|step| step as f32 / steps as f32);
            points.extend(shares.map(|share| from.towards(corner, share).towards(corner.towards(to, share), share)));
        }
        Self { points, ..self }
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
        let outline = Region::from_iter([(0, 0), (0, 1)]).outlines(0.125).remove(0);
        let parts = outline.parted(Frame::new(0.0625, 0.0625, 0.875, 0.1875));
        let corners: Vec<_> = parts.iter().flat_map(|part| &part.points).map(|point| (point.x, point.y)).collect();
        assert_eq!(corners, [(0.875, 0.25), (0.875, 1.875), (0.125, 1.875), (0.125, 0.25)]);
    }
}
