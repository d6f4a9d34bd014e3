//! Words, pictures and blocks that several screens show.

pub mod links;
pub mod names;
pub mod pager;
pub mod pictures;
pub mod results;
pub mod rules;
pub mod start;
mod thumbnails;
