//! What is taught, and in which order. `screens/lessons` teaches it.

mod chapters;
mod lesson;
#[cfg(test)]
mod tests;

pub(crate) use chapters::{Chapter, LearningPath};
pub(crate) use lesson::{DRILLS, Lesson, LessonRequest};
