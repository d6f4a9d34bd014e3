//! Puzzles on their way out: codes, links and PDFs.

mod booklet;
mod page;
mod printing;

pub use booklet::Booklet;
pub use page::Share;
pub use printing::write_for_sharing;
