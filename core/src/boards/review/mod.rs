//! How it went: a solved tray, played back.

mod analysis;

use analysis::{Analysis, Mistake, Pause};
use calcudoku_engine::draw::{self, HintScene, Point, Scene};
use calcudoku_engine::logic::Step;
use calcudoku_engine::puzzle::{Cell, Digit, Puzzle};

use super::labels::Labels;
use super::{BoardScreen, Camera, Context, bare_view};
use crate::game::{Assist, Assists, Timeline, clock_text};
use crate::view::{Block, Fault, Gesture, Intent, Scrubber, Tone, TrayView, Wording};
use crate::words::phrase;
use crate::{Drawing, Language};

#[derive(Debug)]
pub(crate) struct Review {
    name: String,
    puzzle: Puzzle,
    timeline: Timeline,
    analysis: Analysis,
    /// How many moves are shown.
    position: usize,
    camera: Camera,
    labels: Labels,
}

impl Review {
    /// It opens at the longest pause. This may take as long as a hint does.
    pub fn new(name: String, puzzle: Puzzle, answer: &[Digit], timeline: Timeline) -> Self {
        let analysis = Analysis::of(&puzzle, answer, &timeline);
        let position = analysis.pause.as_ref().map_or(timeline.0.len(), |pause| pause.from);
        Self { name, camera: Camera::onto(&puzzle), puzzle, timeline, analysis, position, labels: Labels::default() }
    }

    fn scene(&self, assists: &Assists) -> Scene {
        let squares = self.timeline.squares_after(&self.puzzle, self.position);
        let pause = self.analysis.pause.as_ref().filter(|pause| pause.from == self.position);
        let stands = |mistake: &Mistake| {
            self.position >= mistake.position && squares[mistake.cell].number == Some(mistake.digit)
        };
        let last_move = self.position.checked_sub(1).map(|last| &self.timeline.0[last].squares);
        let lit = |step: &Step| HintScene { targets: changed_by(step), ..HintScene::default() };
        Scene {
            notes: squares.iter().map(|square| square.notes).collect(),
            packs_notes: assists.contains(&Assist::PackedNotes),
            colours: squares.iter().map(|square| square.colour).collect(),
            selected: last_move
                .filter(|_| pause.is_none())
                .map(|changed| changed.iter().map(|&(cell, _)| cell).collect()),
            marked: Vec::from_iter(self.analysis.mistake.filter(stands).map(|mistake| mistake.cell)),
            hint: pause.and_then(|pause| pause.step.as_ref()).map(lit).unwrap_or_default(),
            ..Scene::of(squares.iter().map(|square| square.number).collect())
        }
    }

    fn chart(&self) -> Drawing {
        let progress = &self.analysis.progress;
        let (seconds, right) = progress[progress.len() - 1];
        let share = |(at, count): (u32, usize)| {
            Point::new(at as f32 / seconds.max(1) as f32, count as f32 / right.max(1) as f32)
        };
        let levels: Vec<Point> = progress.chunk_by(|a, b| a.1 == b.1).map(|level| share(level[0])).collect();
        let pause = self.analysis.pause.as_ref().map(|pause| [pause.from, pause.to].map(|at| share(progress[at]).x));
        draw::progress(&levels, pause, share(progress[self.position]))
    }

    fn scrubber(&self, words: Language) -> Scrubber {
        let ((seconds, right), last) = (self.analysis.progress[self.position], self.timeline.0.len());
        let value =
            phrase!("review-position", time = time(seconds), position = self.position, last = last, right = right);
        Scrubber {
            chart: self.chart(),
            label: phrase!("review-replay").say(words),
            value: value.say(words),
            position: self.position as i32,
            last: last as i32,
        }
    }

    fn pause_blocks(&self, words: Language) -> Vec<Block> {
        let Some(Pause { from, seconds, step, had_wrong_number, .. }) = &self.analysis.pause else {
            return vec![words.paragraph(phrase!("review-no-pause"), Tone::Normal)];
        };
        let why = match step {
            Some(step) => {
                let square = self.puzzle.layout().square_name(changed_by(step)[0]);
                phrase!("review-step", technique = step.technique.name(), square = square)
            }
            None if *had_wrong_number => phrase!("review-blocked"),
            None => phrase!("review-no-step"),
        };
        let practise = step
            .iter()
            .map(|step| words.control(phrase!("practise-it"), Intent::Drill(step.technique.id().to_owned())));
        let show =
            words.control(phrase!("review-show-pause"), Gesture::Scrub(*from)).enabled_if(self.position != *from);
        let text = phrase!("review-pause", time = time(*seconds), why = why);
        vec![words.paragraph(text, Tone::Normal), Block::buttons(practise.chain([show]))]
    }

    fn mistake_blocks(&self, Mistake { cell, digit, position, seconds }: Mistake, words: Language) -> [Block; 2] {
        let (layout, at) = (self.puzzle.layout(), time(self.analysis.progress[position].0));
        let (value, square) = (layout.value(digit), layout.square_name(cell));
        let text = phrase!("review-mistake", value = value, square = square, at = at, time = time(seconds));
        let show = words.control(phrase!("review-show-mistake"), Gesture::Scrub(position));
        [words.paragraph(text, Tone::Normal), Block::buttons([show.enabled_if(self.position != position)])]
    }
}

fn changed_by(step: &Step) -> Vec<Cell> {
    step.place.iter().map(|&(cell, _)| cell).chain(step.remove.iter().map(|&(cell, _)| cell)).collect()
}

fn time(seconds: u32) -> String {
    clock_text(u64::from(seconds) * 1000)
}

impl BoardScreen for Review {
    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.puzzle)
    }

    fn act(&mut self, gesture: Gesture, _: &mut Context<'_>) -> Result<(), Fault> {
        match gesture {
            Gesture::Scrub(position) => self.position = position.min(self.timeline.0.len()),
            Gesture::Zoom => self.camera.toggle_zoom(),
            _ => {}
        }
        Ok(())
    }

    fn view(&mut self, words: Language, assists: &Assists) -> TrayView {
        let scene = self.scene(assists);
        let labels = self.labels.of(&self.puzzle, &scene, words);
        let mut sheet = vec![Block::Scrubber { scrubber: self.scrubber(words) }];
        sheet.extend(self.pause_blocks(words));
        sheet.extend(self.analysis.mistake.into_iter().flat_map(|mistake| self.mistake_blocks(mistake, words)));
        TrayView {
            title: phrase!("how-it-went").say(words),
            subtitle: self.name.clone(),
            shortcuts: Vec::from_iter(self.camera.zoom_control(words)),
            guided: true,
            sheet,
            ..bare_view(self.camera.board(draw::layers(&self.puzzle, &scene), labels), words)
        }
    }
}
