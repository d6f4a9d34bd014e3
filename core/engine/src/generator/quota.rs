//! What the cages of a puzzle must add up to, so that it looks set with care and shows off its recipe.

use std::ops::RangeInclusive;

use super::draft_cage::DraftCage;
use super::signs::Signs;
use super::{Feature, Recipe};
use crate::puzzle::{Level, Op};

/// Something that a cage may be.
#[derive(Clone, Copy)]
enum CageSort {
    Single,
    AtLeast(usize),
    Signed(Op),
    /// It subtracts or divides across three or more squares.
    LongTakeaway,
    Repeating,
    Negative,
    Wrapped,
}

impl CageSort {
    #[inline]
    fn fits(self, cage: &DraftCage) -> bool {
        let size = cage.cells.len();
        match self {
            Self::Single => size == 1,
            Self::AtLeast(cells) => size >= cells,
            Self::Signed(op) => size > 1 && cage.sign.op == op,
            Self::LongTakeaway => size > 2 && matches!(cage.sign.op, Op::Subtract | Op::Divide),
            Self::Repeating => cage.repeats,
            Self::Negative => size > 1 && cage.sign.target < 0,
            Self::Wrapped => cage.wraps,
        }
    }
}

/// How many cages of each sort a puzzle must have, and how many it has.
#[derive(Clone)]
pub(super) struct Quotas(Vec<(CageSort, RangeInclusive<i32>, i32)>);

impl Quotas {
    pub fn new(recipe: &Recipe, signs: &Signs, cells: usize, level: Level) -> Self {
        let (rules, width, tiled) = (&signs.rules, recipe.values.len(), recipe.is_tiled());
        let roomy = tiled && width >= 6;
        let is_possible = |op: Op, least: usize| signs.any(|size, sign| size >= least && sign.op == op);
        let has_size = |least: usize| tiled && signs.any(|size, _| size >= least);
        // Gentle arithmetic leaves fewer large cages to choose from.
        let large_per = if level == Level::Gentle && width > 6 { 40 } else { 25 };
        let threes = if recipe.has_regions() { cells.div_ceil(8) } else { (cells + 3) / 7 };
        let may_repeat = rules.repeats && recipe.has_regions() && !recipe.has(Feature::King);
        let least = [
            (CageSort::AtLeast(3), if has_size(3) { threes } else { 0 }),
            (CageSort::AtLeast(4), if has_size(4) { cells / large_per } else { 0 }),
            (CageSort::AtLeast(rules.big.as_ref().map_or(0, |big| *big.0.start())), Self::big_cages(recipe)),
            (CageSort::LongTakeaway, usize::from(roomy && is_possible(Op::Subtract, 3))),
            (CageSort::Repeating, usize::from(roomy && may_repeat)),
            (
                CageSort::Negative,
                if tiled && recipe.values[1] < 0 && signs.any(|size, sign| size > 1 && sign.target < 0) {
                    2
                } else {
                    0
                },
            ),
            (CageSort::Wrapped, if rules.wraps { (width / 2).min(3) } else { 0 }),
        ];
        // Values such as the primes seldom divide, and a tiny tray has no room for every sign.
        let of_each = if tiled && recipe.kind.is_some() { 1 + cells / 64 } else { 1 };
        let has_room = width > if tiled { 3 } else { 5 };
        let shown =
            rules.ops.iter().filter(|&&op| has_room && is_possible(op, 2)).map(|&op| (CageSort::Signed(op), of_each));
        let least = least.into_iter().chain(shown).filter(|&(_, count)| count > 0);
        let least = least.map(|(sort, count)| (sort, count as i32..=i32::MAX, 0));
        Self(least.chain([(CageSort::Single, Self::singles(recipe, cells, level), 0)]).collect())
    }

    /// The fewest.
    pub fn big_cages(recipe: &Recipe) -> usize {
        match recipe.size() {
            _ if !recipe.has(Feature::BigCages) => 0,
            _ if recipe.has(Feature::FiveGrids) => 4,
            7.. if !recipe.has(Feature::TenthBox) => 2,
            _ => 1,
        }
    }

    /// Among scattered cages, a single is a given in all but name.
    fn singles(recipe: &Recipe, cells: usize, level: Level) -> RangeInclusive<i32> {
        if !recipe.has(Feature::Singles) || !recipe.is_tiled() {
            return 0..=0;
        }
        let squares_per_single = match (recipe.has(Feature::FiveGrids), recipe.has(Feature::LongCages)) {
            (true, _) => 5,
            (_, true) => 12,
            _ => 8,
        };
        let most = (cells / squares_per_single * [4, 3, 2, 2][level as usize]).div_ceil(4) as i32;
        // On a gentle tray it is the obvious place to start.
        most.min((level == Level::Gentle || recipe.kind.is_none()).into())..=most
    }

    /// By how many cages the quotas would be missed after this exchange.
    pub fn shortfall(&self, out: &[&DraftCage], into: &[DraftCage]) -> i32 {
        let missed = |(sort, range, count): &(CageSort, RangeInclusive<i32>, i32)| {
            let count = count + change(*sort, out, into);
            (count - count.clamp(*range.start(), *range.end())).abs()
        };
        self.0.iter().map(missed).sum()
    }

    pub fn exchange(&mut self, out: &[&DraftCage], into: &[DraftCage]) {
        self.0.iter_mut().for_each(|(sort, _, count)| *count += change(*sort, out, into));
    }
}

fn change(sort: CageSort, out: &[&DraftCage], into: &[DraftCage]) -> i32 {
    into.iter().filter(|cage| sort.fits(cage)).count() as i32 - out.iter().filter(|cage| sort.fits(cage)).count() as i32
}
