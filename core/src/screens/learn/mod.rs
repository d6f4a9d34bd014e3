//! The Learn tab: the course, and every technique to look up.

mod page;
mod techniques;

pub use page::Learn;
pub use techniques::Techniques;
