//! Typing a puzzle in: choose a tool, pick squares, and enter what goes on them.

mod details;
mod doubts;
mod draft;
mod edits;
mod history;
mod keys;
mod lifecycle;
mod message;
mod new_draft;
mod picking;
mod scanned;
mod state;
mod tool;
mod tools_page;
mod update;
mod verdict;
mod view;

pub use new_draft::NewDraft;
pub use scanned::variant_of_scan;
pub use state::Editor;
