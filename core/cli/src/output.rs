//! What the command prints.

use std::io::{self, Write};

use anyhow::Result;

/// Writes one line. Standard output is line-buffered, so a reader has it at once.
pub fn emit(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", printable(line))?)
}

/// A puzzle's own text must not steer the terminal. JSON leaves some control characters bare, and reads them back
/// from this form.
pub fn printable(text: &str) -> String {
    let mut printed = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() && letter != '\n' {
            printed.extend(format!("\\u{:04x}", u32::from(letter)).chars());
        } else {
            printed.push(letter);
        }
    }
    printed
}

pub fn emit_json(value: &impl serde::Serialize) -> Result<()> {
    emit(&serde_json::to_string(value)?)
}
