//! X-wing and swordfish: if two or three rows can have a number only in as many columns, no other row has it there.
//! The same goes with rows and columns swapped.

use super::findings::Findings;
use super::locked_sets::each_locked_set;
use crate::logic::state::State;
use crate::logic::state::shapes::GridLines;
use crate::logic::wording::Why;
use crate::puzzle::{Digit, MAX_WIDTH, Mask};
use crate::words::phrase;

pub(super) fn find<const SIZE: usize>(state: &State, grid: usize, findings: &mut Findings) {
    let GridLines { rows, columns } = &state.lookups.grids[grid];
    for (lines, crossing) in [(rows, columns), (columns, rows)] {
        // For each digit, its positions in each line.
        let mut by_digit = [[Mask::EMPTY; MAX_WIDTH]; MAX_WIDTH];
        for (at, &line) in lines.iter().enumerate() {
            for (by_line, positions) in by_digit.iter_mut().zip(state.positions(line)) {
                by_line[at] = positions;
            }
        }
        for (digit, by_line) in (0..).zip(&by_digit) {
            each_locked_set(by_line, SIZE, |base, cover| {
                let other_lines = (state.layout.all_digits() - base).digits().map(|at| lines[usize::from(at)]);
                let others = other_lines.flat_map(|line| state.cells_at(line, cover));
                findings.eliminate(state, others, Mask::of(digit), |_| {
                    why(state, digit, &pick(lines, base), &pick(crossing, cover))
                });
            });
        }
    }
}

fn pick(lines: &[usize], positions: Mask) -> Vec<usize> {
    positions.digits().map(|at| lines[usize::from(at)]).collect()
}

/// The `base` lines can have the digit only in the `cover` lines.
fn why(state: &State, digit: Digit, base: &[usize], cover: &[usize]) -> Why {
    let name = state.houses_name(base);
    let crossing = state.crossing_name(cover, base);
    let reason = phrase!("hint-fish", lines = name.clone(), crossing = crossing, value = state.value(digit));
    let cells = base.iter().flat_map(|&line| state.house(line)).copied();
    Why::new(name, reason).on(cells).showing_only(state, Mask::of(digit))
}
