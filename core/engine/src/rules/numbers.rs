//! Finds an example's numbers among a puzzle's values.

use crate::puzzle::Op;
use crate::sorting::sort_by_key;
use crate::words::{Arg, numeral};

/// The usual numbers if they will do, or else the lowest that fit. They repeat just where the usual ones do.
pub(super) fn choose(values: &[i8], usual: &[i8], fits: impl Fn(&[i8]) -> bool) -> Option<Vec<i8>> {
    if usual.iter().all(|number| values.contains(number)) && fits(usual) {
        return Some(usual.to_vec());
    }
    complete(Vec::new(), values, usual, &fits)
}

/// Extends the numbers chosen so far, depth first.
fn complete(chosen: Vec<i8>, values: &[i8], usual: &[i8], fits: &impl Fn(&[i8]) -> bool) -> Option<Vec<i8>> {
    let Some(&next_usual) = usual.get(chosen.len()) else { return fits(&chosen).then_some(chosen) };
    let repeats_alike =
        |&&value: &&i8| chosen.iter().zip(usual).all(|(&ours, &theirs)| (ours == value) == (theirs == next_usual));
    values
        .iter()
        .filter(repeats_alike)
        .find_map(|&value| complete([&chosen[..], &[value]].concat(), values, usual, fits))
}

/// Two different signs by which two cages make one target.
pub(super) fn signs_with_one_target(left: &[i8], right: &[i8]) -> Option<[Op; 2]> {
    let pairs = Op::ARITHMETIC.into_iter().flat_map(|one| Op::ARITHMETIC.map(|other| [one, other]));
    pairs
        .filter(|[one, other]| one != other)
        .find(|[one, other]| one.apply(left).is_some_and(|target| other.reaches(target, right)))
}

/// "6 − 1 − 2", or "1 − (−3)".
pub(super) fn expression(op: Op, numbers: &[i8]) -> Arg {
    let mut numbers = numbers.to_vec();
    if matches!(op, Op::Subtract | Op::Divide) {
        // These start from the highest number.
        let highest = numbers.iter().copied().max();
        sort_by_key(&mut numbers, |&number| Some(number) != highest);
    }
    let term = |(at, number)| if at > 0 && number < 0 { format!("({})", numeral(number)) } else { numeral(number) };
    let terms: Vec<String> = numbers.into_iter().enumerate().map(term).collect();
    terms.join(&format!(" {} ", op.sign())).into()
}
