//! Trays on paper: SVG pictures and PDF booklets.

mod font;
mod pages;
mod pdf;
mod picture;
mod small_print;
mod subset;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use svg::Svg;

use crate::draw::{Ink, Palette, Theme};
use crate::puzzle::{Digit, Puzzle};
use crate::solver::{self, Answers};
use crate::words::phrase;
use crate::{Cancel, Language, logic};

/// The size of a booklet's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// Width and height in points.
    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// One puzzle to print.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub puzzle: Puzzle,
    /// Printed above the tray.
    pub heading: String,
    /// Printed at the back, if given.
    pub answer: Option<Vec<Digit>>,
}

impl Sheet {
    /// It is headed by the puzzle's title, or else its size, and by its level if it has one.
    pub fn new(puzzle: Puzzle, language: Language) -> Self {
        let name = match puzzle.title() {
            "" => phrase!("print-untitled", size = puzzle.values().len(), grids = puzzle.layout().grids().len())
                .say(language),
            title => title.to_owned(),
        };
        let heading = match logic::level(&puzzle) {
            Some(level) => phrase!("print-graded", name = name, level = level.name()).say(language),
            None => name,
        };
        Self { puzzle, heading, answer: None }
    }

    /// The same with its answer for the back of a booklet, if a bounded search proves that it has just one.
    pub fn with_answer(self) -> Option<Self> {
        let Answers::One(answer) = solver::search(&self.puzzle, solver::DEFAULT_BUDGET, &Cancel::default()) else {
            return None;
        };
        Some(Self { answer: Some(answer), ..self })
    }

    /// Whether a booklet's font has every letter of the puzzle's texts. It prints `?` for the others, and says so.
    pub fn prints_every_letter(&self) -> bool {
        let texts = [&self.heading, self.puzzle.author(), self.puzzle.setters_rules(), self.puzzle.message()];
        texts.into_iter().all(font::has_every_letter)
    }

    /// The tray as an SVG file, with the heading as its title and our rules as its description. The setter's rules
    /// stand under the tray, and their message is upside down under those.
    pub fn to_svg(&self, language: Language) -> String {
        picture::svg(self, language)
    }
}

/// A PDF with 1, 2, 4 or 6 trays to a page and the rules at the foot of each. Any answers, and the setters' messages,
/// are at the back.
/// `per_page` is held between 1 and 6. A page has fewer where that keeps its targets at 6 points.
pub fn booklet(sheets: &[Sheet], per_page: u8, paper: Paper, language: Language) -> Vec<u8> {
    let title = match sheets {
        [only] => only.heading.clone(),
        _ => phrase!("print-title", count = sheets.len()).say(language),
    };
    pdf::write(&pages::lay_out(sheets, per_page.clamp(1, 6).into(), paper, language), paper, &title, &palette())
}

/// Black on white, and flat: relief only wastes ink.
fn palette() -> Palette {
    let mut palette = Theme::Contrast.palette(false);
    palette.colours.retain(|ink, _| !matches!(ink, Ink::Shade | Ink::WallSide));
    palette
}
