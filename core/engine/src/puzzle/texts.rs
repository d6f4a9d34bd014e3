//! A puzzle's own text comes from strangers. Where we show it, it must not steer a terminal or reorder our words.

/// Whether a character sets the direction of all that follows. The marks and joiners that right-to-left scripts and
/// emoji need touch only their neighbours, and are not among these.
fn overrides_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

fn is_unsafe(letter: char) -> bool {
    letter.is_control() || overrides_direction(letter)
}

/// Trims a text from outside and drops its direction overrides, before it is kept.
pub fn without_overrides(text: &str) -> String {
    text.replace(overrides_direction, "").trim().to_owned()
}

/// Writes each unsafe character as JSON would, so that an error can quote a key or a name.
pub(crate) fn escaped(text: &str) -> String {
    text.chars()
        .map(|letter| if is_unsafe(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() })
        .collect()
}

/// A setter's rules or message without its unsafe characters, cut to so many letters. Line breaks are kept.
pub fn safe_to_show(text: &str, most: usize) -> String {
    let spaced = text.chars().map(|letter| if letter == '\t' { ' ' } else { letter });
    let mut letters = spaced.filter(|&letter| letter == '\n' || !is_unsafe(letter));
    let start: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
