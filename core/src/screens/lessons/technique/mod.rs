//! A technique's lesson: a worked example, and then drills with less help each time.

mod exercise;
mod judging;
mod lifecycle;
mod positions;
mod state;
mod update;
mod view;

pub use state::TechniqueLesson;
