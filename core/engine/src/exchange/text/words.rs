//! Small string helpers that the readers of all forms use.

/// The longest start of a text whose letters all belong.
pub fn prefix_while(text: &str, mut belongs: impl FnMut(char) -> bool) -> &str {
    &text[..text.find(|letter| !belongs(letter)).unwrap_or(text.len())]
}

/// Strips a prefix in any case, since keyboards capitalise a first letter and forums turn `:d` into `:D`.
pub fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Whether no letter or digit comes just before this place.
pub fn starts_word(line: &str, at: usize) -> bool {
    !line[..at].ends_with(|letter: char| letter.is_ascii_alphanumeric())
}
