//! What every lesson has.

use crate::lesson::Lesson;
use crate::ui::{Context, Route, Ui};
use crate::view::{BoardScreenView, Control};
use crate::words::phrase;

pub fn entitle<M>(ui: &Ui<'_, M>, lesson: Lesson, view: &mut BoardScreenView) {
    view.title = ui.say(lesson.name());
    view.subtitle = ui.say(phrase!("lesson"));
}

/// None after the last lesson.
pub fn next_lesson_button<M>(ui: &Ui<'_, M>, lesson: Lesson) -> Option<Control> {
    Some(ui.link(phrase!("next-lesson"), Route::Lesson(lesson.next()?)))
}

pub fn mark_finished(lesson: Lesson, cx: &mut Context) {
    cx.store.settings.value.finished_lessons.insert(lesson.id().to_owned());
}
