//! A picture on which the player marks a grid's four corners.

use std::sync::Arc;

use calcudoku_engine::draw::{Drawing, Figure, Frame, Ink, Layers, Photo, Point};
use calcudoku_engine::puzzle::Puzzle;
use calcudoku_scan::Picture;

use super::{BoardScreen, Camera, Context, bare_view};
use crate::Language;
use crate::game::Assists;
use crate::view::{Fault, Gesture, KeypadKey, Notice, Page, ScanIntent, Tone, TrayView, Wording};
use crate::words::{Phrase, phrase};

/// The picture's longer side, in the drawing's units. Its quarters are the board's squares, for keys and screen readers.
const SIDE: f32 = 2.0;
/// Room around the picture, so that a dot on its edge is whole and clear of the system's back gesture.
const MARGIN: f32 = 0.12;
const PREVIEW_PIXELS: usize = 900;
/// How far one key moves a corner, as a share of the picture.
const STEP: f32 = 0.01;
/// The corners are kept in reading order, like the squares.
const CLOCKWISE: [usize; 4] = [0, 1, 3, 2];

pub(crate) struct Corners {
    pub picture: Arc<Picture>,
    pub advice: Phrase,
    camera: Camera,
    /// Where the picture is drawn.
    frame: Frame,
    /// As shares of the picture's width and height.
    places: [Point; 4],
    /// From the finger to the corner that it drags, so that the finger need not hide it.
    grip: Point,
}

impl Corners {
    /// `start` is clockwise, in pixels.
    pub fn new(picture: Arc<Picture>, start: Option<[[f32; 2]; 4]>, advice: Phrase) -> Self {
        let [width, height] = picture.size();
        let scale = SIDE / width.max(height);
        let frame = Frame::around(Point::new(SIDE / 2.0, SIDE / 2.0), width * scale, height * scale);
        let at_first = |corner: usize| Point::new((corner % 2) as f32, (corner / 2) as f32);
        let squares = (0..4).map(at_first).map(|at| Frame::new(at.x, at.y, 1.0, 1.0)).collect();
        let bounds = Frame::new(0.0, 0.0, SIDE, SIDE).grown(MARGIN);
        let preview = picture.preview(PREVIEW_PIXELS);
        let photo = Photo::new(preview.width, preview.height, preview.rgba, frame);
        let mut camera = Camera::new(Drawing { bounds, squares, ..Drawing::of(photo) });
        camera.chosen = Some(0);
        let places = if let Some(mut start) = start {
            // The puzzle may lie on its side, and the dots are named by where they are in the picture.
            let first = (0..4).min_by_key(|&at| (start[at][0] + start[at][1]) as i32).unwrap_or(0);
            start.rotate_left(first);
            CLOCKWISE.map(|corner| within_picture(Point::new(start[corner][0] / width, start[corner][1] / height)))
        } else {
            [0, 1, 2, 3].map(|corner| at_first(corner).towards(Point::new(0.5, 0.5), 0.3))
        };
        Self { picture, advice, camera, frame, places, grip: Point::default() }
    }

    /// Clockwise.
    pub fn in_pixels(&self) -> [[f32; 2]; 4] {
        let [width, height] = self.picture.size();
        CLOCKWISE.map(|corner| [self.places[corner].x * width, self.places[corner].y * height])
    }

    /// A finger comes down and takes the nearest corner, or moves on with it. `at` is in fractions of the board's side.
    pub fn drag(&mut self, at: Point, is_first: bool) {
        let Some(finger) = self.camera.in_drawing(at) else { return };
        if is_first {
            let distance = |&corner: &usize| self.drawn(corner).distance(finger);
            self.camera.chosen = (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            self.grip = self.drawn(self.chosen()).moved(-finger.x, -finger.y);
        } else {
            let Point { x, y } = finger.moved(self.grip.x - self.frame.x, self.grip.y - self.frame.y);
            self.places[self.chosen()] = within_picture(Point::new(x / self.frame.width, y / self.frame.height));
        }
    }

    fn chosen(&self) -> usize {
        self.camera.chosen.unwrap_or(0)
    }

    fn drawn(&self, corner: usize) -> Point {
        let (Frame { x, y, width, height }, place) = (self.frame, self.places[corner]);
        Point::new(x + place.x * width, y + place.y * height)
    }

    fn spoken(&self, corner: usize) -> Phrase {
        let [across, down] =
            [self.places[corner].x, self.places[corner].y].map(|share| (share * 100.0).round() as usize);
        phrase!("scan-corner", corner = corner, across = across, down = down)
    }

    /// Each line is edged with the opposite colour, to show on any picture.
    fn marks(&self) -> Vec<Figure> {
        let outline = |(width, ink)| {
            let points = CLOCKWISE.map(|corner| self.drawn(corner)).into();
            let dots = (0..4).map(move |corner| {
                let radius = if corner == self.chosen() { 0.085 } else { 0.05 };
                let frame = Frame::around(self.drawn(corner), 2.0 * radius, 2.0 * radius);
                Figure::Tile { frame, radius, stroke: width + 0.014, ink }
            });
            dots.chain([Figure::Line { points, closed: true, width, dash: 0.0, ink }])
        };
        [(0.022, Ink::OnAccent), (0.01, Ink::Accent)].into_iter().flat_map(outline).collect()
    }
}

fn within_picture(Point { x, y }: Point) -> Point {
    Point::new(x.clamp(0.0, 1.0), y.clamp(0.0, 1.0))
}

impl BoardScreen for Corners {
    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        None
    }

    fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        match gesture {
            Gesture::Tap(corner) | Gesture::Focus(corner) => self.camera.chosen = Some(corner),
            Gesture::Nudge(right, down) => {
                let corner = self.chosen();
                self.places[corner] =
                    within_picture(self.places[corner].moved(right as f32 * STEP, down as f32 * STEP));
                context.announce(&self.spoken(corner));
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&mut self, words: Language, _: &Assists) -> TrayView {
        let labels = (0..4).map(|corner| self.spoken(corner).say(words)).collect();
        let mut board = self.camera.board(Layers { fills: Vec::new(), marks: self.marks() }, labels);
        board.drags = true;
        let key = |(label, spoken, right, down): (&str, Phrase, i32, i32)| KeypadKey {
            spoken: spoken.say(words),
            ..KeypadKey::new(label.to_owned(), Gesture::Nudge(right, down))
        };
        let keys = [
            ("←", phrase!("scan-move-left"), -1, 0),
            ("↑", phrase!("scan-move-up"), 0, -1),
            ("↓", phrase!("scan-move-down"), 0, 1),
            ("→", phrase!("scan-move-right"), 1, 0),
        ];
        let controls = vec![
            words.control(phrase!("scan-another"), Page::Scan),
            words.control(phrase!("scan-read"), ScanIntent::ReadCorners).primary(),
        ];
        TrayView {
            title: phrase!("scan-mark-corners").say(words),
            notice: Some(Notice::new(self.advice.say(words), Tone::Normal, controls)),
            guided: true,
            keys: keys.map(key).into(),
            ..bare_view(board, words)
        }
    }
}
