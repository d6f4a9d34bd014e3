//! Along a thermometer, each square is at least one digit above the one before.

use smallvec::SmallVec;

use super::{Findings, State, Why};
use crate::puzzle::{Cell, Constraint, Digit, MAX_WIDTH, Mask};
use crate::words::phrase;

/// Another square of the line, whose lowest or highest digit bounds this one's.
struct Limit {
    cell: Cell,
    digit: Digit,
    /// What that rules out.
    beyond: Mask,
}

pub fn find(state: &State, constraint: &Constraint, findings: &mut Findings) {
    let (cells, all) = (&constraint.cells, state.layout.all_digits());
    // Of equal limits, a number on the tray is the easiest to check.
    let strength = |limit: &Limit| (limit.beyond.len(), !state.is_empty(limit.cell));
    let floor = |at: usize| {
        let limits = (1..).zip(cells[..at].iter().rev()).filter_map(|(distance, &cell)| {
            let digit = state.mask(cell).lowest()?;
            Some(Limit { cell, digit, beyond: Mask::first((usize::from(digit) + distance).min(all.len())) })
        });
        limits.max_by_key(strength)
    };
    let ceiling = |at: usize| {
        let limits = (1..).zip(&cells[at + 1..]).filter_map(|(distance, &cell)| {
            let digit = state.mask(cell).highest()?;
            Some(Limit { cell, digit, beyond: all - Mask::first((usize::from(digit) + 1).saturating_sub(distance)) })
        });
        limits.max_by_key(strength)
    };
    for side in ["floor", "ceiling"] {
        let empty = cells.iter().enumerate().filter(|&(_, &cell)| state.is_empty(cell));
        let limit_at = |(at, &cell)| Some((cell, if side == "floor" { floor(at) } else { ceiling(at) }?));
        let limits: SmallVec<[(Cell, Limit); MAX_WIDTH]> = empty.filter_map(limit_at).collect();
        for bounded in limits.chunk_by(|a, b| a.1.cell == b.1.cell) {
            findings.narrow_all(state, bounded.iter().map(|(cell, limit)| (*cell, limit.beyond)), |losses| {
                let limit = &bounded[0].1;
                let rest = phrase!(
                    "hint-rising",
                    other = state.square_name(limit.cell),
                    bound = if state.mask(limit.cell).len() == 1 { "exact" } else { side },
                    value = state.value(limit.digit),
                    side = side,
                    conclusion = state.conclusions(losses),
                );
                Why::of_constraint(state, constraint, rest).showing(state)
            });
        }
    }
}
