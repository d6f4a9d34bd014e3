//! Puzzles, and how they are to be printed, as a PDF.

use super::foreign_text::{DrawnText, ForeignText};
use super::pages::{self, PageStyle, PrintedPage};
use super::sheet::{self, Paper, Sheet};
use super::{font, pdf};
use crate::Language;
use crate::words::phrase;

/// A PDF with 1, 2, 4 or 6 puzzles to a page and the rules at the foot of each. Any answers, and the setters'
/// messages, are at the back.
///
/// `per_page` is held between 1 and 6. A page has fewer where that keeps its targets at 6 points.
pub fn booklet(sheets: &[Sheet], per_page: u8, paper: Paper, language: Language) -> Vec<u8> {
    Booklet::new(sheets.to_vec(), per_page, paper, language).to_pdf(None)
}

pub struct Booklet {
    pub sheets: Vec<Sheet>,
    /// It heads every page of puzzles or answers, unless it is empty.
    pub title: String,
    /// Whether every page of puzzles has a line for a pupil's name and the date.
    pub has_name_line: bool,
    /// Whether a blank page keeps the answers off the back of the last puzzles.
    pub suits_two_sides: bool,
    per_page: u8,
    paper: Paper,
    language: Language,
}

impl Booklet {
    pub fn new(sheets: Vec<Sheet>, per_page: u8, paper: Paper, language: Language) -> Self {
        Self { sheets, title: String::new(), has_name_line: false, suits_two_sides: false, per_page, paper, language }
    }

    /// The lines that our font cannot print, for a platform to draw. None if there are none, or too many.
    pub fn foreign_text(&self) -> Option<ForeignText> {
        let is_plain = font::has_every_letter(&self.title) && self.sheets.iter().all(Sheet::prints_every_letter);
        if is_plain { None } else { ForeignText::of(&self.pages(true)) }
    }

    /// Without `drawn`, words that the font cannot print are left out, and the page says so.
    pub fn to_pdf(&self, drawn: Option<&DrawnText>) -> Vec<u8> {
        let title = match &self.sheets[..] {
            _ if !self.title.is_empty() => self.title.clone(),
            [only] => only.heading.clone(),
            sheets => phrase!("print-title", count = sheets.len()).say(self.language),
        };
        pdf::write(&self.pages(drawn.is_some()), self.paper, &title, &sheet::palette(), drawn)
    }

    pub(super) fn pages(&self, has_every_letter: bool) -> Vec<PrintedPage> {
        let style = PageStyle {
            title: &self.title,
            has_name_line: self.has_name_line,
            suits_two_sides: self.suits_two_sides,
            has_every_letter,
            per_page: self.per_page.clamp(1, 6).into(),
            paper: self.paper,
            language: self.language,
        };
        pages::lay_out(&self.sheets, &style)
    }
}
