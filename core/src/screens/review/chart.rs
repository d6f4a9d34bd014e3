//! The chart of right numbers against time. It is also the replay's slider, so there is only one marker.

use calcudoku_engine::draw::{Drawing, Figure, Frame, Ink, Point};

use super::analysis::{Analysis, Period};

const WIDTH: f32 = 7.0;
const HEIGHT: f32 = 1.0;
/// How far down the slider's track lies.
const TRACK: f32 = 1.3;
const TRACK_WIDTH: f32 = 0.1;
const THUMB_RADIUS: f32 = 0.2;
/// The room at each side, for the thumb.
const MARGIN: f32 = 0.3;

pub(super) struct Chart {
    /// The time of each position, in rising order.
    times: Vec<f32>,
}

impl Chart {
    pub fn of(analysis: &Analysis) -> Self {
        // The record has whole seconds, so the moments of one second share it, and each has a place of its own.
        let mut times = Vec::new();
        for second in analysis.progress.chunk_by(|one, next| one.seconds == next.seconds) {
            times.extend((0..second.len()).map(|index| second[0].seconds as f32 + index as f32 / second.len() as f32));
        }
        Self { times }
    }

    pub fn time_of(&self, position: usize) -> f32 {
        self.times[position]
    }

    /// The position that was on the board at this time.
    pub fn position_at(&self, time: f32) -> usize {
        self.times.partition_point(|&start| start <= time).saturating_sub(1)
    }

    /// A place is a share of the whole drawing's width.
    pub fn time_at(&self, place: f32) -> f32 {
        let x = place * (WIDTH + 2.0 * MARGIN) - MARGIN;
        if x > 0.0 { (x / WIDTH).min(1.0) * self.duration() } else { 0.0 }
    }

    pub fn place_of(&self, time: f32) -> f32 {
        (self.x_of(time) + MARGIN) / (WIDTH + 2.0 * MARGIN)
    }

    pub fn draw(&self, analysis: &Analysis, position: usize, time: f32) -> Drawing {
        let progress = &analysis.progress;
        let most = progress[progress.len() - 1].right.max(1);
        let y_of = |position: usize| (1.0 - progress[position].right as f32 / most as f32) * HEIGHT;
        let ends = |period: Period| [period.from, period.to].map(|at| self.x_of(self.times[at]));

        let mut figures = Vec::new();
        let pause = analysis.pause.as_ref().map(|pause| pause.period);
        for (period, ink) in [(analysis.stretch, Ink::AccentFill), (pause, Ink::Outline)] {
            if let Some([from, to]) = period.map(ends) {
                figures.push(Figure::filled(Frame::new(from, 0.0, to - from, HEIGHT + 0.1), 0.05, ink));
            }
        }

        let mut corners = vec![Point::new(0.0, HEIGHT)];
        for at in (1..progress.len()).filter(|&at| progress[at].right != progress[at - 1].right) {
            let x = self.x_of(self.times[at]);
            corners.extend([Point::new(x, y_of(at - 1)), Point::new(x, y_of(at))]);
        }
        figures.push(Figure::line(corners, 0.045, Ink::Accent));

        figures.push(track([0.0, WIDTH], Ink::Outline));
        figures.extend(analysis.longest_trial().map(|trial| track(ends(trial.period), Ink::Trial)));
        figures.extend(analysis.longest_mistake().map(|mistake| track(ends(mistake.period), Ink::Bad)));

        let on_line = Point::new(self.x_of(time), y_of(position));
        let thumb = Point::new(on_line.x, TRACK);
        figures.push(Figure::line([on_line, thumb], 0.025, Ink::Accent));
        figures.extend([disc(on_line, 0.08), disc(thumb, THUMB_RADIUS)]);
        let bounds = Frame::new(-MARGIN, -0.12, WIDTH + 2.0 * MARGIN, 0.12 + TRACK + THUMB_RADIUS);
        Drawing { bounds, over: figures, ..Drawing::default() }
    }

    fn duration(&self) -> f32 {
        self.times[self.times.len() - 1]
    }

    fn x_of(&self, time: f32) -> f32 {
        if time > 0.0 { time / self.duration() * WIDTH } else { 0.0 }
    }
}

fn track([from, to]: [f32; 2], ink: Ink) -> Figure {
    let line = Frame::new(from, TRACK, to - from, 0.0);
    Figure::filled(line.grown(TRACK_WIDTH / 2.0), TRACK_WIDTH / 2.0, ink)
}

fn disc(centre: Point, radius: f32) -> Figure {
    Figure::filled(Frame::around(centre, 2.0 * radius, 2.0 * radius), radius, Ink::Accent)
}
