//! The words of a hint's reason, in which squares go by letters.

use calcudoku_engine::Language;
use calcudoku_engine::draw::Ink;
use calcudoku_engine::puzzle::{Cell, Mask};

use crate::view::{NoticeLine, TextRun};
use crate::words::{Highlight, Phrase, Span, SquareLetters, phrase};

/// What a hint's reason has that other remarks lack.
#[derive(Clone, Debug)]
pub struct Reasoning {
    pub title: Phrase,
    pub letters: SquareLetters,
    /// How many of its parts are a chain's links.
    pub links: usize,
    /// The notes that the step itself strikes out.
    pub eliminations: Vec<(Cell, Mask)>,
}

impl Reasoning {
    /// As plain text, with a square's `name` beside its letter.
    pub fn spelled(&self, text: &Phrase, is_titled: bool, language: Language, name: impl Fn(Cell) -> String) -> String {
        if is_titled {
            let titled = phrase!("hint-titled", title = self.title.clone(), reason = text.clone());
            self.letters.spell_out(&titled, language, name)
        } else {
            self.letters.spell_out(text, language, name)
        }
    }

    /// As it is drawn.
    pub fn lines(&self, text: &Phrase, is_titled: bool, language: Language) -> Vec<NoticeLine> {
        let mut lines = Vec::new();
        if is_titled {
            let title = TextRun { text: self.title.say(language), ink: Ink::Body, fill: None, bold: true };
            lines.push(NoticeLine { large: true, runs: vec![title] });
        }
        for line in text.lines(language) {
            let runs = line.spans.into_iter().map(|span| self.run(span)).collect();
            lines.push(NoticeLine { large: line.is_sum, runs });
        }
        lines
    }

    fn run(&self, span: Span) -> TextRun {
        match span {
            Span::Words(text, highlight) => {
                TextRun { text, ink: Ink::Body, fill: highlight.map(Highlight::ink), bold: false }
            }
            Span::Square(cell) => {
                // The spaces pad the letter's fill, and never break.
                let text = format!("\u{a0}{}\u{a0}", self.letters.letter(cell));
                TextRun { text, ink: Ink::OnLetter, fill: Some(Ink::Letter), bold: true }
            }
        }
    }
}
