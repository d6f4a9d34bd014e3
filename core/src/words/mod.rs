//! Every sentence a player reads or hears. Code builds a [`Phrase`]; the catalogue in `messages/` words it.

mod catalogue;
#[cfg(test)]
mod tests;

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use jiff::civil::Date;

/// A language that the catalogue has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    German,
}

impl Language {
    /// The first language we have among tags such as `de-AT` or `en_GB.UTF-8`, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = |tag: &str| match tag.split(['-', '_', '.']).next()?.trim().to_lowercase().as_str() {
            "en" => Some(Self::English),
            "de" => Some(Self::German),
            _ => None,
        };
        tags.into_iter().find_map(|tag| known(tag.as_ref())).unwrap_or_default()
    }
}

/// A message of the catalogue with its arguments, not yet in any language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

/// Builds a [`Phrase`]. The id is always a literal, so that a test can find missing and unused messages.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase::new($id, [$((stringify!($name), $crate::words::Arg::from($value))),*])
    };
}
pub(crate) use phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arg {
    Number(i64),
    Text(String),
    Phrase(Box<Phrase>),
    /// "1, 2 and 3"
    And(Vec<Arg>),
    /// "1, 2 or 3"
    Or(Vec<Arg>),
}

impl Arg {
    pub fn and(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::And(items.into_iter().map(Into::into).collect())
    }

    pub fn or(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Or(items.into_iter().map(Into::into).collect())
    }

    fn say(&self, language: Language) -> String {
        match self {
            Self::Number(number) => numeral(*number),
            Self::Text(text) => text.clone(),
            Self::Phrase(phrase) => phrase.say(language),
            Self::And(items) | Self::Or(items) => {
                let mut said: Vec<String> = items.iter().map(|item| item.say(language)).collect();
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
    #[inline(never)]
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Arg {
    #[inline(never)]
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(Box::new(phrase))
    }
}

impl Phrase {
    // Hundreds of places make a phrase, and a copy of this in each would swell the library.
    #[inline(never)]
    pub fn new<const ARGS: usize>(id: &'static str, args: [(&'static str, Arg); ARGS]) -> Self {
        Self { id, args: args.into() }
    }

    pub fn say(&self, language: Language) -> String {
        let mut args = FluentArgs::with_capacity(self.args.len());
        for (name, arg) in &self.args {
            match arg {
                // Only these can choose a plural; Fluent would write the others with a hyphen, or rounded.
                Arg::Number(count @ 0..=999_999_999) => args.set(*name, FluentValue::from(*count)),
                _ => args.set(*name, arg.say(language)),
            }
        }
        catalogue::format(language, self.id, &args)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.say(Language::English))
    }
}

/// A whole number as players see it, with a true minus sign.
pub(crate) fn numeral(number: impl Into<i64>) -> String {
    let number = number.into();
    if number < 0 { format!("−{}", number.unsigned_abs()) } else { number.to_string() }
}

/// "31 Jan"
pub(crate) fn date_name(date: Date) -> Phrase {
    phrase!("date-name", day = date.day(), month = date.month())
}
