//! A draft with a Tenth Box: its clues are chosen with the answer, and givens are added or dropped to set the level.

use super::Kind;
use super::climb::{Draft, Stall};
use super::dice::Dice;
use super::echoes::choose_clues_and_answer;
use super::stock::Stock;
use crate::Cancel;
use crate::puzzle::{Cell, Clue, ClueKind, Digit, Layout, Level, Parts, Puzzle};
use crate::solver::{Found, search};

/// Enough for a search that has givens to start from. One that runs out only costs the draft.
const SEARCH_BUDGET: u64 = 500;

#[derive(Clone)]
pub(super) struct TenthBox {
    stock: &'static Stock,
    answer: Vec<Digit>,
    parts: Parts,
    most_givens: usize,
}

impl Draft for TenthBox {
    fn new(stock: &'static Stock, level: Level, dice: &mut Dice) -> Option<Self> {
        let (parts, answer) = choose_clues_and_answer(stock, dice)?;
        Some(Self { stock, answer, parts, most_givens: if level == Level::Gentle { 30 } else { 20 } })
    }

    fn answer(&self) -> &[Digit] {
        &self.answer
    }

    fn puzzle(&self) -> Puzzle {
        self.stock.assemble(self.parts.clone())
    }

    /// The Tenth Box's own squares are never given: they are what the mapping is for.
    fn tighten(&mut self, stall: &Stall, dice: &mut Dice) {
        if self.parts.givens.len() >= self.most_givens {
            self.drop_given(dice);
        }
        let centres = centres(&self.stock.layout);
        let open = stall.open.iter().filter(|cell| !centres.contains(cell));
        let chosen = dice.weighted(open.map(|&cell| (cell, stall.candidates[cell].len().pow(3))));
        self.parts.givens.extend(chosen.map(|cell| (cell, self.answer[cell])));
    }

    fn loosen(&mut self, _: &[Cell], dice: &mut Dice) {
        self.drop_given(dice);
    }

    fn shows_its_kind(&self, cancel: &Cancel) -> bool {
        matches!(search(&without_mapping(&self.puzzle()), SEARCH_BUDGET, cancel), Found::Several(_))
    }
}

impl TenthBox {
    fn drop_given(&mut self, dice: &mut Dice) {
        if !self.parts.givens.is_empty() {
            self.parts.givens.swap_remove(dice.below(self.parts.givens.len()));
        }
    }
}

fn centres(layout: &Layout) -> &[Cell] {
    &layout.houses()[layout.houses().len() - 1].cells
}

/// The same puzzle with no clue mapped. The centres still hold each number once, as a renban through them says.
pub(super) fn without_mapping(puzzle: &Puzzle) -> Puzzle {
    let mut parts = puzzle.to_parts();
    parts.clues.push(Clue::new(ClueKind::Renban, centres(puzzle.layout()).to_vec(), Vec::new()));
    Stock::of(Kind::from_id("killer").expect("killer is a kind"), 9).assemble(parts)
}
