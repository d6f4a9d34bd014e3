//! What the screens say. The sentences are in `messages/`, and a screen may use the engine's too.

mod spaces;
#[cfg(test)]
mod tests;

use calcudoku_engine::words::{self, messages};
pub(crate) use calcudoku_engine::words::{
    Arg, Catalogue, Highlight, Phrase, Span, SquareLetters, date_name, numeral, phrase,
};
pub(crate) use spaces::unbroken;

/// Where `phrase!` looks for a message in this crate.
pub(crate) static CATALOGUE: Catalogue = Catalogue::new(
    messages!(
        "editor",
        "exchange",
        "hint",
        "lessons",
        "marks",
        "mixes",
        "pages",
        "play",
        "record",
        "scan",
        "tray",
        "workbench"
    ),
    Some(&words::CATALOGUE),
);
