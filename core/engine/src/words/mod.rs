//! Every sentence a player reads or hears. Code builds a [`Phrase`]; the catalogue in `messages/` words it.

mod catalogue;
mod language;
mod letters;
mod markup;
mod message;
mod passage;
mod row;
#[cfg(test)]
mod tests;

pub use catalogue::{CATALOGUE, Catalogue};
pub use language::Language;
pub use letters::SquareLetters;
pub use markup::{Highlight, PassageLine, Span};
pub use message::{Arg, Phrase, date_name, numeral};
pub use row::{Chip, Row};

pub use crate::{messages, phrase};
