//! The site's shortened JSON: bare keys and colours, single quotes, `t` and `f`, and nothing for `{}` in an array.

use std::iter::Peekable;
use std::str::Chars;

use serde_json::Value;

const PUNCTUATION: &str = "[]{},:";

/// Turns shortened JSON into real JSON, if it was well formed. The keys keep their short names.
pub(in crate::exchange) fn lengthened(short: &str) -> String {
    let mut json = String::new();
    let mut letters = short.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            _ if letter.is_whitespace() => {}
            '\'' | '"' => copy_string(letter, &mut letters, &mut json),
            ',' if json.ends_with(['[', ',']) => json.push_str("{},"),
            ']' if json.ends_with(',') => json.push_str("{}]"),
            _ if PUNCTUATION.contains(letter) => json.push(letter),
            _ => {
                let mut word = String::from(letter);
                while let Some(next) = letters.next_if(|&next| !PUNCTUATION.contains(next)) {
                    word.push(next);
                }
                let is_key = letters.peek() == Some(&':');
                let value = if is_key { Value::from(word.trim()) } else { bare_value(word.trim()) };
                json.push_str(&value.to_string());
            }
        }
    }
    json
}

/// Fractions stay strings, as do colours such as `009900`, whose zeros matter.
fn bare_value(word: &str) -> Value {
    match word {
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" => Value::Null,
        _ => word.parse::<i64>().ok().filter(|number| number.to_string() == word).map_or(word.into(), Value::from),
    }
}

/// Copies up to the closing `quote`, and writes double quotes around the text.
fn copy_string(quote: char, letters: &mut Peekable<Chars<'_>>, json: &mut String) {
    json.push('"');
    while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
        match letter {
            '\\' => match letters.next() {
                // JSON has no escape for a single quote.
                Some('\'') => json.push('\''),
                Some(escaped) => json.extend(['\\', escaped]),
                None => json.push('\\'),
            },
            '"' => json.push_str("\\\""),
            _ => json.push(letter),
        }
    }
    json.push('"');
}
