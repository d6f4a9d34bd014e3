//! One line of a cage list: a sign, a target and squares, in any order.

use crate::exchange::strings::calcudoku::{WrittenSign, without_thousands_marks};
use crate::exchange::text::{prefix_while, strip_any_case};

const LONGEST_LINE: usize = 1000;
/// Wider than we can play, so that such a list is refused for its size.
const WIDEST: usize = 20;
/// A longer number is no target, and may be a row of a grid.
const MOST_DIGITS: usize = 16;
const SEPARATORS: &str = " ,;:|()[]{}\"'`";

/// A row and a column, from 0 or from 1.
pub type RowColumn = [usize; 2];

#[derive(Default)]
pub struct CageLine {
    pub sign: Option<WrittenSign>,
    /// The squares that are named like `A1` or `r1c1`.
    pub named: Vec<RowColumn>,
    pub has_letter_names: bool,
    /// The target, and any squares that are given as numbers.
    pub numbers: Vec<i64>,
    /// A mark that most lists use as a separator, and some as a sign.
    pub doubtful_mark: Option<&'static str>,
    pub has_equals: bool,
}

impl CageLine {
    /// None unless the text could be a cage.
    pub fn new(text: &str) -> Option<Self> {
        if text.len() > LONGEST_LINE {
            return None;
        }
        // Commas also part squares, so they part thousands only in a product of its own, or if nothing else fits.
        let is_product = |word: &str| {
            let number = without_thousands_marks(word.trim_matches(['x', '*', '"']));
            word.contains(['x', '*']) && number.bytes().all(|letter| letter.is_ascii_digit())
        };
        let words =
            text.split(' ').map(|word| if is_product(word) { without_thousands_marks(word) } else { word.to_owned() });
        Self::parse(&words.collect::<Vec<_>>().join(" ")).or_else(|| Self::parse(&without_thousands_marks(text)))
    }

    fn parse(text: &str) -> Option<Self> {
        // Dots are a Sudoku's blanks.
        if text.contains('.') {
            return None;
        }
        let doubtful_mark = [":", "|"].into_iter().find(|mark| text.contains(mark));
        let mut line = Self { doubtful_mark, ..Self::default() };
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(|letter| SEPARATORS.contains(letter));
            if rest.is_empty() {
                return line.could_be_a_cage().then_some(line);
            }
            rest = line.take(rest)?;
        }
    }

    /// Whether the line is only numbers, as a row of a grid is too.
    pub fn is_bare(&self) -> bool {
        self.sign.is_none() && self.named.is_empty() && !self.has_equals
    }

    fn could_be_a_cage(&self) -> bool {
        // "6x6" is a size.
        let is_size = matches!(self.numbers[..], [high, wide] if high == wide) && self.sign == WrittenSign::new("x");
        match self.numbers.len() {
            count if !self.named.is_empty() => count == 1,
            // Without a sign or a colon it can only be a target and one square.
            count if self.is_bare() && self.doubtful_mark != Some(":") => (2..=3).contains(&count),
            count => count >= 2 && !is_size,
        }
    }

    /// Takes the number, square or sign that a text starts with, and gives the rest.
    fn take<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        if text.starts_with(|letter: char| letter.is_ascii_digit()) {
            let (number, rest) = number(text)?;
            self.numbers.push(number as i64);
            return Some(rest);
        }
        let in_letters = lettered_square(text);
        if let Some((square, rest)) = in_letters.or_else(|| row_and_column(text)) {
            self.named.push(square);
            self.has_letter_names = in_letters.is_some();
            let is_whole = square.iter().all(|&at| at <= WIDEST) && !rest.starts_with(char::is_alphanumeric);
            return is_whole.then_some(rest);
        }
        let (written, rest) = WrittenSign::split(text);
        match WrittenSign::new(written)? {
            WrittenSign::Equals => self.has_equals = true,
            sign if self.sign.is_none() => self.sign = Some(sign),
            // As in "A1 + A2 + A3 = 7".
            sign if self.sign.as_ref() == Some(&sign) && !self.named.is_empty() => {}
            _ => return None,
        }
        Some(rest)
    }
}

fn number(text: &str) -> Option<(u64, &str)> {
    let digits = prefix_while(text, |letter| letter.is_ascii_digit());
    if digits.len() > MOST_DIGITS {
        return None;
    }
    Some((digits.parse().ok()?, &text[digits.len()..]))
}

fn coordinate(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = number(text)?;
    Some((number.try_into().ok()?, rest))
}

/// The letter is taken for the row. If it is the column, the puzzle is only mirrored.
fn lettered_square(text: &str) -> Option<(RowColumn, &str)> {
    let row = usize::from(text.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?);
    if row >= WIDEST {
        return None;
    }
    let (column, rest) = coordinate(text.get(1..)?)?;
    // "r1c1" starts like the square R1.
    strip_any_case(rest, "c").is_none().then_some(([row, column], rest))
}

fn row_and_column(text: &str) -> Option<(RowColumn, &str)> {
    let (row, rest) = coordinate(strip_any_case(text, "r")?)?;
    let (column, rest) = coordinate(strip_any_case(rest, "c")?)?;
    Some(([row, column], rest))
}
