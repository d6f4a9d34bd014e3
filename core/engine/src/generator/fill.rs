//! Fills a tray at random, keeping to its houses and chess moves.

use super::rng::SeededRng;
use crate::puzzle::{Cell, Digit, Layout, Mask};

/// A filling that runs into trouble seldom gets out of it, and starting again is cheap.
pub(super) const STEPS_PER_CELL: usize = 4;

/// A digit for every cell, agreeing with the pinned ones, or none if the steps ran out.
pub(super) fn fill(layout: &Layout, pinned: &[(Cell, Digit)], rng: &mut SeededRng) -> Option<Vec<Digit>> {
    let mut filling = Filling {
        layout,
        digits: vec![0; layout.len()],
        options: vec![layout.all_digits(); layout.len()],
        trail: Vec::with_capacity(layout.len() * layout.width()),
        steps: STEPS_PER_CELL * layout.len(),
        looks_at_houses: is_tight(layout) || layout.width() > 9,
    };
    for &(cell, digit) in pinned {
        filling.put(cell, digit);
    }
    let mut empty: Vec<Cell> = layout.cells().filter(|&cell| !pinned.iter().any(|pin| pin.0 == cell)).collect();
    filling.complete(&mut empty, rng).then_some(filling.digits)
}

/// Whether it has rules beyond rows, columns and boxes that make fillings rare.
pub(super) fn is_tight(layout: &Layout) -> bool {
    !(layout.spec().regions.is_empty() && layout.diagonals().is_empty() && layout.apart().is_empty())
}

struct Filling<'a> {
    layout: &'a Layout,
    digits: Vec<Digit>,
    /// None for a filled cell.
    options: Vec<Mask>,
    /// What cells had before each change.
    trail: Vec<(Cell, Mask)>,
    steps: usize,
    /// It slows each step, which pays only where dead ends are common.
    looks_at_houses: bool,
}

impl Filling<'_> {
    fn put(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell] = digit;
        self.trail.push((cell, std::mem::take(&mut self.options[cell])));
        for &peer in self.layout.peers(cell) {
            if self.options[peer].has(digit) {
                self.trail.push((peer, self.options[peer]));
                self.options[peer] -= Mask::of(digit);
            }
        }
    }

    /// A cell that alone in its house can take some digit. It has no options if a house has no room for all its digits.
    fn forced_by_a_house(&self, empty: &[Cell]) -> Option<(Cell, Mask)> {
        self.layout.houses().iter().find_map(|house| {
            let (mut once, mut twice, mut open) = (Mask::EMPTY, Mask::EMPTY, 0);
            for options in house.cells.iter().map(|&cell| self.options[cell]) {
                (once, twice, open) =
                    (once | options, twice | (once & options), open + usize::from(!options.is_empty()));
            }
            if once.len() < open {
                return Some((empty[0], Mask::EMPTY));
            }
            let digit = (once - twice).lowest()?;
            house.cells.iter().find(|&&cell| self.options[cell].has(digit)).map(|&cell| (cell, Mask::of(digit)))
        })
    }

    fn complete(&mut self, empty: &mut [Cell], rng: &mut SeededRng) -> bool {
        let Some(mut tightest) = (0..empty.len()).min_by_key(|&index| self.options[empty[index]].len()) else {
            return true;
        };
        let mut options = self.options[empty[tightest]];
        if self.looks_at_houses
            && options.len() > 1
            && let Some((cell, forced)) = self.forced_by_a_house(empty)
        {
            (tightest, options) = (empty.iter().position(|&other| other == cell).expect("it has options"), forced);
        }
        empty.swap(0, tightest);
        let (cell, mark) = (empty[0], self.trail.len());
        while self.steps > 0
            && let Some(digit) = options.digits().nth(rng.below(options.len()))
        {
            self.steps -= 1;
            self.put(cell, digit);
            if self.complete(&mut empty[1..], rng) {
                return true;
            }
            self.trail.drain(mark..).rev().for_each(|(cell, before)| self.options[cell] = before);
            options -= Mask::of(digit);
        }
        false
    }
}
