//! A message with its arguments, and how it becomes text.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use jiff::civil::Date;

use super::catalogue::Catalogue;
use super::language::Language;
use super::markup::{self, Highlight};
use super::row::Row;

/// A message of the catalogue with its arguments, not yet in any language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    catalogue: &'static Catalogue,
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

/// Builds a [`Phrase`]. The id is always a literal, so that a test can find missing and unused messages.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase::new(&crate::words::CATALOGUE, $id, [$((stringify!($name), $crate::words::Arg::from($value))),*])
    };
}

/// The value of a variable in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(i64),
    Text(String),
    Phrase(Box<Phrase>),
    /// "1, 2 and 3"
    And(Vec<Arg>),
    /// "1, 2 or 3"
    Or(Vec<Arg>),
    /// Items with this separator between them.
    Joined(Vec<Arg>, &'static str),
    /// A calculation, which stands on a line of its own.
    Sum(Box<Arg>),
    /// A square by its index and its name. A hint calls it by a letter.
    Square(usize, Box<Phrase>),
    /// Words for some squares. A hint gives both one colour.
    Highlighted(Highlight, Vec<usize>, Box<Phrase>),
    /// Combinations, which end their line.
    Row(Box<Row>),
    /// A count of combinations that are too many to show.
    Unlisted(usize),
}

/// Whether squares, highlights, sums and rows are written as markup, or as plain words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextForm {
    Plain,
    /// Only squares are markup, so that they can be given their letters.
    Lettered,
    Markup,
}

impl Arg {
    pub fn and(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::And(items.into_iter().map(Into::into).collect())
    }

    pub fn or(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Or(items.into_iter().map(Into::into).collect())
    }

    pub fn joined(items: impl IntoIterator<Item = impl Into<Self>>, separator: &'static str) -> Self {
        Self::Joined(items.into_iter().map(Into::into).collect(), separator)
    }

    pub fn lines(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(items, "\n")
    }

    /// Such as "A + B = 45 − 33 = 12".
    pub(crate) fn equation(sides: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Sum(Box::new(Self::joined(sides, " = ")))
    }

    pub(super) fn write(&self, language: Language, form: TextForm) -> String {
        let each = |items: &[Self]| items.iter().map(|item| item.write(language, form)).collect::<Vec<_>>();
        match self {
            Self::Number(number) => numeral(*number),
            Self::Unlisted(count) => count.to_string(),
            Self::Text(text) => text.clone(),
            Self::Sum(sum) if form == TextForm::Markup => markup::sum(&sum.write(language, form)),
            Self::Square(cell, _) if form != TextForm::Plain => markup::square(*cell),
            Self::Highlighted(highlight, _, words) if form == TextForm::Markup => {
                markup::highlighted(*highlight, &words.write(language, form))
            }
            Self::Sum(sum) => sum.write(language, form),
            Self::Row(row) => row.write(language, form),
            Self::Phrase(phrase) | Self::Square(_, phrase) | Self::Highlighted(_, _, phrase) => {
                phrase.write(language, form)
            }
            Self::Joined(items, separator) => each(items).join(separator),
            Self::And(items) | Self::Or(items) => {
                let mut said = each(items);
                let last = said.pop().unwrap_or_default();
                match self {
                    _ if said.is_empty() => last,
                    Self::And(_) => phrase!("list-and", first = said.join(", "), last = last).say(language),
                    _ => phrase!("list-or", first = said.join(", "), last = last).say(language),
                }
            }
        }
    }
}

macro_rules! number_args {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Arg {
            fn from(number: $integer) -> Self {
                Self::Number(i64::try_from(i128::try_from(number).unwrap_or(i128::MAX)).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_args!(i8, u8, i16, u16, i32, u32, i64, u64, usize);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(Box::new(phrase))
    }
}

impl From<Row> for Arg {
    fn from(row: Row) -> Self {
        Self::Row(Box::new(row))
    }
}

impl Phrase {
    pub fn new<const ARGS: usize>(
        catalogue: &'static Catalogue,
        id: &'static str,
        args: [(&'static str, Arg); ARGS],
    ) -> Self {
        Self { catalogue, id, args: args.into() }
    }

    pub fn say(&self, language: Language) -> String {
        self.write(language, TextForm::Plain)
    }

    pub(super) fn write(&self, language: Language, form: TextForm) -> String {
        let mut args = FluentArgs::with_capacity(self.args.len());
        for (name, arg) in &self.args {
            match arg {
                // Fluent needs a number to choose a plural, but would write a negative one with a hyphen and round a
                // huge one. So those are passed as text.
                Arg::Number(count @ 0..=999_999_999) => args.set(*name, FluentValue::from(*count)),
                _ => args.set(*name, arg.write(language, form)),
            }
        }
        self.catalogue.format(language, self.id, &args)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.say(Language::English))
    }
}

/// A whole number as players see it, with a true minus sign.
pub fn numeral(number: impl Into<i64>) -> String {
    let number = number.into();
    if number < 0 { format!("−{}", number.unsigned_abs()) } else { number.to_string() }
}

/// "31 January"
pub fn date_name(date: Date) -> Phrase {
    phrase!("date-name", day = date.day(), month = date.month())
}
