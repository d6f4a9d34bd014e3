//! Words in which no puzzle was found. Most are a title or a sentence, but some were meant to be a puzzle.

use crate::exchange::strings::is_seed;
use crate::exchange::{ExchangeError, MIX_LINK};

/// A link that is longer than this holds its puzzle, or at least is no short one.
const LONGEST_SHORT_LINK: usize = 100;
/// An article's address is seldom longer.
const LONGEST_PLAIN_LINK: usize = 200;
const PUZZLE_SITES: [&str; 4] =
    ["sudokupad.app/", "sudokupad.svencodes.com/", "app.crackingthecryptic.com/", "f-puzzles.com/?id="];
const SHORTENERS: [&str; 5] = ["tinyurl.com/", "bit.ly/", "/t.co/", "is.gd/", "git.io/"];

pub(super) enum Leftover {
    /// It counts as one of the list, so that it is never dropped in silence.
    Bad(ExchangeError),
    /// It is only spoken of if the text has no puzzle.
    Aside(ExchangeError),
}

pub(super) fn judge(word: &str, line: &str) -> Option<Leftover> {
    let lowercase = word.to_ascii_lowercase();
    let after = |marks: &[&str]| marks.iter().find_map(|mark| Some(lowercase.split_once(mark)?.1));
    let is_most_of_line = 2 * word.len() > line.len();
    let (error, is_bad) = if lowercase.contains(MIX_LINK) {
        (ExchangeError::MixLink, false)
    } else if let Some(rest) = after(&["calcudoku:/"]) {
        // A line often breaks after the last slash.
        (ExchangeError::DamagedCode, !rest.is_empty() && !rest.ends_with('/'))
    } else if let Some(rest) = after(&PUZZLE_SITES).or_else(|| after(&SHORTENERS)).filter(|rest| is_address(rest)) {
        let is_compact = rest.starts_with("scf") || rest.contains("=scf") || rest.contains("/scf");
        let error = match word.len() {
            _ if is_compact && rest.len() > 30 => ExchangeError::SudokuPadFormat,
            ..=LONGEST_SHORT_LINK => ExchangeError::ShortLink,
            _ => ExchangeError::OtherLink,
        };
        (error, true)
    } else if after(&["http://", "https://", "www."]).is_some() {
        (ExchangeError::OtherLink, word.len() > LONGEST_PLAIN_LINK)
    } else if is_seed(&lowercase) {
        (ExchangeError::Seed, is_most_of_line)
    } else if is_code_like(word) || (is_mostly_digits(word) && lowercase.contains(":k:")) {
        (ExchangeError::OtherForm, is_most_of_line)
    } else if is_mostly_digits(word) {
        // Beside a puzzle it may be the answer.
        (ExchangeError::OtherForm, false)
    } else {
        return None;
    };
    Some(if is_bad { Leftover::Bad(error) } else { Leftover::Aside(error) })
}

/// Whether what follows a site's name leads anywhere but to its front page.
fn is_address(rest: &str) -> bool {
    rest.contains(|letter: char| letter.is_ascii_alphanumeric())
}

/// Long, and changing between capitals, small letters and digits more often than any title does.
fn is_code_like(word: &str) -> bool {
    let class = |letter: u8| (letter.is_ascii_digit(), letter.is_ascii_lowercase());
    let letters: Vec<_> = word.bytes().filter(u8::is_ascii_alphanumeric).map(class).collect();
    let changes = letters.windows(2).filter(|pair| pair[0] != pair[1]).count();
    word.len() >= 24 && changes >= 12 && 5 * changes >= 2 * letters.len()
}

/// And longer than a date with its time.
fn is_mostly_digits(word: &str) -> bool {
    word.len() >= 36 && 2 * word.bytes().filter(u8::is_ascii_digit).count() >= word.len()
}
