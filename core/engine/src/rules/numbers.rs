//! Finds an example's numbers among a puzzle's values.

use crate::puzzle::Op;
use crate::words::{Arg, numeral};

/// The usual numbers if they will do, or else the lowest that fit. They repeat just where the usual ones do.
pub(super) fn choose(values: &[i8], usual: &[i8], fits: impl Fn(&[i8]) -> bool) -> Option<Vec<i8>> {
    if usual.iter().all(|number| values.contains(number)) && fits(usual) {
        return Some(usual.to_vec());
    }
    complete(Vec::new(), values, usual, &fits)
}

fn complete(start: Vec<i8>, values: &[i8], usual: &[i8], fits: &impl Fn(&[i8]) -> bool) -> Option<Vec<i8>> {
    let Some(&next) = usual.get(start.len()) else { return fits(&start).then_some(start) };
    let repeats_alike =
        |&&value: &&i8| start.iter().zip(usual).all(|(&ours, &theirs)| (ours == value) == (theirs == next));
    values
        .iter()
        .filter(repeats_alike)
        .find_map(|&value| complete([&start[..], &[value]].concat(), values, usual, fits))
}

/// Two different signs by which two cages make one target.
pub(super) fn two_ways(left: &[i8], right: &[i8]) -> Option<[Op; 2]> {
    let pairs = Op::ARITHMETIC.into_iter().flat_map(|one| Op::ARITHMETIC.map(|other| [one, other]));
    pairs
        .filter(|[one, other]| one != other)
        .find(|[one, other]| one.apply(left).is_some_and(|made| other.reaches(made, right)))
}

/// "6 − 1 − 2", or "1 − (−3)".
pub(super) fn expression(op: Op, numbers: &[i8]) -> Arg {
    let mut numbers = numbers.to_vec();
    if matches!(op, Op::Subtract | Op::Divide) {
        let highest = numbers.iter().copied().max();
        numbers.sort_by_key(|&number| Some(number) != highest);
    }
    let term = |(at, number)| if at > 0 && number < 0 { format!("({})", numeral(number)) } else { numeral(number) };
    let terms: Vec<String> = numbers.into_iter().enumerate().map(term).collect();
    terms.join(&format!(" {} ", op.sign())).into()
}
