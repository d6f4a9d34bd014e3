//! A cage in the making: cells of the answer, with a sign that suits them.

use arrayvec::ArrayVec;

use super::dice::Dice;
use super::sets::{Cells, MOST_CELLS};
use super::signs::Sign;
use super::stock::Stock;
use crate::puzzle::{Cage, Cell, Digit, Mask};

/// The most squares of a cage that runs over an edge.
const LARGEST_WRAPPED: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub cells: Cells,
    pub sign: Sign,
    pub repeats: bool,
    pub wraps: bool,
}

impl Piece {
    /// None if the kind allows no cage on these cells.
    pub fn new(stock: &Stock, answer: &[Digit], cells: Cells, dice: &mut Dice) -> Option<Self> {
        let digits = cells.iter().map(|cell| answer[cell]);
        let sign = *dice.weighted(stock.signs.of(digits.clone()).iter().map(|sign| (sign, sign.weight.into())))?;
        let repeats = digits.collect::<Mask>().len() < cells.len();
        let wraps = stock.kind.wraps() && spans_the_grid(stock, &cells);
        (!wraps || cells.len() <= LARGEST_WRAPPED).then_some(Self { cells, sign, repeats, wraps })
    }

    #[inline]
    pub fn is_same(&self, other: &Self) -> bool {
        (self.sign.target, self.cells.len()) == (other.sign.target, other.cells.len())
            && (self.sign.op == other.sign.op || self.cells.len() == 1)
            && self.cells.iter().all(|cell| other.cells.contains(cell))
    }

    /// Whether the cage would still hold with these digits.
    pub fn allows(&self, stock: &Stock, digit: impl Fn(Cell) -> Digit) -> bool {
        let shown = |sign: &Sign| (stock.kind.shown(sign.op), sign.target);
        stock.signs.of(self.cells.iter().map(&digit)).iter().any(|sign| shown(sign) == shown(&self.sign))
    }

    /// Roughly how many of these candidates it would strike out. The generator only ranks cages by it.
    pub fn strikes(&self, stock: &Stock, candidates: &[Mask]) -> i32 {
        let combinations = stock.signs.combinations(self.cells.len(), &self.sign);
        if combinations.is_empty() {
            return 0;
        }
        let masks: ArrayVec<Mask, MOST_CELLS> = self.cells.iter().map(|cell| candidates[cell]).collect();
        let offered = masks.iter().fold(Mask::EMPTY, |all, &mask| all | mask);
        let fits =
            |&&digits: &&Mask| (digits - offered).is_empty() && masks.iter().all(|&mask| !(mask & digits).is_empty());
        let possible = combinations.iter().filter(fits).fold(Mask::EMPTY, |all, &digits| all | digits);
        masks.iter().map(|&mask| (mask - possible).len() as i32).sum()
    }

    pub fn to_cage(self, stock: &Stock) -> Cage {
        Cage::new(self.cells.iter().collect(), stock.kind.shown(self.sign.op), self.sign.target)
    }
}

/// No cage is as long as a row, so one that touches opposite edges has run over them.
fn spans_the_grid(stock: &Stock, cells: &Cells) -> bool {
    let places = || cells.iter().map(|cell| stock.layout.place(cell));
    let far = stock.layout.width() - 1;
    places().any(|a| places().any(|b| a.row + far == b.row || a.column + far == b.column))
}
