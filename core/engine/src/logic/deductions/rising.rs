//! Along a thermometer, each cell is at least one digit above the one before.

use smallvec::SmallVec;

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Constraint, Digit, MAX_WIDTH, Mask};
use crate::words::phrase;

/// Which end of a cell's range a bound cuts off.
#[derive(Clone, Copy)]
enum BoundSide {
    Floor,
    Ceiling,
}

/// A bound that another cell of the line puts on this one.
struct LineBound {
    source: Cell,
    /// The source's lowest digit for a floor, and its highest for a ceiling.
    digit: Digit,
    ruled_out: Mask,
}

pub(super) fn find(state: &State, constraint: &Constraint, findings: &mut Findings) {
    for side in [BoundSide::Floor, BoundSide::Ceiling] {
        let mut bounds: SmallVec<[(Cell, LineBound); MAX_WIDTH]> = SmallVec::new();
        for (position, &cell) in constraint.cells.iter().enumerate() {
            if state.is_empty(cell)
                && let Some(bound) = tightest_bound(state, &constraint.cells, position, side)
            {
                bounds.push((cell, bound));
            }
        }
        // Neighbours that are bounded by the same cell make one step.
        for bounded in bounds.chunk_by(|(_, a), (_, b)| a.source == b.source) {
            let (_, first) = &bounded[0];
            let ruled_out = bounded.iter().map(|(cell, bound)| (*cell, bound.ruled_out));
            findings.narrow_all(state, ruled_out, |eliminations| why(state, constraint, first, side, eliminations));
        }
    }
}

fn tightest_bound(state: &State, line: &[Cell], position: usize, side: BoundSide) -> Option<LineBound> {
    let all = state.layout.all_digits();
    // Of equal bounds, one from a filled cell is the easiest to check.
    let strength = |bound: &LineBound| (bound.ruled_out.len(), !state.is_empty(bound.source));
    match side {
        BoundSide::Floor => {
            let floors = (1..).zip(line[..position].iter().rev()).filter_map(|(distance, &source)| {
                let digit = state.mask(source).lowest()?;
                let ruled_out = Mask::first((usize::from(digit) + distance).min(all.len()));
                Some(LineBound { source, digit, ruled_out })
            });
            floors.max_by_key(strength)
        }
        BoundSide::Ceiling => {
            let ceilings = (1..).zip(&line[position + 1..]).filter_map(|(distance, &source)| {
                let digit = state.mask(source).highest()?;
                let ruled_out = all - Mask::first((usize::from(digit) + 1).saturating_sub(distance));
                Some(LineBound { source, digit, ruled_out })
            });
            ceilings.max_by_key(strength)
        }
    }
}

fn why(state: &State, constraint: &Constraint, bound: &LineBound, side: BoundSide, eliminations: &Eliminations) -> Why {
    let side = match side {
        BoundSide::Floor => "floor",
        BoundSide::Ceiling => "ceiling",
    };
    let rest = phrase!(
        "hint-rising",
        other = state.square_name(bound.source),
        bound = if state.mask(bound.source).len() == 1 { "exact" } else { side },
        value = state.value(bound.digit),
        side = side,
        conclusion = state.conclusions(eliminations),
    );
    Why::of_constraint(state, constraint, rest).showing(state)
}
