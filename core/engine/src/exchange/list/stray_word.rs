//! Words in which no puzzle was found. Most are a title or a sentence, but some were meant to be a puzzle.

use crate::exchange::error::ExchangeError;
use crate::exchange::strings::is_seed;

/// How a link to a mix of rules starts.
pub const MIX_LINK: &str = "calcudoku://mix/";

/// A link that is longer than this holds its puzzle, or at least is no short one.
const LONGEST_SHORT_LINK: usize = 100;
/// An article's address is seldom longer.
const LONGEST_PLAIN_LINK: usize = 200;
const PUZZLE_SITES: [&str; 4] =
    ["sudokupad.app/", "sudokupad.svencodes.com/", "app.crackingthecryptic.com/", "f-puzzles.com/?id="];
const SHORTENERS: [&str; 5] = ["tinyurl.com/", "bit.ly/", "/t.co/", "is.gd/", "git.io/"];

pub(super) enum StrayWord {
    /// The word counts as one of the list, so that it is never dropped in silence.
    BadPuzzle(ExchangeError),
    /// The word is mentioned only if the text has no puzzle.
    PassedOver(ExchangeError),
}

/// None for an ordinary word.
pub(super) fn judge(word: &str, line: &str) -> Option<StrayWord> {
    use StrayWord::{BadPuzzle, PassedOver};

    let lowercase = word.to_ascii_lowercase();
    let after = |marks: &[&str]| marks.iter().find_map(|mark| Some(lowercase.split_once(mark)?.1));
    let bad_if_most_of_line = |error| if 2 * word.len() > line.len() { BadPuzzle(error) } else { PassedOver(error) };
    Some(if lowercase.contains(MIX_LINK) {
        PassedOver(ExchangeError::MixLink)
    } else if let Some(path) = after(&["calcudoku:/"]) {
        // A line often breaks after the last slash, and then the code is on the next.
        let may_go_on = path.is_empty() || path.ends_with('/');
        if may_go_on { PassedOver(ExchangeError::DamagedCode) } else { BadPuzzle(ExchangeError::DamagedCode) }
    } else if let Some(path) = after(&PUZZLE_SITES).or_else(|| after(&SHORTENERS)).filter(|path| is_address(path)) {
        BadPuzzle(why_unreadable(word, path))
    } else if after(&["http://", "https://", "www."]).is_some() {
        let may_hold_a_puzzle = word.len() > LONGEST_PLAIN_LINK;
        if may_hold_a_puzzle { BadPuzzle(ExchangeError::OtherLink) } else { PassedOver(ExchangeError::OtherLink) }
    } else if is_seed(&lowercase) {
        bad_if_most_of_line(ExchangeError::Seed)
    } else if is_code_like(word) || (is_mostly_digits(word) && lowercase.contains(":k:")) {
        bad_if_most_of_line(ExchangeError::OtherForm)
    } else if is_mostly_digits(word) {
        // Beside a puzzle it may be the answer.
        PassedOver(ExchangeError::OtherForm)
    } else {
        return None;
    })
}

/// For a link to a puzzle site or a shortener. `path` is what follows the site's name.
fn why_unreadable(link: &str, path: &str) -> ExchangeError {
    let is_compact_format = path.starts_with("scf") || path.contains("=scf") || path.contains("/scf");
    if is_compact_format && path.len() > 30 {
        ExchangeError::SudokuPadFormat
    } else if link.len() <= LONGEST_SHORT_LINK {
        ExchangeError::ShortLink
    } else {
        ExchangeError::OtherLink
    }
}

/// Whether what follows a site's name leads anywhere but to its front page.
fn is_address(rest: &str) -> bool {
    rest.contains(|letter: char| letter.is_ascii_alphanumeric())
}

/// Whether the word is long, and changes between capitals, small letters and digits more often than any title does.
fn is_code_like(word: &str) -> bool {
    let class = |letter: u8| (letter.is_ascii_digit(), letter.is_ascii_lowercase());
    let letters: Vec<_> = word.bytes().filter(u8::is_ascii_alphanumeric).map(class).collect();
    let changes = letters.windows(2).filter(|pair| pair[0] != pair[1]).count();
    word.len() >= 24 && changes >= 12 && 5 * changes >= 2 * letters.len()
}

/// Whether at least half of the word is digits, and it is longer than a date with its time.
fn is_mostly_digits(word: &str) -> bool {
    word.len() >= 36 && 2 * word.bytes().filter(u8::is_ascii_digit).count() >= word.len()
}
