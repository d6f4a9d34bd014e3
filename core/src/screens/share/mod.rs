//! Puzzles on their way out: pictures, links and PDFs.

mod booklet;
mod contents;
mod files;
mod page;
mod printing;
mod shared;

pub use booklet::BookletPage;
pub use contents::{Contents, MOST_PRINTED};
pub use files::write_for_sharing;
pub use page::SharePage;
pub use shared::SharedPuzzle;
