//! What every lesson has.

use crate::course::{LearningPath, Lesson, LessonRequest};
use crate::game::{Game, JournalEntry};
use crate::ui::{Context, Ui};
use crate::view::BoardScreenView;
use crate::words::phrase;

/// A part of the first lesson.
pub fn first(lesson: Lesson) -> LessonRequest {
    LessonRequest::on_path(lesson, LearningPath::Calcudoku)
}

pub fn entitle<M>(ui: &Ui<'_, M>, lesson: Lesson, view: &mut BoardScreenView) {
    view.title = ui.say(lesson.name());
    view.subtitle = ui.say(phrase!("lesson"));
}

pub fn mark_finished(lesson: Lesson, cx: &mut Context) {
    cx.store.settings.value.finished_lessons.insert(lesson.id().to_owned());
}

/// Makes saved moves again, and gives those that fit.
pub fn replay(game: &mut Game, moves: &[JournalEntry]) -> Vec<JournalEntry> {
    let mut made = Vec::new();
    for entry in moves {
        if !game.replay(entry) {
            break;
        }
        made.push(entry.clone());
    }
    made
}
