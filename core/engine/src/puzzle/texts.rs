//! A puzzle's own text comes from strangers. Where we show it, it must not steer a terminal or reorder our words.

/// Whether it sets the direction of all that follows. The marks and joiners that right-to-left scripts and emoji need
/// touch only their neighbours, and are not among these.
fn overrides_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

fn steers(letter: char) -> bool {
    letter.is_control() || overrides_direction(letter)
}

/// For keeping a text that comes from outside. It is also trimmed.
pub fn without_overrides(text: &str) -> String {
    text.replace(overrides_direction, "").trim().to_owned()
}

/// For quoting a key or a name in an error, with each such character as JSON would write it.
pub fn escaped(text: &str) -> String {
    text.chars()
        .map(|letter| if steers(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() })
        .collect()
}

/// For showing a setter's rules or message, with their line breaks, up to so many letters.
pub fn safe_to_show(text: &str, most: usize) -> String {
    let spaced = text.chars().map(|letter| if letter == '\t' { ' ' } else { letter });
    let mut letters = spaced.filter(|&letter| letter == '\n' || !steers(letter));
    let start: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
