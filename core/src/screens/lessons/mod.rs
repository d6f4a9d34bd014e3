//! Lessons, which are played and not read. They touch neither the statistics nor the saved games.

mod coaching;
mod first_game;
mod magic;
mod magic_picture;
mod magic_rules;
mod parts;
mod technique;

#[cfg(test)]
pub use coaching::PUZZLE as FIRST_PUZZLE;
use first_game::FirstGame;
use magic::MagicSquare;
pub use technique::TechniqueLesson;

use super::play::{PlayScreen, launch};
use crate::course::{Lesson, LessonRequest};
use crate::ui::{AnyScreen, Context};

pub fn open(request: LessonRequest, cx: &mut Context) {
    if let Some(path) = request.path {
        cx.store.settings.value.learning.last_lesson = Some((path, request.lesson.id().to_owned()));
    }
    let saved = &cx.store.lessons.value;
    match request.lesson {
        Lesson::MagicSquare => show(MagicSquare::new(saved.magic_square), cx),
        Lesson::FirstGame => show(FirstGame::new(&saved.first_game), cx),
        Lesson::Technique(technique) => show(TechniqueLesson::new(technique, request, &cx.store), cx),
        Lesson::Tray(chapter) => launch::chapter_tray(chapter, cx),
    }
}

pub fn is_lesson(screen: &dyn AnyScreen) -> bool {
    screen.is::<MagicSquare>() || screen.is::<FirstGame>() || screen.is::<TechniqueLesson>()
}

/// One lesson leads to the next, as does a chapter's solved tray, but Back does not go through them all.
fn show(lesson: impl AnyScreen, cx: &mut Context) {
    cx.close(|screens| {
        let top = &**screens.last()?;
        let is_solved = top.downcast::<PlayScreen>().is_some_and(|play| play.game().is_solved());
        (is_lesson(top) || is_solved).then(|| screens.len() - 1)
    });
    cx.show(lesson);
}
