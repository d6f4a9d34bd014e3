//! A chart of how a tray filled up over time.

use super::{Drawing, Figure, Frame, Ink, Point};

const WIDTH: f32 = 7.0;
const HEIGHT: f32 = 1.0;

/// Times and heights are shares of the whole. `levels` is where the line steps to, `pause` is shaded, and `now` marked.
pub fn progress(levels: &[Point], pause: Option<[f32; 2]>, now: Point) -> Drawing {
    let at = |share: Point| Point::new(share.x * WIDTH, (1.0 - share.y) * HEIGHT);
    let mut corners = vec![at(Point::default())];
    for &level in levels {
        let before = corners[corners.len() - 1];
        corners.extend([Point::new(at(level).x, before.y), at(level)]);
    }
    let band = |[from, to]: [f32; 2]| Frame::new(from * WIDTH, 0.0, (to - from) * WIDTH, HEIGHT);
    let under = Vec::from_iter(pause.map(|pause| Figure::filled(band(pause), 0.05, Ink::Equal)));
    let over = vec![
        Figure::line([at(Point::default()), at(Point::new(1.0, 0.0))], 0.015, Ink::Muted),
        Figure::line(corners, 0.045, Ink::Accent),
        Figure::disc(at(now), 0.1, Ink::Body),
    ];
    Drawing { bounds: Frame::new(0.0, 0.0, WIDTH, HEIGHT).grown(0.12), under, over, ..Drawing::default() }
}
