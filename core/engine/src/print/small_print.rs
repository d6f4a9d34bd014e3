//! The rules at the foot of a page, and the setter's own words.

use super::Sheet;
use crate::Language;
use crate::puzzle::safe_to_show;
use crate::rules::{self, Rule};
use crate::words::{Arg, phrase};

/// Puzzles whose rules differ only in which signs and clues they happen to show.
struct Family {
    numbers: Vec<usize>,
    rules: Vec<Rule>,
}

impl Family {
    fn admits(&self, rules: &[Rule]) -> bool {
        let unseen = |rule: &&Rule| !rule.explains_a_mark();
        self.rules.iter().filter(unseen).map(|rule| &rule.text).eq(rules.iter().filter(unseen).map(|rule| &rule.text))
    }

    /// Each new rule goes after the one that it follows in its own puzzle.
    fn add(&mut self, number: usize, rules: Vec<Rule>) {
        self.numbers.push(number);
        let mut next = 0;
        for rule in rules {
            if let Some(known) = self.rules.iter().position(|known| known.text == rule.text) {
                next = next.max(known + 1);
            } else {
                self.rules.insert(next, rule);
                next += 1;
            }
        }
    }
}

/// A paragraph for each family among a page's numbered sheets, then what their setters say, and last any notes.
pub(super) fn paragraphs(sheets: &[(usize, &Sheet)], language: Language) -> Vec<String> {
    let mut families: Vec<Family> = Vec::new();
    for &(number, sheet) in sheets {
        let rules = rules::of(&sheet.puzzle);
        match families.iter_mut().find(|family| family.admits(&rules)) {
            Some(family) => family.add(number, rules),
            None => families.push(Family { numbers: vec![number], rules }),
        }
    }
    let paragraph = |Family { numbers, rules }: &Family| {
        let rules = rules.iter().map(|rule| rule.text.say(language)).collect::<Vec<_>>().join(" ");
        if families.len() == 1 {
            return rules;
        }
        let (count, numbers) = (numbers.len(), Arg::and(numbers.iter().copied()));
        phrase!("print-rules-of", count = count, numbers = numbers, rules = rules).say(language)
    };
    let mut paragraphs: Vec<String> = families.iter().map(paragraph).collect();
    for &(number, sheet) in sheets {
        paragraphs.extend(setters_rules(sheet, (sheets.len() > 1).then_some(number), language));
    }
    let messages = sheets.iter().filter(|(_, sheet)| !sheet.puzzle.message().is_empty()).count();
    if messages > 0 {
        paragraphs.push(phrase!("print-message-at-back", count = messages).say(language));
    }
    if sheets.iter().any(|(_, sheet)| !sheet.prints_every_letter()) {
        paragraphs.push(phrase!("print-missing-letters").say(language));
    }
    paragraphs
}

/// Their paragraphs, of which the first says whose they are. The puzzle has a `number` if it shares its page.
pub(super) fn setters_rules(sheet: &Sheet, number: Option<usize>, language: Language) -> Vec<String> {
    let mut paragraphs = paragraphs_of(sheet.puzzle.setters_rules());
    if let Some(first) = paragraphs.first_mut() {
        let lead =
            number.map_or(phrase!("print-setters-rules"), |number| phrase!("print-setters-rules-of", number = number));
        *first = format!("{} {first}", lead.say(language));
    }
    paragraphs
}

/// Each line of a setter's text that is not blank.
pub(super) fn paragraphs_of(text: &str) -> Vec<String> {
    safe_to_show(text, usize::MAX).lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}
