//! What the two plain-text forms of a Calcudoku share: how signs are written, and which numbers are meant.

use crate::Cancel;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::prefix_while;
use crate::puzzle::{CageDescription, Description, Digit, Op, Place, Puzzle};
use crate::solver::{self, Answers, DEFAULT_BUDGET};

/// A longer word is part of a sentence.
const LONGEST_SIGN: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrittenSign {
    Known(Op),
    /// An equals sign or a word like it. It marks a single square, or parts the squares from their target.
    Equals,
    Unknown(String),
}

impl WrittenSign {
    /// Takes a mark or a word.
    pub fn new(written: &str) -> Option<Self> {
        Some(match written.to_ascii_lowercase().as_str() {
            "+" | "add" | "plus" | "sum" => Self::Known(Op::Add),
            "-" | "sub" | "minus" | "subtract" | "diff" => Self::Known(Op::Subtract),
            "*" | "x" | "·" | "mul" | "mult" | "multiply" | "times" | "prod" | "product" => Self::Known(Op::Multiply),
            "/" | "÷" | ":" | "div" | "divide" => Self::Known(Op::Divide),
            "?" => Self::Known(Op::Hidden),
            "=" | "!" | "." | "eq" | "con" | "const" | "given" | "none" => Self::Equals,
            _ if (1..=LONGEST_SIGN).contains(&written.len()) => Self::Unknown(written.to_owned()),
            _ => return None,
        })
    }

    /// The word or the one mark that a text starts with, and the rest.
    pub fn split(text: &str) -> (&str, &str) {
        let word = text.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(text.len());
        text.split_at(if word > 0 { word } else { text.ceil_char_boundary(1) })
    }
}

/// The text without the marks that part a number's thousands, as in `1,260` or `1.260`.
pub fn without_thousands_marks(text: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let parts_thousands = |at: usize| {
        let before = text[..at].trim_end_matches(is_digit);
        // The digits of a square such as `A1` are no number.
        let follows_number = (1..=3).contains(&(at - before.len()))
            && !before.ends_with(|letter: char| letter.is_ascii_alphabetic() && letter != 'x');
        follows_number && prefix_while(&text[at + 1..], is_digit).len() == 3
    };
    let kept = text.char_indices().filter(|&(at, letter)| !(",.'".contains(letter) && parts_thousands(at)));
    kept.map(|(_, letter)| letter).collect()
}

/// A cage of several squares that is written without a sign hides it.
pub fn cage(cells: Vec<Place>, sign: Option<&WrittenSign>, target: i64) -> Result<CageDescription, ExchangeError> {
    let op = match sign {
        Some(WrittenSign::Known(op)) => *op,
        Some(WrittenSign::Unknown(sign)) => return Err(ExchangeError::UnknownSign(sign.clone())),
        Some(WrittenSign::Equals) | None => Op::Hidden,
    };
    let op = (cells.len() > 1).then_some(op);
    Ok(CageDescription { cells, op, target: Some(target) })
}

pub fn blank(width: usize) -> Description {
    Description { cage_repeats: Some(true), ..Description::plain(1..=width as i64) }
}

/// Neither form names its values, and some sites count from 0. So a puzzle counts from 0 if it then has exactly one
/// answer, and has none from 1.
pub fn with_inferred_values(from_one: Description) -> Description {
    if !matches!(answers(&from_one), Answers::None) {
        return from_one;
    }
    let from_zero = Description { values: (0..).take(from_one.values.len()).collect(), ..from_one.clone() };
    if matches!(answers(&from_zero), Answers::One(_)) { from_zero } else { from_one }
}

/// The search is brief, since a text may have hundreds of puzzles.
pub fn answers(description: &Description) -> Answers<Digit> {
    Puzzle::new(description)
        .map_or(Answers::None, |puzzle| solver::search(&puzzle, DEFAULT_BUDGET / 100, &Cancel::default()))
}
