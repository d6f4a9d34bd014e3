//! The letters by which a hint calls its squares.

use super::language::Language;
use super::markup::{PassageLine, Span};
use super::message::{Phrase, TextForm};

/// I and O are left out, since they would look like numbers.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";

/// The squares that a hint speaks of, in the order in which it first does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareLetters(Vec<usize>);

impl SquareLetters {
    pub fn of<'p>(texts: impl IntoIterator<Item = &'p Phrase>) -> Self {
        Self::default().and(texts)
    }

    /// Any other squares of these texts get the next letters.
    #[must_use]
    pub fn and<'p>(self, texts: impl IntoIterator<Item = &'p Phrase>) -> Self {
        let Self(mut cells) = self;
        for cell in texts.into_iter().flat_map(Phrase::squares) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        Self(cells)
    }

    /// The letters run across the board, so that a list of squares is in the order of the alphabet.
    #[must_use]
    pub fn in_reading_order(mut self) -> Self {
        self.0.sort_unstable();
        self
    }

    /// After Z come A2, B2 and so on.
    pub fn letter(&self, cell: usize) -> String {
        let index = self.0.iter().position(|&known| known == cell).unwrap_or(self.0.len());
        let letter = char::from(ALPHABET[index % ALPHABET.len()]);
        if index < ALPHABET.len() { letter.into() } else { format!("{letter}{}", index / ALPHABET.len() + 1) }
    }

    /// The text for those who do not see the board: each letter is followed, the first time, by its square's `name`.
    pub fn spell_out(&self, text: &Phrase, language: Language, name: impl Fn(usize) -> String) -> String {
        let mut named = Vec::new();
        let mut lines = Vec::new();
        for line in text.write(language, TextForm::Lettered).lines().map(PassageLine::parse) {
            let mut spelled = String::new();
            for span in line.spans {
                let part = match span {
                    Span::Words(text, _) | Span::Combination { text, .. } => text,
                    Span::Square(cell) if named.contains(&cell) => self.letter(cell),
                    Span::Square(cell) => {
                        named.push(cell);
                        format!("{} ({})", self.letter(cell), name(cell))
                    }
                };
                spelled.push_str(&part);
            }
            lines.push(spelled);
        }
        lines.join("\n")
    }
}
