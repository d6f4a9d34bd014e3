//! Fills a board at random, keeping to its houses and chess moves.

use super::rng::SeededRng;
use crate::puzzle::{Cell, Digit, Layout, Mask};

/// A filling that runs into trouble seldom gets out of it, and starting again is cheap.
pub(super) const STEPS_PER_CELL: usize = 4;

/// A digit for every cell, agreeing with the pinned ones, or none if the steps ran out.
pub(super) fn fill(layout: &Layout, pinned: &[(Cell, Digit)], rng: &mut SeededRng) -> Option<Vec<Digit>> {
    let mut filling = RandomFill {
        layout,
        digits: vec![0; layout.len()],
        candidates: vec![layout.all_digits(); layout.len()],
        trail: Vec::with_capacity(layout.len() * layout.width()),
        steps_left: STEPS_PER_CELL * layout.len(),
        looks_at_houses: is_hard_to_fill(layout) || layout.width() > 9,
    };
    for &(cell, digit) in pinned {
        filling.put(cell, digit);
    }
    let mut empty: Vec<Cell> = layout.cells().filter(|&cell| !pinned.iter().any(|&(other, _)| other == cell)).collect();
    filling.complete(&mut empty, rng).then_some(filling.digits)
}

/// Whether it has rules beyond rows, columns and boxes that make fillings rare.
pub(super) fn is_hard_to_fill(layout: &Layout) -> bool {
    !(layout.spec().regions.is_empty() && layout.diagonals().is_empty() && layout.apart().is_empty())
}

struct RandomFill<'a> {
    layout: &'a Layout,
    digits: Vec<Digit>,
    /// A filled cell has no candidates.
    candidates: Vec<Mask>,
    /// The candidates that a cell had before each change, for backtracking.
    trail: Vec<(Cell, Mask)>,
    steps_left: usize,
    /// Looking for hidden singles slows each step, which pays only where dead ends are common.
    looks_at_houses: bool,
}

impl RandomFill<'_> {
    fn put(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell] = digit;
        self.trail.push((cell, std::mem::take(&mut self.candidates[cell])));
        for &peer in self.layout.peers(cell) {
            if self.candidates[peer].has(digit) {
                self.trail.push((peer, self.candidates[peer]));
                self.candidates[peer] -= Mask::of(digit);
            }
        }
    }

    /// Looks for a hidden single: a cell that alone in its house can take some digit. If a house has too few digits
    /// left for its cells, it gives an empty cell with no candidates, which ends this branch.
    fn forced_by_a_house(&self, empty: &[Cell]) -> Option<(Cell, Mask)> {
        self.layout.houses().iter().find_map(|house| {
            let mut once = Mask::EMPTY;
            let mut twice = Mask::EMPTY;
            let mut open = 0;
            for candidates in house.cells.iter().map(|&cell| self.candidates[cell]) {
                twice |= once & candidates;
                once |= candidates;
                open += usize::from(!candidates.is_empty());
            }
            if once.len() < open {
                return Some((empty[0], Mask::EMPTY));
            }
            let digit = (once - twice).lowest()?;
            house.cells.iter().find(|&&cell| self.candidates[cell].has(digit)).map(|&cell| (cell, Mask::of(digit)))
        })
    }

    /// Fills the empty cells by backtracking, always at the one with the fewest candidates.
    fn complete(&mut self, empty: &mut [Cell], rng: &mut SeededRng) -> bool {
        let Some(mut next) = (0..empty.len()).min_by_key(|&index| self.candidates[empty[index]].len()) else {
            return true;
        };
        let mut untried = self.candidates[empty[next]];
        if self.looks_at_houses
            && untried.len() > 1
            && let Some((cell, forced)) = self.forced_by_a_house(empty)
        {
            next = empty.iter().position(|&other| other == cell).expect("only an empty cell is forced");
            untried = forced;
        }
        empty.swap(0, next);
        let trail_length = self.trail.len();
        while self.steps_left > 0
            && let Some(digit) = untried.digits().nth(rng.below(untried.len()))
        {
            self.steps_left -= 1;
            self.put(empty[0], digit);
            if self.complete(&mut empty[1..], rng) {
                return true;
            }
            for (cell, before) in self.trail.drain(trail_length..).rev() {
                self.candidates[cell] = before;
            }
            untried -= Mask::of(digit);
        }
        false
    }
}
