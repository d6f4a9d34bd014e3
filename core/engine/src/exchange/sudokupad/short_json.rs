//! The site's shortened JSON: bare keys and colours, single quotes, `t` and `f`, and nothing for `{}` in an array.

use std::iter::Peekable;
use std::str::Chars;

use serde_json::Value;

const PUNCTUATION: &str = "[]{},:";

/// The same as JSON, if it was sound. Keys stay short.
pub(in crate::exchange) fn lengthened(short: &str) -> String {
    let (mut json, mut letters) = (String::new(), short.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter {
            _ if letter.is_whitespace() => {}
            '\'' | '"' => copy_string(letter, &mut letters, &mut json),
            ',' if json.ends_with(['[', ',']) => json.push_str("{},"),
            ']' if json.ends_with(',') => json.push_str("{}]"),
            _ if PUNCTUATION.contains(letter) => json.push(letter),
            _ => {
                let mut word = String::from(letter);
                word.extend(std::iter::from_fn(|| letters.next_if(|&next| !PUNCTUATION.contains(next))));
                let is_key = letters.peek() == Some(&':');
                json += &if is_key { word.trim().into() } else { bare_value(word.trim()) }.to_string();
            }
        }
    }
    json
}

/// Fractions and colours belong to drawings, so they may as well be strings.
fn bare_value(word: &str) -> Value {
    match word {
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" => Value::Null,
        _ => word.parse::<i64>().map_or_else(|_| word.into(), Value::from),
    }
}

fn copy_string(quote: char, letters: &mut Peekable<Chars<'_>>, json: &mut String) {
    json.push('"');
    while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
        match letter {
            '\\' if letters.next_if_eq(&'\'').is_some() => json.push('\''),
            '\\' => json.extend(['\\'].into_iter().chain(letters.next())),
            '"' => json.push_str("\\\""),
            _ => json.push(letter),
        }
    }
    json.push('"');
}
