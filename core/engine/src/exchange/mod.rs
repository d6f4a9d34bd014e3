//! Puzzles in and out: our JSON and share codes, and other programs' formats. `docs/exchange.md` describes them.

// Each module uses only those listed before it.
mod error;
mod text;

mod code;
mod drawing;
mod payload;
mod strings;

mod fpuzzles;
mod sudokupad;

mod link;

mod list;

#[cfg(test)]
mod tests;

pub use code::{share_code, share_link};
pub use error::ExchangeError;
pub use fpuzzles::{sudokupad_link, suits_sudokupad};
pub use list::{Listed, MIX_LINK, Puzzles, read_puzzle, read_puzzles};
pub use text::decode;
