//! How hard a puzzle is, more finely than by its level.
//!
//! Pelánek's "Difficulty Rating of Sudoku Puzzles" finds two causes: how hard each step is, and how few steps are open
//! at each moment. So the puzzle is solved in *waves*, each of which takes all the open steps of the easiest level that
//! has any. With `k` of them still open, the next is found in a `k`th of the time that one alone would take.

use crate::logic::deductions::findings::Findings;
use crate::logic::state::State;
use crate::logic::technique::Technique;
use crate::puzzle::Puzzle;

/// The time that a puzzle takes, where a gentle step that is the only one open takes 1.
pub fn effort(puzzle: &Puzzle) -> u32 {
    let mut state = State::new(puzzle, puzzle.givens(), &[]);
    let mut time = 0.0;
    while let Some((weight, mut wave)) = next_wave(&state) {
        time += (1..=wave.outlines.len()).map(|open| f64::from(weight) / open as f64).sum::<f64>();
        wave.apply(&mut state);
    }
    // A square that is beyond the ladder counts as a step of the hardest kind.
    let unsolved = state.layout.len() - state.fill_order().len();
    time.round() as u32 + unsolved as u32 * Technique::ForcingChain.weight()
}

/// The easiest steps that are open, and the weight of each.
fn next_wave(state: &State) -> Option<(u32, Findings)> {
    // A solver keeps kept cages and chains for last, and tries them one at a time.
    let go_together = |a: &Technique, b: &Technique| a.level() == b.level() && !b.is_last_resort();
    Technique::ALL.chunk_by(go_together).find_map(|techniques| {
        let mut wave = Findings::outlined();
        for &technique in techniques {
            technique.find_all(state, &mut wave);
        }
        (!wave.is_empty()).then(|| (techniques[0].weight(), wave))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::samples;

    fn effort_with(givens: &str) -> u32 {
        effort(&samples::with(&format!(r#""values": [1, 2, 3], "givens": {{{givens}}}"#)))
    }

    #[test]
    fn the_same_number_of_steps_costs_more_where_fewer_are_open_at_once() {
        // Each leaves six squares to fill with singles. The diagonal opens them all at once.
        let diagonal = effort_with(r#""r1c1": 1, "r2c2": 3, "r3c3": 2"#);
        let corner = effort_with(r#""r1c1": 1, "r1c2": 2, "r2c1": 2"#);
        assert!(diagonal < corner, "{diagonal} and {corner}");
    }

    #[test]
    fn a_square_beyond_the_ladder_counts_as_a_step_of_the_hardest_kind() {
        assert_eq!(effort_with(""), 9 * 20);
    }
}
