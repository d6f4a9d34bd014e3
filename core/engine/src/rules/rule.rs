//! One rule, as the player reads it.

use super::picture::ExamplePicture;
use crate::puzzle::ClueKind;
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub text: Phrase,
    /// Only an unusual rule has one.
    pub example: Option<Example>,
}

/// A small solved picture that shows a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub picture: ExamplePicture,
    pub caption: Phrase,
}

impl Rule {
    pub(super) fn plain(text: Phrase) -> Self {
        Self { text, example: None }
    }

    /// Whether it only says what a sign or clue means, and so does no harm beside a puzzle that lacks one.
    pub(crate) fn explains_a_mark(&self) -> bool {
        matches!(self.text.id, "rule-sign" | "rule-negative-target" | "rule-single" | "rule-wraps" | "rule-pieces")
            || ClueKind::ALL.iter().any(|kind| (kind.declaration().words.rule)() == self.text)
    }
}

impl Example {
    /// None if the picture's values make no such example.
    pub(super) fn of(picture: ExamplePicture) -> Option<Self> {
        let caption = picture.solve()?.caption;
        Some(Self { picture, caption })
    }
}
