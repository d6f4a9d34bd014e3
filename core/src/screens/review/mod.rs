//! How it went: a solved game, played back.

mod activity;
mod analysis;
mod chart;
mod findings;

use analysis::{Analysis, Outlook, Pause, Progress, changed_by};
use calcudoku_engine::draw::{self, Drawing, Scene};
use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::{Cell, Digit, Puzzle};
use chart::Chart;
use findings::time;
use serde::{Deserialize, Serialize};

use super::common::likeness::likeness;
use super::common::names::game_name;
use super::common::results::missing_from_record;
use crate::course::LessonRequest;
use crate::game::{Assist, Assists, Timeline};
use crate::store::GameLabel;
use crate::ui::board::{BoardInput, Camera, Labels, Letter};
use crate::ui::{Completion, Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{
    ArrowKey, Block, BoardScreenView, Control, Fault, Keystroke, Outcome, Pictogram, Screen, Scrubber, Tone,
};
use crate::words::{Phrase, phrase};

/// Reads a solved game by its result's id, and works out what its moves show, as slow work.
pub fn open(id: &str, cx: &mut Context) -> Outcome {
    let result = cx.store.results.find(id).ok_or_else(Fault::no_such_choice)?.clone();
    let record = cx.store.record.clone();
    let settings = cx.store.settings.value.clone();
    let language = cx.language;
    cx.wait_for(phrase!("busy-opening"), move |_| {
        let kept = record.get(&result).ok_or_else(missing_from_record)?;
        let (puzzle, answer) = kept.puzzle().ok_or_else(missing_from_record)?;
        let timeline = kept.timeline(&puzzle).ok_or_else(missing_from_record)?;
        let name = game_name(&settings, &result.label.variant, &puzzle, language);
        let review = Review::new(name, &result.label, puzzle, &answer, timeline);
        Ok(Completion::new(|cx| cx.show(review)))
    });
    Ok(())
}

struct Review {
    name: String,
    /// The kind and size of its drills.
    likeness: (Variant, u8),
    puzzle: Puzzle,
    timeline: Timeline,
    analysis: Analysis,
    chart: Chart,
    /// How many moments are shown.
    position: usize,
    /// Where the marker stands, in seconds. A finger may leave it between two moments.
    time: f32,
    camera: Camera,
    labels: Labels,
}

#[derive(Serialize, Deserialize)]
enum Message {
    /// Shows the game as it was after so many moments.
    Show(usize),
    Zoom,
}

impl Review {
    /// It opens at the first thing that it tells of. This may take as long as a hint does.
    fn new(name: String, label: &GameLabel, puzzle: Puzzle, answer: &[Digit], timeline: Timeline) -> Self {
        let likeness = likeness(label, &puzzle);
        let analysis = Analysis::of(&puzzle, answer, &timeline);
        let first_told = analysis.pause.as_ref().map(|pause| pause.period).or(analysis.stretch);
        let position = first_told.map_or(timeline.0.len(), |period| period.from);
        let chart = Chart::of(&analysis);
        let time = chart.time_of(position);
        let camera = Camera::onto(&puzzle);
        Self { name, likeness, puzzle, timeline, analysis, chart, position, time, camera, labels: Labels::default() }
    }

    fn last(&self) -> usize {
        self.timeline.0.len()
    }

    fn scene(&self, assists: &Assists) -> Scene {
        let board = self.timeline.board_after(&self.puzzle, self.position);
        let mistakes = self.analysis.wrong_at(self.position).filter(|wrong| wrong.is_mistake());
        let is_on_trial = |&cell: &Cell| board.is_on_trial(cell) && self.position < self.last();
        let mut scene = Scene {
            notes: board.squares.iter().map(|square| square.notes).collect(),
            corners: board.squares.iter().map(|square| square.corners).collect(),
            kept: board.kept.clone(),
            packs_notes: assists.contains(&Assist::PackedNotes),
            tints_cages: assists.contains(&Assist::CageTints),
            colours: board.squares.iter().map(|square| square.colour).collect(),
            marked: mistakes.map(|mistake| mistake.cell).collect(),
            trial: self.puzzle.layout().cells().filter(is_on_trial).collect(),
            ..Scene::of(board.numbers())
        };
        // At the pause it lights the step that was open, and elsewhere the last move.
        if let Some(Pause { period, outlook: Outlook::Open(step) }) = &self.analysis.pause
            && period.from == self.position
        {
            scene.hint.targets = changed_by(step);
        } else if let Some(last) = self.position.checked_sub(1) {
            scene.selected = Some(self.timeline.0[last].squares.iter().map(|&(cell, _)| cell).collect());
        }
        scene
    }

    fn scrubber(&self, ui: &Ui<'_, Message>) -> Scrubber {
        let Progress { right, moves, activity, .. } = self.analysis.progress[self.position];
        let all = self.analysis.progress[self.last()].moves;
        let value = phrase!("review-position", time = time(self.time as u32), moves = moves, all = all, right = right);
        let earlier = ui.button(phrase!("review-earlier"), Message::Show(self.position.saturating_sub(1)));
        let later = ui.button(phrase!("review-later"), Message::Show(self.position + 1));
        Scrubber {
            chart: self.chart.draw(&self.analysis, self.position, self.time),
            place: self.chart.place_of(self.time),
            label: ui.say(phrase!("review-replay")),
            value: ui.say(value),
            detail: ui.say(activity.name(self.puzzle.layout())),
            earlier: earlier.showing(Pictogram::Back).enabled_if(self.position > 0),
            later: later.showing(Pictogram::Forward).enabled_if(self.position < self.last()),
        }
    }

    fn findings(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let analysis = &self.analysis;
        let layout = self.puzzle.layout();
        let mut blocks = Vec::new();
        let mut tell = |text: Phrase, buttons: Vec<Control>| {
            blocks.push(ui.paragraph(text, Tone::Normal));
            if !buttons.is_empty() {
                blocks.push(Block::buttons(buttons));
            }
        };
        let show = |label, position| ui.button(label, Message::Show(position)).enabled_if(self.position != position);

        if let Some(pause) = &analysis.pause {
            let mut buttons = Vec::new();
            if let Outlook::Open(step) = &pause.outlook {
                let request =
                    LessonRequest { on: Some(self.likeness.clone()), ..LessonRequest::practice(step.technique) };
                buttons.push(ui.link(phrase!("practise-it"), Route::Lesson(request)));
            }
            buttons.push(show(phrase!("review-show-pause"), pause.period.from));
            tell(analysis.tell_pause(pause, layout), buttons);
        } else {
            tell(phrase!("review-no-pause"), Vec::new());
        }
        if let Some(stretch) = analysis.stretch {
            tell(analysis.tell_stretch(stretch), vec![show(phrase!("review-show-stretch"), stretch.from)]);
        }
        if let Some(mistake) = analysis.longest_mistake() {
            let button = show(phrase!("review-show-mistake"), mistake.period.from);
            tell(analysis.tell_wrong_number(mistake, layout), vec![button]);
        }
        if let Some(trial) = analysis.longest_trial() {
            let button = show(phrase!("review-show-trial"), trial.period.from);
            tell(analysis.tell_wrong_number(trial, layout), vec![button]);
        }
        blocks
    }
}

impl Lifecycle for Review {
    fn touch(&mut self, input: BoardInput, _: &mut Context) -> Outcome {
        // The board of a replay is only looked at.
        if let BoardInput::Scrub(place) = input {
            self.time = self.chart.time_at(place);
            self.position = self.chart.position_at(self.time);
        }
        Ok(())
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(&mut self.camera)
    }

    fn drawing(&self, picture: &str) -> Option<Drawing> {
        self.camera.drawing_named(picture)
    }
}

impl ScreenModel for Review {
    type Message = Message;
    const NAME: &str = "review";

    fn update(&mut self, message: Message, _: &mut Context) -> Outcome {
        match message {
            Message::Show(position) => {
                self.position = position.min(self.last());
                self.time = self.chart.time_of(self.position);
            }
            Message::Zoom => self.camera.toggle_zoom(),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, _: &Context) -> Option<Message> {
        match (key, Letter::of(key)) {
            (Keystroke::Arrow { arrow: ArrowKey::Left, .. }, _) => Some(Message::Show(self.position.saturating_sub(1))),
            (Keystroke::Arrow { arrow: ArrowKey::Right, .. }, _) => Some(Message::Show(self.position + 1)),
            (_, Some(Letter::Plain('z'))) if self.camera.zooms() => Some(Message::Zoom),
            _ => None,
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let scene = self.scene(&ui.settings().preferences.assists_at(self.puzzle.values().len()));
        let labels = self.labels.of(&self.puzzle, &scene, ui.language);
        let mut sheet = vec![Block::Scrubber { scrubber: self.scrubber(ui) }];
        sheet.extend(self.findings(ui));
        let mut view = BoardScreenView {
            title: ui.say(phrase!("how-it-went")),
            subtitle: self.name.clone(),
            sheet,
            ..ui.bare_board(self.camera.board(draw::layers(&self.puzzle, &scene), labels))
        };
        view.menu.splice(..0, ui.zoom_button(&self.camera, Message::Zoom));
        view.into_guided_screen()
    }
}
