//! A draft with every bar or dot shown, and a few cages scattered where those alone would not do.

use super::climb::{Draft, Stall};
use super::dice::Dice;
use super::fill::fill;
use super::piece::Piece;
use super::sets::Bits;
use super::stock::Stock;
use crate::Cancel;
use crate::puzzle::{Cell, Clue, Digit, Level, Parts, Puzzle};

const FEWEST_CAGES: usize = 5;
const MOST_CAGES: usize = 9;
const CAGES_COMPARED: usize = 16;

#[derive(Clone)]
pub(super) struct Scatter {
    stock: &'static Stock,
    answer: Vec<Digit>,
    pieces: Vec<Piece>,
}

impl Draft for Scatter {
    fn new(stock: &'static Stock, _: Level, dice: &mut Dice) -> Option<Self> {
        let mut scatter = Self { stock, answer: fill(&stock.layout, &[], dice)?, pieces: Vec::new() };
        scatter.top_up(dice);
        Some(scatter)
    }

    fn answer(&self) -> &[Digit] {
        &self.answer
    }

    fn puzzle(&self) -> Puzzle {
        let Stock { layout, blank, .. } = self.stock;
        let value = |cell: Cell| layout.value(self.answer[cell]);
        let mark = |[a, b]: [Cell; 2]| {
            let kind = blank.all_shown.iter().find(|kind| kind.relates(value(a), value(b)))?;
            Some(Clue::new(*kind, vec![a, b], Vec::new()))
        };
        let cages = self.pieces.iter().map(|piece| piece.to_cage(self.stock)).collect();
        self.stock.assemble(Parts { cages, clues: layout.edges().filter_map(mark).collect(), ..blank.clone() })
    }

    fn tighten(&mut self, stall: &Stall, dice: &mut Dice) {
        if self.pieces.len() == MOST_CAGES {
            self.pieces.swap_remove(dice.below(MOST_CAGES));
        }
        let pieces = (0..CAGES_COMPARED).filter_map(|_| self.piece_at(dice.pick(&stall.open)?, dice));
        let best = pieces.max_by_key(|piece| piece.strikes(self.stock, &stall.candidates));
        self.pieces.extend(best);
    }

    fn loosen(&mut self, _: &[Cell], dice: &mut Dice) {
        self.pieces.swap_remove(dice.below(self.pieces.len()));
        self.top_up(dice);
    }

    fn shows_its_kind(&self, _: &Cancel) -> bool {
        let has_sign = |&op| self.pieces.iter().any(|piece| piece.sign.op == op);
        self.pieces.len() >= FEWEST_CAGES && self.stock.kind.ops.iter().all(has_sign)
    }
}

impl Scatter {
    fn top_up(&mut self, dice: &mut Dice) {
        while self.pieces.len() < FEWEST_CAGES {
            self.pieces.extend(self.piece_at(dice.below(self.answer.len()), dice));
        }
    }

    /// A cage of several free squares. A single would be a given in all but name.
    fn piece_at(&self, start: Cell, dice: &mut Dice) -> Option<Piece> {
        let mut free: Bits = self.stock.layout.cells().collect();
        self.pieces.iter().flat_map(|piece| piece.cells.iter()).for_each(|cell| free.flip(cell));
        let cells = self.stock.grow(&mut free, start, 2 + dice.below(self.stock.kind.cages.largest - 1), dice);
        (cells.len() > 1).then(|| Piece::new(self.stock, &self.answer, cells, dice))?
    }
}
