//! The game for a terminal or a script: commands as text in, and the game as plain data or characters out.

mod command;
mod report;
mod text_board;

pub use command::COMMANDS;
pub use report::{GameReport, KeptReport, ResultReport};
