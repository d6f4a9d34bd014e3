//! What the cages of a puzzle must add up to, so that it looks set with care and shows off its kind.

use std::ops::RangeInclusive;

use super::kind::HUGE;
use super::piece::Piece;
use super::stock::Stock;
use crate::puzzle::{Level, Op};

/// Something that a cage may be.
#[derive(Clone, Copy)]
enum Trait {
    Single,
    AtLeast(usize),
    Signed(Op),
    /// It subtracts or divides across three or more squares.
    LongTakeaway,
    Repeating,
    Negative,
    Wrapped,
}

impl Trait {
    #[inline]
    fn fits(self, piece: &Piece) -> bool {
        let size = piece.cells.len();
        match self {
            Self::Single => size == 1,
            Self::AtLeast(cells) => size >= cells,
            Self::Signed(op) => size > 1 && piece.sign.op == op,
            Self::LongTakeaway => size > 2 && matches!(piece.sign.op, Op::Subtract | Op::Divide),
            Self::Repeating => piece.repeats,
            Self::Negative => size > 1 && piece.sign.target < 0,
            Self::Wrapped => piece.wraps,
        }
    }
}

/// How many cages of each sort a puzzle must have, and how many it has.
#[derive(Clone)]
pub(super) struct Quotas(Vec<(Trait, RangeInclusive<i32>, i32)>);

impl Quotas {
    /// For cages that cover the tray.
    pub fn new(stock: &Stock, level: Level) -> Self {
        let (kind, layout) = (stock.kind, &stock.layout);
        let (cells, width) = (layout.len(), layout.width());
        let quarters = [4, 3, 2, 2][level as usize];
        let singles = (cells / kind.cages.squares_per_single * quarters).div_ceil(4);
        let roomy = width >= 6;
        let takes_away_long = kind.ops.contains(&Op::Subtract) && kind.cages.allows(3, Op::Subtract);
        let least = [
            (Trait::AtLeast(3), if kind.boxes { cells.div_ceil(8) } else { (cells + 3) / 7 }),
            (Trait::AtLeast(4), cells / 25),
            (Trait::AtLeast(*HUGE.start()), kind.cages.huge),
            (Trait::LongTakeaway, usize::from(roomy && takes_away_long)),
            (Trait::Repeating, usize::from(roomy && kind.boxes && kind.repeats)),
            (Trait::Negative, if layout.values()[0] < 0 { 2 } else { 0 }),
            (Trait::Wrapped, if kind.wraps() { 3 } else { 0 }),
        ];
        let signs = kind.ops.iter().map(|&op| (Trait::Signed(op), if width > 3 { 1 + cells / 64 } else { 0 }));
        let least = least.into_iter().chain(signs).filter(|&(_, count)| count > 0);
        let least = least.map(|(sort, count)| (sort, count as i32..=i32::MAX, 0));
        Self(least.chain([(Trait::Single, 0..=singles as i32, 0)]).collect())
    }

    /// By how many cages the quotas would be missed after this exchange.
    pub fn shortfall(&self, out: &[&Piece], into: &[Piece]) -> i32 {
        let missed = |(sort, range, count): &(Trait, RangeInclusive<i32>, i32)| {
            let count = count + change(*sort, out, into);
            (count - count.clamp(*range.start(), *range.end())).abs()
        };
        self.0.iter().map(missed).sum()
    }

    pub fn exchange(&mut self, out: &[&Piece], into: &[Piece]) {
        self.0.iter_mut().for_each(|(sort, _, count)| *count += change(*sort, out, into));
    }
}

fn change(sort: Trait, out: &[&Piece], into: &[Piece]) -> i32 {
    into.iter().filter(|piece| sort.fits(piece)).count() as i32
        - out.iter().filter(|piece| sort.fits(piece)).count() as i32
}
