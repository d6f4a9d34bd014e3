//! One rule, as the player reads it.

use super::picture::ExamplePicture;
use crate::puzzle::ClueKind;
use crate::words::{Arg, Phrase};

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

    /// The same in every puzzle that has this rule, at any size. It is stored once a player has met the rule.
    pub fn key(&self) -> String {
        let chooses_variant = |(name, _): &&(&str, Arg)| ["sign", "houses"].contains(name);
        let mut parts = vec![self.text.id.to_owned()];
        for (_, arg) in self.text.args.iter().filter(chooses_variant) {
            if let Arg::Text(variant) = arg {
                parts.push(variant.clone());
            }
        }
        // The Tenth Box's mapping is one rule, whichever clue its picture has.
        let example = self.example.as_ref().filter(|_| self.text.id != "rule-mapping");
        parts.extend(example.map(|example| example.picture.topic.id()));
        parts.join(".")
    }

    /// Whether it says what the houses are, or what cages do. Only a whole solved tray can show that.
    pub fn is_basic(&self) -> bool {
        self.example.is_none() && matches!(self.text.id, "rule-houses" | "rule-cages" | "rule-unsigned")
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
