//! Writes counts and calculations.

use crate::puzzle::Op;
use crate::words::{Phrase, numeral, phrase};

/// "three". Among a puzzle's numbers, a count reads better as a word.
pub(crate) fn in_words(count: usize) -> Phrase {
    phrase!("hint-count", count = count)
}

/// "3 + (−1) + 4"
pub(crate) fn joined(op: Op, terms: impl Iterator<Item = i64>) -> String {
    let write = |(at, term): (usize, i64)| if at == 0 { numeral(term) } else { operand(term) };
    terms.enumerate().map(write).collect::<Vec<_>>().join(&format!(" {} ", op.sign()))
}

/// A number that follows a sign, in brackets if it is negative.
pub(crate) fn operand(term: i64) -> String {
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
