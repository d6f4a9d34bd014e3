//! The rules at the foot of a page, and the setter's own words.

use super::sheet::{NumberedSheet, Sheet};
use crate::Language;
use crate::puzzle::safe_to_show;
use crate::rules::{self, Rule};
use crate::words::{Arg, phrase};

/// Puzzles whose rules differ only in which signs and clues they happen to show.
struct RuleGroup {
    /// The puzzles' numbers in the booklet.
    numbers: Vec<usize>,
    rules: Vec<Rule>,
}

impl RuleGroup {
    fn admits(&self, rules: &[Rule]) -> bool {
        let is_general = |rule: &&Rule| !rule.explains_a_mark();
        let ours = self.rules.iter().filter(is_general).map(|rule| &rule.text);
        ours.eq(rules.iter().filter(is_general).map(|rule| &rule.text))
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

/// A paragraph for each group among a page's numbered sheets, then what their setters say, and last any notes.
pub(super) fn paragraphs(sheets: &[NumberedSheet<'_>], language: Language) -> Vec<String> {
    let mut groups: Vec<RuleGroup> = Vec::new();
    for &NumberedSheet { number, sheet } in sheets {
        let rules = rules::of(&sheet.puzzle);
        match groups.iter_mut().find(|group| group.admits(&rules)) {
            Some(group) => group.add(number, rules),
            None => groups.push(RuleGroup { numbers: vec![number], rules }),
        }
    }
    let paragraph = |RuleGroup { numbers, rules }: &RuleGroup| {
        let rules = rules.iter().map(|rule| rule.text.say(language)).collect::<Vec<_>>().join(" ");
        if groups.len() == 1 {
            return rules;
        }
        let count = numbers.len();
        let numbers = Arg::and(numbers.iter().copied());
        phrase!("print-rules-of", count = count, numbers = numbers, rules = rules).say(language)
    };
    let mut paragraphs: Vec<String> = groups.iter().map(paragraph).collect();
    for &NumberedSheet { number, sheet } in sheets {
        paragraphs.extend(setters_rules(sheet, (sheets.len() > 1).then_some(number), language));
    }
    let messages = sheets.iter().filter(|numbered| !numbered.sheet.puzzle.message().is_empty()).count();
    if messages > 0 {
        paragraphs.push(phrase!("print-message-at-back", count = messages).say(language));
    }
    paragraphs
}

/// The paragraphs of the setter's rules, of which the first says whose they are.
/// The puzzle has a `number` if it shares its page.
pub(super) fn setters_rules(sheet: &Sheet, number: Option<usize>, language: Language) -> Vec<String> {
    let mut paragraphs = paragraphs_of(sheet.puzzle.setters_rules());
    if let Some(first) = paragraphs.first_mut() {
        let lead = match number {
            Some(number) => phrase!("print-setters-rules-of", number = number),
            None => phrase!("print-setters-rules"),
        };
        *first = format!("{} {first}", lead.say(language));
    }
    paragraphs
}

/// Each line of a setter's text that is not blank.
pub(super) fn paragraphs_of(text: &str) -> Vec<String> {
    safe_to_show(text, usize::MAX).lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}
