//! Words, pictures and blocks that several screens show.

pub mod course;
pub mod introduction;
pub mod likeness;
pub mod links;
pub mod names;
pub mod pager;
pub mod pictures;
pub mod results;
pub mod rules;
pub mod start;
mod thumbnails;
pub mod week;
