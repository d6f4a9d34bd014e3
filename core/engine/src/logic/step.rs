//! One deduction as a hint shows it.

use super::technique::Technique;
use crate::Language;
use crate::puzzle::{Cell, Digit, KeptCage, Layout, Mask};
use crate::words::{Phrase, SquareLetters, phrase};

/// The most that one part of a reason should ask a player to read, by [`Phrase::length`].
const LONGEST_PART: usize = 36;

/// One deduction, with its reason and everything that the board shows for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// What puzzlers call it, such as "Rule of 21" or "Pointing pair".
    pub title: Phrase,
    /// The cells that the reasoning rests on.
    pub premises: Vec<Cell>,
    /// Indices into `all_cages`.
    pub cages: Vec<usize>,
    /// Indices into `all_clues`.
    pub clues: Vec<usize>,
    /// Candidates that the reason relies on, which the board shows beside it.
    pub shown: Vec<(Cell, Mask)>,
    /// The number that the step places. A hint that places one eliminates nothing.
    pub place: Option<(Cell, Digit)>,
    /// The candidates that the step eliminates.
    pub remove: Vec<(Cell, Mask)>,
    /// A first nudge, which says where to look and gives nothing away.
    pub pointer: Phrase,
    /// If the step uses a kept cage, how that cage is found. It is read before `reason`.
    pub opening: Option<Phrase>,
    pub reason: Phrase,
    /// The total that the step finds for some leftover cells, which the player may want to keep as a cage.
    pub kept: Option<KeptCage>,
    /// For a chain: what is read one link at a time, before `reason` concludes.
    pub links: Vec<Link>,
    /// What the last link strikes out on its way to the dead end.
    pub dead_end: Vec<(Cell, Mask)>,
}

/// One link of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub text: Phrase,
    pub premises: Vec<Cell>,
    /// The number that this link would put on the board.
    pub supposed: Option<(Cell, Digit)>,
    /// The candidates that it would strike out, as far as they matter.
    pub struck: Vec<(Cell, Mask)>,
}

/// A step's words for a terminal, where a letter is followed by its cell, as in "A (r2c3)".
pub(super) struct WrittenStep {
    pub links: Vec<String>,
    pub reason: String,
}

impl Step {
    /// The letters by which the step's words name cells. Those of a chain follow its links.
    pub fn letters(&self) -> SquareLetters {
        let letters = SquareLetters::of(self.parts());
        if self.links.is_empty() { letters.in_reading_order() } else { letters }
    }

    /// How much its words ask a player to read and check, by [`Phrase::length`].
    pub fn length(&self) -> usize {
        self.parts().map(Phrase::length).sum()
    }

    /// Whether some part of its reason is more than a player would check by eye.
    pub fn is_too_long(&self) -> bool {
        self.parts().any(|part| part.length() > LONGEST_PART)
    }

    /// The words that are shown one after another.
    pub(super) fn parts(&self) -> impl Iterator<Item = &Phrase> {
        self.opening.iter().chain(self.links.iter().map(|link| &link.text)).chain([&self.reason])
    }

    /// The title goes before whatever is read first.
    pub(super) fn in_writing(&self, layout: &Layout, language: Language) -> WrittenStep {
        let mut links: Vec<Phrase> = self.links.iter().map(|link| link.text.clone()).collect();
        let mut reason = match self.opening.clone() {
            Some(opening) => phrase!("hint-lines", first = opening, second = self.reason.clone()),
            None => self.reason.clone(),
        };
        let first = links.first_mut().unwrap_or(&mut reason);
        *first = phrase!("hint-titled", title = self.title.clone(), reason = first.clone());
        let letters = self.letters();
        let spell = |text: &Phrase| letters.spell_out(text, language, |cell| layout.place(cell).to_string());
        WrittenStep { links: links.iter().map(spell).collect(), reason: spell(&reason) }
    }
}
