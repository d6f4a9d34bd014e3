//! Home, and the list of all the waiting games behind it.

mod games;
mod page;
mod waiting;

pub use page::Home;
pub use waiting::Waiting;
