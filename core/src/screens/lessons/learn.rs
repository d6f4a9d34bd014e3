//! Learn: the list of lessons, under the drills that this player needs most.

use std::cmp::Reverse;

use calcudoku_engine::puzzle::Level;

use crate::lesson::Lesson;
use crate::ui::{Context, Lifecycle, NoMessage, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Pictogram, Screen};
use crate::words::phrase;

const DRILLS_SHOWN: usize = 3;

pub struct Learn;

impl Lifecycle for Learn {}

impl ScreenModel for Learn {
    type Message = NoMessage;
    const NAME: &str = "learn";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, ui: &Ui<'_, NoMessage>) -> Screen {
        let mut panels =
            vec![ui.panel(phrase!("for-you"), drills(ui)), ui.panel(phrase!("first-lesson"), lessons(ui, None))];
        panels.extend(Level::ALL.iter().map(|&level| ui.panel(level.name(), lessons(ui, Some(level)))));
        ui.page(phrase!("learn"), panels)
    }
}

fn lessons(ui: &Ui<'_, NoMessage>, level: Option<Level>) -> Vec<Block> {
    let row = |lesson: Lesson| {
        let is_finished = ui.settings().finished_lessons.contains(lesson.id());
        let link = ui.link(lesson.name(), Route::Lesson(lesson)).selected_if(is_finished);
        ui.row(link, if is_finished { phrase!("lesson-finished") } else { phrase!("lesson-not-yet") })
    };
    Lesson::all().filter(|lesson| lesson.level() == level).map(row).collect()
}

/// Of the techniques that the player has most often needed hints for.
fn drills(ui: &Ui<'_, NoMessage>) -> Vec<Block> {
    let hinted = &ui.settings().hinted;
    let mut needed: Vec<(Lesson, u32)> =
        Lesson::all().filter_map(|lesson| Some((lesson, *hinted.get(lesson.id())?))).collect();
    needed.sort_by_key(|&(_, hints)| Reverse(hints));
    let row = |(lesson, hints): (Lesson, u32)| {
        let link = ui.link(phrase!("practise-technique", technique = lesson.name()), Route::Drill(lesson));
        ui.row(link.showing(Pictogram::Hint), phrase!("needed-hints", hints = hints))
    };
    needed.into_iter().take(DRILLS_SHOWN).map(row).collect()
}
