//! The closed set of shapes that the screen, the SVG and the PDF all draw. One unit is one square; y runs down.

use super::ink::Ink;

/// A place in a drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// A rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Frame {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width, which is never negative.
    pub width: f32,
    /// Its height, which is never negative.
    pub height: f32,
}

/// One shape of a drawing.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Figure {
    /// A rectangle with round corners, which may make it a circle. It is filled if `stroke` is 0, and else outlined
    /// with a line that wide, centred on its edge.
    Tile {
        /// Where it is.
        frame: Frame,
        /// The radius of its corners.
        radius: f32,
        /// The outline's width.
        stroke: f32,
        /// Its colour.
        ink: Ink,
    },
    /// Joins are round. If `dash` is 0 the line is solid with round ends; else dashes and gaps are that long, with
    /// flat ends.
    Line {
        /// Its corners, in order.
        points: Vec<Point>,
        /// Whether it returns to the first point.
        closed: bool,
        /// How thick it is.
        width: f32,
        /// The length of a dash.
        dash: f32,
        /// Its colour.
        ink: Ink,
    },
    /// A filled shape. Each outline is closed, and one that runs the other way round makes a hole.
    Area {
        /// The corners of each outline, in order.
        outlines: Vec<Vec<Point>>,
        /// Its colour.
        ink: Ink,
    },
    /// An `Area` whose opacity changes along a line, as a linear gradient's does. Paper has none.
    Fade {
        /// The corners of each outline, in order.
        outlines: Vec<Vec<Point>>,
        /// Where the first opacity is.
        from: Point,
        /// Where the last one is.
        to: Point,
        /// At least two, from 0 to 1, evenly spaced.
        opacities: Vec<f32>,
        /// Its colour.
        ink: Ink,
    },
    /// A soft shadow to both sides of some open lines. Paper has none.
    ///
    /// Every platform blurs in its own way, so this is eight strokes with flat ends and round joins. Each has an eighth
    /// of the ink's opacity, and stroke `n` is `2 × reach × (n / 8)^1.5` wide.
    Shadow {
        /// The corners of each line, in order.
        outlines: Vec<Vec<Point>>,
        /// How far from a line it fades away.
        reach: f32,
        /// Its colour.
        ink: Ink,
    },
    /// One line of text in the app's numerals, `size` to the em. `at` is on the baseline, at the text's start or centre.
    Glyphs {
        /// Numbers and signs, or the words of a picture that is shared or printed.
        text: String,
        /// Where it stands.
        at: Point,
        /// The height of an em.
        size: f32,
        /// Whether it is bold.
        bold: bool,
        /// Whether `at` is its centre.
        centred: bool,
        /// Its colour.
        ink: Ink,
    },
    /// Only screens draw these.
    Photo {
        /// Its pixels and its place.
        photo: Photo,
    },
}

/// What stays the same for as long as a picture or a board is shown.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Drawing {
    /// Everything lies inside this.
    pub bounds: Frame,
    /// Drawn first.
    pub under: Vec<Figure>,
    /// Drawn after a board's fills and before its marks.
    pub over: Vec<Figure>,
    /// Where each square is, in reading order.
    pub squares: Vec<Frame>,
}

/// Part of a picture that the player is scanning.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Photo {
    /// The picture is stretched to fill this.
    pub frame: Frame,
    /// From 0 to 1.
    pub opacity: f32,
    /// Its width in pixels.
    pub width: i32,
    /// Its height in pixels.
    pub height: i32,
    /// Red, green, blue and alpha, row by row. Every pixel is opaque.
    pub rgba: Vec<u8>,
}

impl Photo {
    pub fn new(width: usize, height: usize, rgba: Vec<u8>, frame: Frame) -> Self {
        Self { frame, opacity: 1.0, width: width as i32, height: height as i32, rgba }
    }
}

/// What changes as a board is played.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Layers {
    /// Drawn between a drawing's `under` and `over`.
    pub fills: Vec<Figure>,
    /// Drawn last.
    pub marks: Vec<Figure>,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, across: f32, down: f32) -> Self {
        Self::new(self.x + across, self.y + down)
    }

    /// The point that share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

impl Frame {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn grown(self, by: f32) -> Self {
        Self::around(self.centre(), self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn holds(self, at: Point) -> bool {
        (self.x..self.x + self.width).contains(&at.x) && (self.y..self.y + self.height).contains(&at.y)
    }

    /// The smallest frame that holds both.
    pub fn joined(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self::new(x, y, right - x, bottom - y)
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [Point; 4] {
        let Self { x, y, width, height } = self;
        [(x, y), (x + width, y), (x + width, y + height), (x, y + height)].map(|(x, y)| Point::new(x, y))
    }

    pub(super) fn moved(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }
}

/// How high a digit stands, in ems.
pub(super) const DIGIT_HEIGHT: f32 = 0.705;

/// The width of a number or target in ems. Digits and signs are equally wide in the app's font, and narrower on paper.
pub(super) fn ems(text: &str) -> f32 {
    let width = |letter| match letter {
        ' ' => 0.3,
        '(' | ')' => 0.39,
        'M' | 'W' | 'm' | 'w' => 1.1,
        'A'..='Z' => 0.78,
        _ => 0.6,
    };
    text.chars().map(width).sum()
}

/// How many places from the middle of a row of `count` the one at `index` stands.
pub(super) fn offset_from_middle(index: usize, count: usize) -> f32 {
    index as f32 - (count - 1) as f32 / 2.0
}

impl Figure {
    pub fn filled(frame: Frame, radius: f32, ink: Ink) -> Self {
        Self::Tile { frame, radius, stroke: 0.0, ink }
    }

    pub(super) fn disc(centre: Point, radius: f32, ink: Ink) -> Self {
        Self::filled(Frame::around(centre, 2.0 * radius, 2.0 * radius), radius, ink)
    }

    pub(super) fn circle(centre: Point, radius: f32, stroke: f32, ink: Ink) -> Self {
        Self::Tile { frame: Frame::around(centre, 2.0 * radius, 2.0 * radius), radius, stroke, ink }
    }

    pub fn line(points: impl Into<Vec<Point>>, width: f32, ink: Ink) -> Self {
        Self::Line { points: points.into(), closed: false, width, dash: 0.0, ink }
    }

    /// Digits whose middle is at `centre`.
    pub fn digits(text: String, centre: Point, size: f32, bold: bool, ink: Ink) -> Self {
        Self::Glyphs { text, at: centre.moved(0.0, size * DIGIT_HEIGHT / 2.0), size, bold, centred: true, ink }
    }

    /// None for a photo, which has colours of its own.
    pub fn ink(&self) -> Option<Ink> {
        match self {
            Self::Tile { ink, .. }
            | Self::Line { ink, .. }
            | Self::Area { ink, .. }
            | Self::Fade { ink, .. }
            | Self::Shadow { ink, .. }
            | Self::Glyphs { ink, .. } => Some(*ink),
            Self::Photo { .. } => None,
        }
    }

    pub(super) fn set_ink(&mut self, new: Ink) {
        match self {
            Self::Tile { ink, .. }
            | Self::Line { ink, .. }
            | Self::Area { ink, .. }
            | Self::Fade { ink, .. }
            | Self::Shadow { ink, .. }
            | Self::Glyphs { ink, .. } => *ink = new,
            Self::Photo { .. } => {}
        }
    }

    pub fn scaled(mut self, by: f32) -> Self {
        self.for_each_place(|x, y| (*x, *y) = (*x * by, *y * by));
        let lengths: Vec<&mut f32> = match &mut self {
            Self::Tile { frame: Frame { width, height, .. }, radius, stroke, .. } => {
                vec![width, height, radius, stroke]
            }
            Self::Line { width, dash, .. } => vec![width, dash],
            Self::Area { .. } | Self::Fade { .. } => Vec::new(),
            Self::Shadow { reach, .. } => vec![reach],
            Self::Glyphs { size, .. } => vec![size],
            Self::Photo { photo: Photo { frame: Frame { width, height, .. }, .. } } => vec![width, height],
        };
        for length in lengths {
            *length *= by;
        }
        self
    }

    pub(crate) fn moved(mut self, across: f32, down: f32) -> Self {
        self.for_each_place(|x, y| (*x, *y) = (*x + across, *y + down));
        self
    }

    fn for_each_place(&mut self, change: impl Fn(&mut f32, &mut f32)) {
        let change_point = |point: &mut Point| change(&mut point.x, &mut point.y);
        match self {
            Self::Tile { frame, .. } | Self::Photo { photo: Photo { frame, .. } } => change(&mut frame.x, &mut frame.y),
            Self::Line { points, .. } => points.iter_mut().for_each(change_point),
            Self::Area { outlines, .. } | Self::Shadow { outlines, .. } => {
                outlines.iter_mut().flatten().for_each(change_point);
            }
            Self::Fade { outlines, from, to, .. } => {
                outlines.iter_mut().flatten().chain([from, to]).for_each(change_point);
            }
            Self::Glyphs { at, .. } => change_point(at),
        }
    }
}

impl Drawing {
    pub fn of(photo: Photo) -> Self {
        Self { bounds: photo.frame, over: vec![Figure::Photo { photo }], ..Self::default() }
    }

    /// Its figures, in the order of painting.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.under.iter().chain(&self.over)
    }

    pub(super) fn with(mut self, layers: Layers) -> Self {
        self.under.extend(layers.fills);
        self.over.extend(layers.marks);
        self
    }

    /// Sets another picture to the right of this one, with their middles level.
    pub fn beside(mut self, other: Self, gap: f32) -> Self {
        let across = self.bounds.x + self.bounds.width + gap - other.bounds.x;
        let down = self.bounds.centre().y - other.bounds.centre().y;
        self.bounds = self.bounds.joined(other.bounds.moved(across, down));
        self.over.extend(other.under.into_iter().chain(other.over).map(|figure| figure.moved(across, down)));
        self
    }
}
