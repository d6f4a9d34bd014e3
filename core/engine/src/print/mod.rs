//! Puzzles on paper: SVG pictures and PDF booklets.

mod booklet;
mod font;
mod foreign_text;
mod pages;
mod pdf;
mod picture;
mod sheet;
mod slots;
mod small_print;
mod subset;
mod svg;
#[cfg(test)]
mod tests;

pub use booklet::{Booklet, booklet};
pub use foreign_text::{DrawnText, ForeignText};
pub use sheet::{Paper, Sheet};
#[cfg(test)]
pub(crate) use svg::Svg;
