//! A draft whose cages cover the tray. It is repaired by cutting one or two cages anew.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::climb::{Draft, Stall};
use super::dice::Dice;
use super::fill::fill;
use super::kind::HUGE;
use super::piece::Piece;
use super::quota::Quotas;
use super::sets::Bits;
use super::stock::Stock;
use super::swap::{Swap, Swaps};
use crate::puzzle::{Cell, Digit, Level, Parts, Puzzle};

/// How often a cage starts out with 2, 3, 4 and 5 squares, level by level.
const SIZE_WEIGHTS: [[usize; 4]; 4] = [[12, 6, 2, 0], [10, 7, 3, 1], [8, 8, 4, 1], [7, 8, 5, 1]];
const RECUTS_PER_CELL: usize = 40;
const TIGHTER_COMPARED: usize = 24;
const LOOSER_COMPARED: usize = 12;
const FIRST_COMPARED: usize = 12;
/// A tray this small is mostly gentle as it comes.
const CELLS_NOT_TIGHTENED: usize = 16;
const CELLS_PER_FIRST_TIGHTENING: usize = 4;
const FIRST_LOOSENINGS: usize = 2;
const OPEN_CELLS_PER_TIGHTENING: usize = 30;
const FEWEST_LOOSENINGS: usize = 2;
const CELLS_PER_LOOSENING: usize = 64;
/// A recut within one cage seldom helps, so it looks for a neighbour several times.
const LOOKS_FOR_NEIGHBOUR: usize = 3;

#[derive(Clone)]
pub(super) struct Tiling {
    stock: &'static Stock,
    answer: Vec<Digit>,
    swaps: Rc<Swaps>,
    pieces: Vec<Piece>,
    piece_of: Vec<usize>,
    quotas: Quotas,
}

/// One cage or two neighbours, and the cages to replace them. It may merge, split, move a wall or only change a sign.
struct Recut {
    out: ArrayVec<usize, 2>,
    into: ArrayVec<Piece, 3>,
    /// What the new cages strike from an empty tray, beyond what the old ones did.
    grip: i32,
}

impl Draft for Tiling {
    fn new(stock: &'static Stock, level: Level, dice: &mut Dice) -> Option<Self> {
        let answer = fill(&stock.layout, &[], dice)?;
        let (piece_of, quotas) = (vec![0; answer.len()], Quotas::new(stock, level));
        let swaps = Rc::new(Swaps::of(&stock.layout, &answer));
        let mut tiling = Self { stock, answer, swaps, pieces: Vec::new(), piece_of, quotas };
        tiling.cover(level, dice);
        tiling.meet_quotas(dice).then(|| tiling.aimed_at(level, dice))
    }

    fn answer(&self) -> &[Digit] {
        &self.answer
    }

    fn puzzle(&self) -> Puzzle {
        let mut cages: Vec<_> = self.pieces.iter().map(|piece| piece.to_cage(self.stock)).collect();
        cages.sort_by_cached_key(|cage| cage.cells[0]);
        self.stock.assemble(Parts { cages, ..self.stock.blank.clone() })
    }

    fn tighten(&mut self, stall: &Stall, dice: &mut Dice) {
        let stock = self.stock;
        let worth = |recut: &Recut| {
            let struck: i32 = recut.into.iter().map(|piece| piece.strikes(stock, &stall.candidates)).sum();
            (struck > 0, 3 * struck + recut.grip)
        };
        for _ in 0..=stall.open.len() / OPEN_CELLS_PER_TIGHTENING {
            self.apply_best(&stall.open, TIGHTER_COMPARED, worth, dice);
        }
    }

    fn loosen(&mut self, way_in: &[Cell], dice: &mut Dice) {
        for _ in 0..FEWEST_LOOSENINGS + self.answer.len() / CELLS_PER_LOOSENING {
            self.apply_best(way_in, LOOSER_COMPARED, |recut| -recut.grip, dice);
        }
    }
}

impl Tiling {
    /// Huge cages go first, while there is room. The rest follow in reading order, which strands the fewest squares.
    fn cover(&mut self, level: Level, dice: &mut Dice) {
        let (cages, mut free) = (&self.stock.kind.cages, self.stock.layout.cells().collect::<Bits>());
        for _ in 0..cages.huge + cages.huge / 2 {
            self.lay(&mut free, dice.below(self.answer.len()), HUGE.start() + dice.below(HUGE.count()), dice);
        }
        for cell in self.stock.layout.cells() {
            while free.has(cell) {
                let size = dice.weighted((2..=cages.largest).zip(SIZE_WEIGHTS[level as usize]));
                self.lay(&mut free, cell, size.expect("some size has a weight"), dice);
            }
        }
    }

    /// Grows a cage over free squares, if that makes a legal one.
    fn lay(&mut self, free: &mut Bits, start: Cell, size: usize, dice: &mut Dice) {
        let mut left = free.clone();
        let cells = self.stock.grow(&mut left, start, size, dice);
        if let Some(piece) = Piece::new(self.stock, &self.answer, cells, dice) {
            *free = left;
            self.quotas.exchange(&[], std::slice::from_ref(&piece));
            self.push(piece);
        }
    }

    fn push(&mut self, piece: Piece) {
        piece.cells.iter().for_each(|cell| self.piece_of[cell] = self.pieces.len());
        self.pieces.push(piece);
    }

    fn meet_quotas(&mut self, dice: &mut Dice) -> bool {
        let mut shortfall = self.quotas.shortfall(&[], &[]);
        for _ in 0..RECUTS_PER_CELL * self.answer.len() {
            if shortfall == 0 {
                break;
            }
            // By cage, not by square, so that singles are met as often as any.
            let at = self.pieces[dice.below(self.pieces.len())].cells.at(0);
            if let Some(recut) = self.recut(at, dice).filter(|recut| self.shortfall(recut) < shortfall) {
                shortfall = self.shortfall(&recut);
                self.apply(recut);
            }
        }
        shortfall == 0
    }

    /// What can be done for the level before the first grade, which costs far more than a recut.
    fn aimed_at(mut self, level: Level, dice: &mut Dice) -> Self {
        let worth = |recut: &Recut| if level == Level::Gentle { recut.grip } else { -recut.grip };
        for swap in Rc::clone(&self.swaps).all() {
            if self.lets_by(swap, &[], &[]) {
                let cells: Vec<Cell> = swap.iter().map(|&(cell, _)| cell).collect();
                self.apply_best(&cells, FIRST_COMPARED, worth, dice);
            }
        }
        let everywhere: Vec<Cell> = self.stock.layout.cells().collect();
        match level {
            Level::Gentle => {
                for _ in 0..everywhere.len().saturating_sub(CELLS_NOT_TIGHTENED) / CELLS_PER_FIRST_TIGHTENING {
                    self.apply_best(&everywhere, FIRST_COMPARED, worth, dice);
                }
            }
            Level::Medium => {}
            Level::Hard | Level::Expert => (0..FIRST_LOOSENINGS).for_each(|_| self.loosen(&everywhere, dice)),
        }
        self
    }

    /// Tries recuts at some of these cells, and makes the best of those that keep the quotas.
    fn apply_best<W: Ord>(&mut self, cells: &[Cell], tries: usize, worth: impl Fn(&Recut) -> W, dice: &mut Dice) {
        let mut best: Option<(W, Recut)> = None;
        for _ in 0..tries {
            let Some(recut) = dice.pick(cells).and_then(|at| self.recut(at, dice)) else { continue };
            let worth = worth(&recut);
            let is_better = best.as_ref().is_none_or(|(most, _)| worth > *most);
            if is_better && self.shortfall(&recut) == 0 && !self.lets_a_swap_by(&recut) {
                best = Some((worth, recut));
            }
        }
        if let Some((_, recut)) = best {
            self.apply(recut);
        }
    }

    fn pieces_at(&self, indices: &[usize]) -> ArrayVec<&Piece, 2> {
        indices.iter().map(|&index| &self.pieces[index]).collect()
    }

    fn shortfall(&self, recut: &Recut) -> i32 {
        self.quotas.shortfall(&self.pieces_at(&recut.out), &recut.into)
    }

    fn lets_a_swap_by(&self, Recut { out, into, .. }: &Recut) -> bool {
        let mut swaps = self.swaps.through(into.iter().flat_map(|piece| piece.cells.iter()));
        swaps.any(|swap| self.lets_by(swap, out, into))
    }

    /// Whether the swap would be a second answer, with some cages exchanged for others.
    fn lets_by(&self, swap: &Swap, out: &[usize], into: &[Piece]) -> bool {
        let digit = |cell| swap.iter().find(|change| change.0 == cell).map_or(self.answer[cell], |change| change.1);
        let kept = swap.iter().map(|&(cell, _)| self.piece_of[cell]).filter(|index| !out.contains(index));
        kept.map(|index| &self.pieces[index]).chain(into).all(|piece| piece.allows(self.stock, digit))
    }

    /// Grows a new cage from `at`, within its own cage and one neighbour. What is left over falls into further cages.
    fn recut(&self, at: Cell, dice: &mut Dice) -> Option<Recut> {
        let own = self.piece_of[at];
        let mut out = ArrayVec::new();
        out.push(own);
        out.extend((0..LOOKS_FOR_NEIGHBOUR).find_map(|_| self.piece_beside(own, dice)));
        let old = self.pieces_at(&out);
        let mut left: Bits = old.iter().flat_map(|piece| piece.cells.iter()).collect();
        let mut count: usize = old.iter().map(|piece| piece.cells.len()).sum();
        let mut into = ArrayVec::<Piece, 3>::new();
        let (mut start, mut size) = (at, first_size(count, self.stock.kind.cages.largest, dice));
        loop {
            let cells = self.stock.grow(&mut left, start, size, dice);
            count -= cells.len();
            into.try_push(Piece::new(self.stock, &self.answer, cells, dice)?).ok()?;
            if count == 0 {
                break;
            }
            (start, size) = (left.first()?, count);
        }
        let grip_of = |piece: &Piece| piece.sign.grip;
        let grip = into.iter().map(grip_of).sum::<i32>() - old.iter().copied().map(grip_of).sum::<i32>();
        let is_old = |new: &Piece| old.iter().any(|piece| piece.is_same(new));
        (!into.iter().all(is_old)).then_some(Recut { out, into, grip })
    }

    fn piece_beside(&self, own: usize, dice: &mut Dice) -> Option<usize> {
        let cells = &self.pieces[own].cells;
        let inside = cells.at(dice.below(cells.len()));
        let beside = dice.pick(&self.stock.neighbours[inside])?;
        Some(self.piece_of[beside]).filter(|&other| other != own)
    }

    fn apply(&mut self, Recut { mut out, into, .. }: Recut) {
        let old: Vec<&Piece> = out.iter().map(|&index| &self.pieces[index]).collect();
        self.quotas.exchange(&old, &into);
        out.sort_unstable();
        for &index in out.iter().rev() {
            self.pieces.swap_remove(index);
            if let Some(moved) = self.pieces.get(index) {
                moved.cells.iter().for_each(|cell| self.piece_of[cell] = index);
            }
        }
        into.into_iter().for_each(|piece| self.push(piece));
    }
}

/// How many of some cells to cut off, so that the rest could be a cage too. The quotas refuse most single squares,
/// so a size that makes one is drawn again.
fn first_size(count: usize, largest: usize, dice: &mut Dice) -> usize {
    let most = count.min(largest);
    let least = count.saturating_sub(largest).clamp(1, most);
    let mut draw = || least + dice.below(most - least + 1);
    Some(draw()).filter(|&size| size > 1 && size + 1 != count).unwrap_or_else(draw)
}
