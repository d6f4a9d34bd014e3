//! Cages that cover the tray. They are repaired by cutting one or two of them anew.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::Proposer;
use crate::generator::Feature;
use crate::generator::draft::{Draft, Stall};
use crate::generator::draft_cage::DraftCage;
use crate::generator::quota::Quotas;
use crate::generator::rng::SeededRng;
use crate::generator::sets::{Bits, Cells};
use crate::generator::swap::{Swap, Swaps};
use crate::puzzle::{Cell, Level};

/// How often a cage starts out with 2, 3, 4 and 5 squares, level by level.
const SIZE_WEIGHTS: [[usize; 4]; 4] = [[12, 6, 2, 0], [10, 7, 3, 1], [8, 8, 4, 1], [4, 8, 6, 2]];
/// A square that gets no legal cage in so many tries is left single, for the quotas to see to.
const TRIES_PER_SQUARE: usize = 8;
const RECUTS_PER_CELL: usize = 40;
const TIGHTER_COMPARED: usize = 10;
const LOOSER_COMPARED: usize = 12;
const FIRST_COMPARED: usize = 12;
/// A tray this small is mostly gentle as it comes.
const CELLS_NOT_TIGHTENED: usize = 16;
const CELLS_PER_FIRST_TIGHTENING: usize = 4;
const FIRST_LOOSENINGS: usize = 2;
const CELLS_PER_LOOSENING: usize = 40;
/// A recut within one cage seldom helps, so it looks for a neighbour several times.
const LOOKS_FOR_NEIGHBOUR: usize = 3;
/// In eliminations. Cages that cross from box to box leave fewer innies and outies, and so make a tray harder.
const WORTH_OF_CROSSING: i32 = 12;
/// Loosening would otherwise drift to the largest cages, on which the expert techniques are slow and find little.
const LARGEST_EXPERT_CUT: usize = 4;

pub(super) struct Tiling;

/// One cage or two neighbours, and the cages to replace them. It may merge, split, move a wall or only change a sign.
struct Recut {
    out: ArrayVec<usize, 2>,
    into: ArrayVec<DraftCage, 3>,
    /// What the new cages strike from an empty tray, beyond what the old ones did.
    eliminations: i32,
    /// How many more box walls they cross.
    crossings: i32,
}

impl Proposer for Tiling {
    fn feature(&self) -> Feature {
        Feature::Cages
    }

    fn lay(&self, draft: &mut Draft, rng: &mut SeededRng) -> bool {
        draft.cover(rng);
        if draft.meet_quotas(rng) {
            draft.swaps = Rc::new(Swaps::of(&draft.layout, &draft.answer));
            draft.aim_at_level(rng);
        }
        false
    }

    fn is_shown(&self, draft: &Draft) -> bool {
        draft.cages.shortfall(&[], &[]) == 0
    }

    fn tighten(&self, draft: &mut Draft, stall: &Stall, rng: &mut SeededRng) -> bool {
        let template = draft.template;
        let worth = |recut: &Recut| {
            let struck: i32 = recut.into.iter().map(|cage| cage.strikes(template, &stall.candidates)).sum();
            (struck > 0, 3 * struck + recut.eliminations)
        };
        draft.apply_best(&stall.open, TIGHTER_COMPARED, worth, rng)
    }

    fn loosen(&self, draft: &mut Draft, way_in: &[Cell], rng: &mut SeededRng) {
        let worth = |recut: &Recut| WORTH_OF_CROSSING * recut.crossings - recut.eliminations;
        for _ in 0..=draft.answer.len() / CELLS_PER_LOOSENING {
            draft.apply_best(way_in, LOOSER_COMPARED, worth, rng);
        }
    }
}

impl Draft<'_> {
    /// Big cages go first, while there is room. The rest follow in reading order, which strands the fewest squares.
    fn cover(&mut self, rng: &mut SeededRng) {
        let (template, mut free) = (self.template, self.cages.free_cells());
        for _ in 0..Quotas::big_cages(&template.recipe) * 3 / 2 {
            (0..TRIES_PER_SQUARE).any(|_| {
                let mut left = free.clone();
                let cells = template.grow_big(&mut left, rng.below(self.answer.len()), &self.answer, rng);
                template.signs.rules.is_big(cells.len()) && self.lay_cage(cells, &mut free, rng)
            });
        }
        for cell in self.layout.cells() {
            for tried in (0..=TRIES_PER_SQUARE).rev() {
                if !free.has(cell) {
                    break;
                }
                let sizes = (2..=template.signs.rules.largest).zip(SIZE_WEIGHTS[template.level as usize]);
                let size = rng.weighted(sizes).filter(|_| tried > 0).unwrap_or(1);
                let cells = template.grow(&mut free.clone(), cell, size, rng);
                self.lay_cage(cells, &mut free, rng);
            }
        }
    }

    /// False if these cells make no legal cage.
    fn lay_cage(&mut self, cells: Cells, free: &mut Bits, rng: &mut SeededRng) -> bool {
        let Some(cage) = DraftCage::new(self.template, &self.answer, cells, rng) else { return false };
        cells.iter().for_each(|cell| free.flip(cell));
        self.cages.exchange(&[], &[cage]);
        true
    }

    fn meet_quotas(&mut self, rng: &mut SeededRng) -> bool {
        let mut shortfall = self.cages.shortfall(&[], &[]);
        for tried in 0..RECUTS_PER_CELL * self.answer.len() {
            if shortfall == 0 {
                break;
            }
            // By cage, not by square, so that singles are met as often as any.
            let at = self.cages.list()[rng.below(self.cages.list().len())].cells.at(0);
            let Some(Recut { out, into, .. }) = self.recut(at, rng) else { continue };
            // When nothing has helped for long, a change that does no harm may open a way.
            let left = self.cages.shortfall(&out, &into);
            if left < shortfall + i32::from(tried > 4 * self.answer.len()) {
                shortfall = left;
                self.cages.exchange(&out, &into);
            }
        }
        shortfall == 0
    }

    /// What can be done for the level before the first grade, which costs far more than a recut.
    fn aim_at_level(&mut self, rng: &mut SeededRng) {
        let level = self.template.level;
        let worth = |recut: &Recut| if level == Level::Gentle { recut.eliminations } else { -recut.eliminations };
        for swap in Rc::clone(&self.swaps).all() {
            if self.lets_by(swap, &[], &[]) {
                let cells: Vec<Cell> = swap.iter().map(|&(cell, _)| cell).collect();
                self.apply_best(&cells, FIRST_COMPARED, worth, rng);
            }
        }
        let everywhere: Vec<Cell> = self.layout.cells().collect();
        match level {
            Level::Gentle => {
                for _ in 0..everywhere.len().saturating_sub(CELLS_NOT_TIGHTENED) / CELLS_PER_FIRST_TIGHTENING {
                    self.apply_best(&everywhere, FIRST_COMPARED, worth, rng);
                }
            }
            Level::Medium => {}
            Level::Hard | Level::Expert => (0..FIRST_LOOSENINGS).for_each(|_| Tiling.loosen(self, &everywhere, rng)),
        }
    }

    /// Tries recuts at some of these cells, and makes the best of those that keep the quotas. False if none does.
    fn apply_best<W: Ord>(
        &mut self,
        cells: &[Cell],
        tries: usize,
        worth: impl Fn(&Recut) -> W,
        rng: &mut SeededRng,
    ) -> bool {
        let mut best: Option<(W, Recut)> = None;
        for _ in 0..tries {
            let Some(recut) = rng.pick(cells).and_then(|at| self.recut(at, rng)) else { continue };
            let worth = worth(&recut);
            let is_better = best.as_ref().is_none_or(|(most, _)| worth > *most);
            if is_better && self.cages.shortfall(&recut.out, &recut.into) == 0 && !self.lets_a_swap_by(&recut) {
                best = Some((worth, recut));
            }
        }
        best.map(|(_, recut)| self.cages.exchange(&recut.out, &recut.into)).is_some()
    }

    fn lets_a_swap_by(&self, Recut { out, into, .. }: &Recut) -> bool {
        let mut swaps = self.swaps.through(into.iter().flat_map(|cage| cage.cells.iter()));
        swaps.any(|swap| self.lets_by(swap, out, into))
    }

    /// Whether the swap would be a second answer, with some cages exchanged for others.
    fn lets_by(&self, swap: &Swap, out: &[usize], into: &[DraftCage]) -> bool {
        let digit = |cell| swap.iter().find(|change| change.0 == cell).map_or(self.answer[cell], |change| change.1);
        let kept = swap.iter().map(|&(cell, _)| self.cages.index_of(cell)).filter(|index| !out.contains(index));
        kept.map(|index| &self.cages.list()[index]).chain(into).all(|cage| cage.allows(self.template, digit))
    }

    /// Grows a new cage from `at`, within its own cage and one neighbour. What is left over falls into further cages.
    fn recut(&self, at: Cell, rng: &mut SeededRng) -> Option<Recut> {
        let own = self.cages.index_of(at);
        let mut out = ArrayVec::new();
        out.push(own);
        out.extend((0..LOOKS_FOR_NEIGHBOUR).find_map(|_| self.cage_beside(own, rng)));
        let old = self.cages.at(&out);
        let mut left: Bits = old.iter().flat_map(|cage| cage.cells.iter()).collect();
        let mut count: usize = old.iter().map(|cage| cage.cells.len()).sum();
        let mut into = ArrayVec::<DraftCage, 3>::new();
        let is_expert = self.template.level == Level::Expert;
        let largest = self.template.signs.rules.largest.min(if is_expert { LARGEST_EXPERT_CUT } else { usize::MAX });
        let (mut start, mut size) = (at, first_size(count, largest, rng));
        loop {
            let cells = self.template.grow(&mut left, start, size, rng);
            count -= cells.len();
            into.try_push(DraftCage::new(self.template, &self.answer, cells, rng)?).ok()?;
            if count == 0 {
                break;
            }
            (start, size) = (left.first()?, count);
        }
        let gain = |of: &dyn Fn(&DraftCage) -> i32| {
            into.iter().map(of).sum::<i32>() - old.iter().copied().map(of).sum::<i32>()
        };
        let eliminations = gain(&|cage| cage.sign.eliminations);
        let crossings = if is_expert { gain(&|cage| self.crossings(cage)) } else { 0 };
        let is_old = |new: &DraftCage| old.iter().any(|cage| cage.is_same(new));
        (!into.iter().all(is_old)).then_some(Recut { out, into, eliminations, crossings })
    }

    fn crossings(&self, cage: &DraftCage) -> i32 {
        let boxes: Bits = cage.cells.iter().map(|cell| self.layout.box_of(cell).unwrap_or_default()).collect();
        boxes.count() as i32 - 1
    }

    fn cage_beside(&self, own: usize, rng: &mut SeededRng) -> Option<usize> {
        let cells = &self.cages.list()[own].cells;
        let inside = cells.at(rng.below(cells.len()));
        let beside = rng.pick(&self.template.neighbours[inside])?;
        Some(self.cages.index_of(beside)).filter(|&other| other != own)
    }
}

/// How many of some cells to cut off, so that the rest could be a cage too. The quotas refuse most single squares,
/// so a size that makes one is drawn again.
fn first_size(count: usize, largest: usize, rng: &mut SeededRng) -> usize {
    let most = count.min(largest);
    let least = count.saturating_sub(largest).clamp(1, most);
    let mut draw = || least + rng.below(most - least + 1);
    Some(draw()).filter(|&size| size > 1 && size + 1 != count).unwrap_or_else(draw)
}
