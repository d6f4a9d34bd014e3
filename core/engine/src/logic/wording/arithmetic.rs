//! Writes counts and calculations.

use crate::logic::state::State;
use crate::logic::state::terms::SignedCell;
use crate::puzzle::Op;
use crate::words::{Arg, Phrase, numeral, phrase};

/// "three". Among a puzzle's numbers, a count reads better as a word.
pub(crate) fn in_words(count: usize) -> Phrase {
    phrase!("hint-count", count = count)
}

/// "3 + (−1) + 4"
pub(crate) fn joined(op: Op, terms: impl Iterator<Item = i64>) -> String {
    let write = |(at, term): (usize, i64)| if at == 0 { numeral(term) } else { operand(term) };
    terms.enumerate().map(write).collect::<Vec<_>>().join(&format!(" {} ", op.sign()))
}

/// A number or a square in a calculation.
pub(crate) struct Term {
    /// If not, it is subtracted, or divided by.
    pub is_added: bool,
    operand: Arg,
}

impl Term {
    pub fn number(is_added: bool, value: i64) -> Self {
        Self { is_added, operand: Arg::Number(value) }
    }
}

impl State<'_> {
    pub fn letters(&self, terms: &[SignedCell]) -> Vec<Term> {
        terms.iter().map(|term| Term { is_added: term.is_added(), operand: self.square_name(term.cell) }).collect()
    }
}

/// "A + 3 − B" or "A × 3 ÷ B". The first term must be added.
pub(crate) fn expression(op: Op, terms: Vec<Term>) -> Arg {
    let inverse = if op == Op::Add { Op::Subtract } else { Op::Divide };
    let mut parts = Vec::new();
    for term in terms {
        if parts.is_empty() {
            parts.push(term.operand);
            continue;
        }
        parts.push(if term.is_added { op.sign() } else { inverse.sign() }.into());
        parts.push(if let Arg::Number(value) = term.operand { operand(value).into() } else { term.operand });
    }
    Arg::joined(parts, " ")
}

/// A number that follows a sign, in brackets if it is negative.
fn operand(term: i64) -> String {
    if term < 0 { format!("({})", numeral(term)) } else { numeral(term) }
}

/// "3" or "−2/3", in lowest terms.
pub(crate) fn fraction(numerator: i64, denominator: i64) -> String {
    let divisor = greatest_common_divisor(numerator, denominator);
    let divisor = if denominator < 0 { -divisor } else { divisor };
    match denominator / divisor {
        1 => numeral(numerator / divisor),
        denominator => format!("{}/{denominator}", numeral(numerator / divisor)),
    }
}

fn greatest_common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { greatest_common_divisor(b, a % b) }
}
