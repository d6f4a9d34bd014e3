//! What comes into the app: one puzzle, a text with several, a link to a mix, or a backup.

mod incoming;
mod listed;
mod listing;
mod page;

pub use incoming::{MAX_FILE_BYTES, open_bytes};
pub use page::Open;
