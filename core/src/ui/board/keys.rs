//! Small helpers for key maps and keypads.

use calcudoku_engine::puzzle::Digit;

use crate::view::{Fault, GameError, Keystroke, Outcome};
use crate::words::{Arg, phrase};

/// A key that types one character, as a key map matches it: in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    Plain(char),
    /// With Control or Command.
    Command(char),
}

impl Letter {
    pub fn of(key: &Keystroke) -> Option<Self> {
        let Keystroke::Typed { text, command, .. } = key else { return None };
        let letter = text.to_lowercase().parse().ok()?;
        Some(if *command { Self::Command(letter) } else { Self::Plain(letter) })
    }

    /// The one of these values that this key types whole.
    pub fn value_among(self, values: &[i8]) -> Option<i32> {
        let Self::Plain(letter) = self else { return None };
        let value = letter.to_digit(10)? as i8;
        values.contains(&value).then_some(value.into())
    }
}

pub fn digit_on_keypad(values: &[i8], value: i32) -> Outcome<Digit> {
    if let Some(digit) = values.iter().position(|&offered| i32::from(offered) == value) {
        return Ok(digit as Digit);
    }
    let cause = phrase!("error-not-on-keypad", value = value, values = Arg::or(values.iter().copied()));
    Err(Fault::new(GameError::NotOnKeypad, cause))
}
