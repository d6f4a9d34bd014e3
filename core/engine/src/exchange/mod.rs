//! Puzzles in and out: our JSON and share codes, and other programs' formats. `docs/exchange.md` describes them.

mod code;
mod error;
mod fpuzzles;
mod list;
mod payload;
mod strings;
mod sudokupad;
#[cfg(test)]
mod tests;
mod text;

pub use code::{share_code, share_link};
pub use error::ExchangeError;
pub use fpuzzles::{sudokupad_link, suits_sudokupad};
pub use list::{Listed, Puzzles, read_puzzle, read_puzzles};
pub use text::decode;

/// How a link to a mix of rules starts.
pub const MIX_LINK: &str = "calcudoku://mix/";
