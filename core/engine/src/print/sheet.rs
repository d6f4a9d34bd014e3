//! What is printed, and on what.

use super::font;
use crate::draw::{Palette, Theme};
use crate::puzzle::{Digit, Puzzle};
use crate::solver::{self, Answers};
use crate::words::phrase;
use crate::{Cancel, Language, logic};

/// The size of a booklet's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

/// The countries that use Letter, as Unicode's CLDR lists them.
const LETTER_COUNTRIES: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

impl Paper {
    /// That of the first country among tags such as `es-MX` or `zh-Hans-US`, or else A4.
    pub fn usual(tags: &[String]) -> Self {
        let country = tags.iter().flat_map(|tag| tag.split(['-', '_', '.']).skip(1)).find(|part| part.len() == 2);
        let uses_letter = country.is_some_and(|code| LETTER_COUNTRIES.contains(&code.to_uppercase().as_str()));
        if uses_letter { Self::Letter } else { Self::A4 }
    }

    /// Width and height in points.
    pub(super) fn size(self) -> [f32; 2] {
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
    /// Printed above the grid.
    pub heading: String,
    /// Printed at the back, if given.
    pub answer: Option<Vec<Digit>>,
}

impl Sheet {
    /// The heading is the puzzle's title, or else its size, and then its level if it has one.
    pub fn new(puzzle: Puzzle, language: Language) -> Self {
        let name = match puzzle.title() {
            "" => untitled(&puzzle, language),
            title => title.to_owned(),
        };
        let heading = match logic::level(&puzzle) {
            Some(level) => phrase!("print-graded", name = name, level = level.name()).say(language),
            None => name,
        };
        Self { puzzle, heading, answer: None }
    }

    /// Adds the answer for the back of a booklet, if a bounded search proves that there is just one.
    pub fn with_answer(self) -> Option<Self> {
        let Answers::One(answer) = solver::search(&self.puzzle, solver::DEFAULT_BUDGET, &Cancel::default()) else {
            return None;
        };
        Some(Self { answer: Some(answer), ..self })
    }

    /// Whether a booklet's font has every letter of the puzzle's texts. It leaves out words with others, and says so.
    pub fn prints_every_letter(&self) -> bool {
        let texts = [&self.heading, self.puzzle.author(), self.puzzle.setters_rules(), self.puzzle.message()];
        texts.into_iter().all(font::has_every_letter)
    }
}

/// A puzzle's size, which stands in for its title.
pub(super) fn untitled(puzzle: &Puzzle, language: Language) -> String {
    phrase!("print-untitled", size = puzzle.values().len(), grids = puzzle.layout().grids().len()).say(language)
}

/// A sheet with its place in a booklet, from 1.
#[derive(Clone, Copy)]
pub(super) struct NumberedSheet<'a> {
    pub number: usize,
    pub sheet: &'a Sheet,
}

/// Black on white.
pub(super) fn palette() -> Palette {
    Theme::Contrast.palette(false)
}
