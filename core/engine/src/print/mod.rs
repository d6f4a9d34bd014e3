//! Puzzles on paper: SVG pictures and PDF booklets.

mod font;
mod pages;
mod pdf;
mod picture;
mod sheet;
mod small_print;
mod subset;
mod svg;
#[cfg(test)]
mod tests;

pub use sheet::{Paper, Sheet};
#[cfg(test)]
pub(crate) use svg::Svg;

use crate::Language;
use crate::words::phrase;

/// A PDF with 1, 2, 4 or 6 puzzles to a page and the rules at the foot of each. Any answers, and the setters'
/// messages, are at the back.
///
/// `per_page` is held between 1 and 6. A page has fewer where that keeps its targets at 6 points.
pub fn booklet(sheets: &[Sheet], per_page: u8, paper: Paper, language: Language) -> Vec<u8> {
    let title = match sheets {
        [only] => only.heading.clone(),
        _ => phrase!("print-title", count = sheets.len()).say(language),
    };
    let pages = pages::lay_out(sheets, per_page.clamp(1, 6).into(), paper, language);
    pdf::write(&pages, paper, &title, &sheet::palette())
}
