//! A row of a hint's working: some combinations, and what there is to say of them.

use super::language::Language;
use super::markup;
use super::message::{Arg, Phrase, TextForm};
use super::phrase;

/// Combinations that share a fate. A screen draws them as chips, and plain text lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub combinations: Vec<Chip>,
    pub is_struck: bool,
    /// Why they are struck out, or what settles their order.
    pub remark: Option<Phrase>,
}

/// One combination, in two spellings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    /// Such as "1 + 5".
    pub calculation: String,
    /// What is drawn. It has no signs where the board has none.
    pub label: String,
}

impl Chip {
    pub fn spelled(calculation: String) -> Self {
        Self { label: calculation.clone(), calculation }
    }
}

impl Row {
    pub(super) fn write(&self, language: Language, form: TextForm) -> String {
        if form == TextForm::Markup {
            let chips = self.combinations.iter().map(|chip| markup::combination(&chip.label, self.is_struck));
            return chips.chain(self.remark.iter().map(|remark| remark.write(language, form))).collect();
        }
        let list = Arg::or(self.combinations.iter().map(|chip| chip.calculation.as_str()));
        let sentence = match self.remark.clone() {
            Some(remark) if self.is_struck => phrase!("hint-row-struck", combinations = list, remark = remark),
            Some(remark) => phrase!("hint-row-remarked", combinations = list, remark = remark),
            None => phrase!("hint-row", combinations = list),
        };
        sentence.write(language, form)
    }
}
