//! Why a cage is red.

use calcudoku_engine::puzzle::{Cage, Digit, Op, Puzzle, Status};

use super::arithmetic::bracketed;
use crate::words::{Arg, Phrase, phrase};

/// None unless the cage is red. The reason is no cleverer than the colour.
pub fn why_red(puzzle: &Puzzle, cage: &Cage, numbers: &[Option<Digit>]) -> Option<Phrase> {
    if puzzle.cage_status(cage, numbers) != Status::Red {
        return None;
    }
    let digits = cage.cells.iter().filter_map(|&cell| numbers[cell]);
    let mut values: Vec<i8> = digits.map(|digit| puzzle.layout().value(digit)).collect();
    // Taking away and dividing start from the highest.
    values.sort_unstable();
    values.reverse();
    let target = cage.target;
    let is_full = values.len() == cage.cells.len();
    let repeated = values.windows(2).find(|pair| pair[0] == pair[1]).filter(|_| !puzzle.may_repeat(cage));
    let worked = written_out(&values, cage.op);

    Some(match (repeated, cage.op, cage.op.apply(&values)) {
        (Some(pair), ..) => phrase!("red-repeat", value = pair[0]),
        _ if cage.is_single() => phrase!("red-single", target = target, value = values[0]),
        (_, Op::Hidden, _) => phrase!("red-no-sign", numbers = Arg::and(values), target = target),
        (_, Op::Divide, None) if values[1..].contains(&0) => phrase!("red-by-zero"),
        (_, Op::Divide, None) => phrase!("red-remainder", worked = worked),
        (_, _, None) => phrase!("red-far-too-much", worked = worked, target = target),
        (_, _, Some(result)) if is_full => phrase!("red-misses", worked = worked, result = result, target = target),
        (_, Op::Multiply, Some(0)) => phrase!("red-zero", target = target),
        (_, Op::Multiply, Some(_)) => {
            phrase!("red-no-factor", target = target, factor = so_far(&values, Op::Multiply))
        }
        (_, _, Some(_)) if puzzle.values()[0] < 0 => {
            phrase!("red-no-way-back", sum = so_far(&values, Op::Add), target = target)
        }
        (_, _, Some(_)) => phrase!("red-passed", sum = so_far(&values, Op::Add), target = target),
    })
}

/// "4 × 2"
fn written_out(values: &[i8], op: Op) -> String {
    let terms: Vec<String> = values.iter().map(|&value| bracketed(value.into())).collect();
    terms.join(&format!(" {} ", op.sign()))
}

/// "4 × 2 = 8", or just "4".
fn so_far(values: &[i8], op: Op) -> Phrase {
    let result = op.apply(values).unwrap_or_default();
    phrase!("red-so-far", count = values.len(), worked = written_out(values, op), result = result)
}
