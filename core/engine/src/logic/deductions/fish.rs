//! X-wing and swordfish: if two or three rows can have a number only in as many columns, no other row has it there.
//! The same goes with rows and columns swapped.

use super::locked_sets::each_locked_set;
use super::{Findings, State, Why};
use crate::puzzle::{MAX_WIDTH, Mask};
use crate::words::phrase;

pub fn find<const SIZE: usize>(state: &State, grid: usize, findings: &mut Findings) {
    let [rows, columns] = &state.lookups.lines[grid];
    for (lines, crossing) in [(rows, columns), (columns, rows)] {
        let mut homes_by_digit = [[Mask::EMPTY; MAX_WIDTH]; MAX_WIDTH];
        for (at, &line) in lines.iter().enumerate() {
            for (homes, in_line) in homes_by_digit.iter_mut().zip(state.homes(line)) {
                homes[at] = in_line;
            }
        }
        for (digit, homes) in (0..).zip(&homes_by_digit) {
            each_locked_set(homes, SIZE, |chosen, positions| {
                let other_lines = (state.layout.all_digits() - chosen).digits().map(|at| lines[usize::from(at)]);
                let others = other_lines.flat_map(|line| state.cells_at(line, positions));
                findings.remove(state, others, Mask::of(digit), |_| {
                    let pick = |all: &[usize], some: Mask| some.digits().map(|at| all[usize::from(at)]).collect();
                    let (base, cover): (Vec<usize>, Vec<usize>) = (pick(lines, chosen), pick(crossing, positions));
                    let (name, value) = (state.houses_name(&base), state.value(digit));
                    let reason = phrase!(
                        "hint-fish",
                        lines = name.clone(),
                        crossing = state.crossing_name(&cover, &base),
                        value = value
                    );
                    let cells = base.iter().flat_map(|&line| state.house(line)).copied();
                    Why::new(name, reason).on(cells).showing_only(state, Mask::of(digit))
                });
            });
        }
    }
}
