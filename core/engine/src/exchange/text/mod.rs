//! Pasted text as the reader of each form sees it.

mod lines;
mod matched;
mod segments;
mod window;
mod words;

pub use lines::decode;
pub(super) use matched::{Cursor, Match};
pub(super) use segments::{Segment, SegmentContent};
pub(super) use window::TextWindow;
pub(super) use words::{prefix_while, starts_word, strip_any_case};
