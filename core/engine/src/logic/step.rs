use super::technique::Technique;
use crate::Language;
use crate::puzzle::{Cell, Digit, Layout, Mask};
use crate::words::{Phrase, SquareLetters, phrase};

/// One deduction, as data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// What puzzlers call it, such as "Rule of 21" or "Pointing pair".
    pub title: Phrase,
    /// The squares that the reasoning rests on.
    pub premises: Vec<Cell>,
    /// Indices into `all_cages`.
    pub cages: Vec<usize>,
    /// Indices into `all_clues`.
    pub clues: Vec<usize>,
    /// Candidates that the reason relies on, which the tray shows beside it.
    pub shown: Vec<(Cell, Mask)>,
    pub place: Option<(Cell, Digit)>,
    pub remove: Vec<(Cell, Mask)>,
    /// Says where to look, and gives nothing away.
    pub pointer: Phrase,
    /// How a kept cage is found, which is read before `reason` uses it.
    pub opening: Option<Phrase>,
    pub reason: Phrase,
    /// For a chain: what is read one link at a time, before `reason` concludes.
    pub links: Vec<Link>,
    /// What the last link strikes out on its way to the dead end.
    pub dead_end: Vec<(Cell, Mask)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub text: Phrase,
    pub premises: Vec<Cell>,
    /// The number that this link would put on the tray.
    pub supposed: Option<(Cell, Digit)>,
    /// The candidates that it would strike out, as far as they matter.
    pub struck: Vec<(Cell, Mask)>,
}

impl Step {
    pub fn letters(&self) -> SquareLetters {
        SquareLetters::of(self.opening.iter().chain(self.links.iter().map(|link| &link.text)).chain([&self.reason]))
    }

    /// Its links and its reason for a terminal, where a letter is followed by its square, as in "A (r2c3)".
    pub fn in_writing(&self, layout: &Layout, language: Language) -> (Vec<String>, String) {
        let letters = self.letters();
        let spell = |text: &Phrase| letters.spell_out(text, language, |cell| layout.place(cell).to_string());
        let reason = match self.opening.clone() {
            Some(opening) => phrase!("hint-lines", first = opening, second = self.reason.clone()),
            None => self.reason.clone(),
        };
        let mut texts: Vec<Phrase> = self.links.iter().map(|link| link.text.clone()).chain([reason]).collect();
        texts[0] = phrase!("hint-titled", title = self.title.clone(), reason = texts[0].clone());
        let mut links: Vec<String> = texts.iter().map(spell).collect();
        let reason = links.pop().unwrap_or_default();
        (links, reason)
    }
}
