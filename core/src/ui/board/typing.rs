//! Numbers of several characters, typed one key at a time: `-` then `3` is −3, and `1` then `2` is 12.
//!
//! Where 1 is a number too it is entered at once, so that nothing can lose it, and is taken back if a 2 follows.

use std::time::Duration;

use crate::words::numeral;

/// After this a number stands, and the next figure begins another.
const PAUSE: Duration = Duration::from_secs(2);

/// What has been typed of a number that may go on.
#[derive(Clone, Debug, Default)]
pub struct Typist {
    text: String,
    /// When it was entered, if it is a number in its own right.
    entered_at: Option<Duration>,
}

/// What one more key has made of it.
#[derive(Clone, Debug)]
pub struct Typed {
    /// None while it is only the start of a number, as `-` is.
    pub value: Option<i32>,
    /// Whether it continues the number that was entered last, which must then be taken back.
    pub continues_last: bool,
    /// Whether it is also the start of a longer number.
    pub may_go_on: bool,
    /// For the next key.
    pub typist: Typist,
}

impl Typist {
    /// Whether a number was entered that the last key left unfinished, however long ago.
    pub fn has_entered(&self) -> bool {
        self.entered_at.is_some()
    }

    /// Whether the next figure could still add to that number.
    pub fn is_open(&self, now: Duration) -> bool {
        self.entered_at.is_some_and(|then| now < then + PAUSE)
    }

    /// None if no value begins or goes on with this letter.
    pub fn press(&self, letter: char, values: &[i8], now: Duration) -> Option<Typed> {
        let letter = if letter == '-' { '−' } else { letter };
        let numerals: Vec<String> = values.iter().map(|&value| numeral(value)).collect();
        let begins_a_value = |text: &String| numerals.iter().any(|whole| whole.starts_with(text));

        let has_lapsed = self.has_entered() && !self.is_open(now);
        let longer = format!("{}{letter}", self.text);
        let continues = !has_lapsed && begins_a_value(&longer);
        let text = if continues { longer } else { letter.to_string() };
        if !begins_a_value(&text) {
            return None;
        }

        let value = numerals.iter().position(|whole| *whole == text).map(|index| values[index].into());
        let may_go_on = numerals.iter().any(|whole| *whole != text && whole.starts_with(&text));
        let typist = if may_go_on { Self { text, entered_at: value.and(Some(now)) } } else { Self::default() };
        Some(Typed { value, continues_last: continues && self.has_entered(), may_go_on, typist })
    }
}
