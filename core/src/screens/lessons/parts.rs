//! What every lesson has.

use crate::lesson::Lesson;
use crate::screens::play::board::{GameBoard, Message, Number};
use crate::ui::board::{BoardInput, Select, Selecting};
use crate::ui::{Context, Route, Ui};
use crate::view::{BoardScreenView, Control, Outcome};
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

/// What a touch means on a lesson's board, which has one chosen cell at a time.
pub fn board_messages(input: BoardInput, board: &GameBoard) -> Outcome<Vec<Message>> {
    let choose = |cell| Message::Select(Select::plain(cell, Selecting::Tap));
    let enter = |value| Message::Number(Number::Enter, value);
    input.one_at_a_time(&board.camera, board.game.puzzle().values(), choose, enter)
}
