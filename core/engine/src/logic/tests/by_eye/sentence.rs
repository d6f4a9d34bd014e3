//! Takes a reason apart into sentences, and a sentence into the squares and numbers that it names.

use crate::puzzle::{Cell, Layout, Mask};
use crate::words::{Arg, Phrase, Row};

/// A fault in a reason: something that is false, or that would have to be taken on trust.
pub type Checked<T = ()> = Result<T, String>;

pub fn ensure(holds: bool, sentence: &Phrase) -> Checked {
    if holds { Ok(()) } else { Err(format!("cannot be seen: {sentence}")) }
}

pub enum Item<'a> {
    Sentence(&'a Phrase),
    Row(&'a Row),
    /// The sides of an equation.
    Sum(&'a [Arg]),
}

/// What a phrase says, in order. Messages that only join others are opened.
pub fn items(phrase: &Phrase) -> Vec<Item<'_>> {
    let joins = ["hint-text", "hint-sentences", "hint-lines", "hint-clauses", "hint-so", "hint-partners"];
    if joins.contains(&phrase.id) {
        phrase.args.iter().flat_map(|(_, arg)| items_in(arg)).collect()
    } else {
        vec![Item::Sentence(phrase)]
    }
}

pub fn items_in(arg: &Arg) -> Vec<Item<'_>> {
    match arg {
        Arg::Phrase(phrase) => items(phrase),
        Arg::Row(row) => vec![Item::Row(row)],
        Arg::Sum(sum) => vec![Item::Sum(parts(sum))],
        Arg::Joined(all, _) | Arg::And(all) | Arg::Or(all) => all.iter().flat_map(items_in).collect(),
        _ => Vec::new(),
    }
}

pub fn sentences(arg: &Arg) -> Vec<&Phrase> {
    items_in(arg)
        .into_iter()
        .filter_map(|item| if let Item::Sentence(phrase) = item { Some(phrase) } else { None })
        .collect()
}

/// The items of a list, or else the argument itself.
pub fn parts(arg: &Arg) -> &[Arg] {
    match arg {
        Arg::Joined(all, _) | Arg::And(all) | Arg::Or(all) => all,
        _ => std::slice::from_ref(arg),
    }
}

/// The squares that some words name, or that have their colour.
pub fn cells(arg: &Arg) -> Vec<Cell> {
    match arg {
        Arg::Square(cell, _) => vec![*cell],
        Arg::Highlighted(_, cells, _) => cells.clone(),
        Arg::Phrase(phrase) => cells(&phrase.args[0].1),
        Arg::Joined(all, _) | Arg::And(all) | Arg::Or(all) => all.iter().flat_map(cells).collect(),
        _ => Vec::new(),
    }
}

pub fn numbers(arg: &Arg) -> Vec<i64> {
    match arg {
        Arg::Number(number) => vec![*number],
        Arg::Text(text) => numbers_in(text),
        Arg::Phrase(phrase) => numbers(&phrase.args[0].1),
        Arg::Joined(all, _) | Arg::And(all) | Arg::Or(all) => all.iter().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

pub fn numbers_in(text: &str) -> Vec<i64> {
    text.split([' ', '(', ')', '.', ',']).filter_map(|word| word.replace('−', "-").parse().ok()).collect()
}

/// A sentence's arguments by name.
pub trait Words {
    fn get(&self, name: &str) -> Option<&Arg>;

    fn arg(&self, name: &str) -> &Arg {
        self.get(name).unwrap_or_else(|| panic!("no {name}"))
    }

    fn cells(&self, name: &str) -> Vec<Cell> {
        cells(self.arg(name))
    }

    fn number(&self, name: &str) -> i64 {
        *numbers(self.arg(name)).last().unwrap()
    }

    fn digits(&self, name: &str, layout: &Layout) -> Mask {
        numbers(self.arg(name)).into_iter().filter_map(|value| layout.digit(value)).collect()
    }

    fn says(&self, name: &str, text: &str) -> bool {
        *self.arg(name) == Arg::from(text)
    }
}

impl Words for Phrase {
    fn get(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(own, _)| *own == name).map(|(_, arg)| arg)
    }
}
