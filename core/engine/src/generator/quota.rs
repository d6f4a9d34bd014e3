//! How many cages of each sort a puzzle must have, so that it looks set with care and shows off its recipe.

use std::ops::RangeInclusive;

use super::draft_cage::DraftCage;
use super::feature::Feature;
use super::recipe::Recipe;
use super::signs::SignTable;
use crate::puzzle::{Level, Op};

/// Something that a cage may be.
#[derive(Clone, Copy)]
enum CageSort {
    Single,
    /// The cage has so many cells or more.
    AtLeast(usize),
    Signed(Op),
    /// The cage subtracts or divides across three or more squares.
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

#[derive(Clone)]
struct Quota {
    sort: CageSort,
    allowed: RangeInclusive<i32>,
    /// How many such cages the draft has.
    count: i32,
}

impl Quota {
    fn count_after<'c>(&self, removed: impl Iterator<Item = &'c DraftCage>, added: &[DraftCage]) -> i32 {
        let gained = added.iter().filter(|cage| self.sort.fits(cage)).count() as i32;
        let lost = removed.filter(|cage| self.sort.fits(cage)).count() as i32;
        self.count + gained - lost
    }
}

#[derive(Clone)]
pub(super) struct Quotas(Vec<Quota>);

impl Quotas {
    pub fn new(recipe: &Recipe, signs: &SignTable, cells: usize, level: Level) -> Self {
        let mut quotas = Self(vec![Quota { sort: CageSort::Single, allowed: singles(recipe, cells, level), count: 0 }]);
        if recipe.is_tiled() {
            quotas.require_of_tiling(recipe, signs, cells, level);
        }
        if let Some(big) = &signs.rules.big {
            quotas.require(CageSort::AtLeast(*big.sizes.start()), fewest_big_cages(recipe));
        }
        let width = recipe.values.len();
        if signs.rules.wraps {
            quotas.require(CageSort::Wrapped, (width / 2).min(3));
        }
        // A tiny board has no room for every sign.
        if width > if recipe.is_tiled() { 3 } else { 5 } {
            // A mix may have values such as the primes, which seldom divide, so it needs only one of each.
            let of_each = if recipe.is_tiled() && !recipe.is_mix() { 1 + cells / 64 } else { 1 };
            for &op in signs.rules.ops.iter().filter(|&&op| signs.any(|size, sign| size >= 2 && sign.op == op)) {
                quotas.require(CageSort::Signed(op), of_each);
            }
        }
        quotas
    }

    /// Adds what is asked only of cages that cover the board, as far as such cages are possible.
    fn require_of_tiling(&mut self, recipe: &Recipe, signs: &SignTable, cells: usize, level: Level) {
        let width = recipe.values.len();
        if signs.any(|size, _| size >= 3) {
            self.require(CageSort::AtLeast(3), if recipe.has_regions() { (cells + 4) / 8 } else { (cells + 3) / 7 });
        }
        if signs.any(|size, _| size >= 4) {
            // Gentle arithmetic leaves fewer large cages to choose from.
            let large = if level == Level::Gentle { (cells / 25).min(1) } else { cells / 25 };
            self.require(CageSort::AtLeast(4), large);
        }
        // On a smaller board such a cage names the one number that it lacks, and leaves little to be hard about.
        if recipe.is_killer() && width > 6 && level >= Level::Hard && signs.any(|size, _| size >= 5) {
            self.require(CageSort::AtLeast(5), 1);
        }
        if width >= 6 && signs.any(|size, sign| size >= 3 && sign.op == Op::Subtract) {
            self.require(CageSort::LongTakeaway, 1);
        }
        if width >= 6 && signs.rules.repeats && recipe.has_regions() && !recipe.has(Feature::King) {
            self.require(CageSort::Repeating, 1);
        }
        let has_two_negatives = recipe.values[1] < 0;
        if has_two_negatives && signs.any(|size, sign| size > 1 && sign.target < 0) {
            self.require(CageSort::Negative, 2);
        }
    }

    fn require(&mut self, sort: CageSort, fewest: usize) {
        if fewest > 0 {
            self.0.push(Quota { sort, allowed: fewest as i32..=i32::MAX, count: 0 });
        }
    }

    /// By how many cages the quotas would be missed after this exchange.
    pub fn shortfall<'c>(&self, removed: &(impl Iterator<Item = &'c DraftCage> + Clone), added: &[DraftCage]) -> i32 {
        let missed_by = |quota: &Quota| {
            let count = quota.count_after(removed.clone(), added);
            (count - count.clamp(*quota.allowed.start(), *quota.allowed.end())).abs()
        };
        self.0.iter().map(missed_by).sum()
    }

    pub fn exchange<'c>(&mut self, removed: &(impl Iterator<Item = &'c DraftCage> + Clone), added: &[DraftCage]) {
        for quota in &mut self.0 {
            quota.count = quota.count_after(removed.clone(), added);
        }
    }
}

pub(super) fn fewest_big_cages(recipe: &Recipe) -> usize {
    match recipe.size() {
        _ if !recipe.has(Feature::BigCages) => 0,
        _ if recipe.has(Feature::FiveGrids) => 4,
        7.. if !recipe.has(Feature::TenthBox) => 2,
        _ => 1,
    }
}

/// How many cages of one cell there may be. Scattered cages have none, since there one would be a given in all but
/// name.
fn singles(recipe: &Recipe, cells: usize, level: Level) -> RangeInclusive<i32> {
    if !recipe.has(Feature::Singles) || !recipe.is_tiled() {
        return 0..=0;
    }
    if recipe.is_killer() {
        // Symmetry makes most singles come in pairs, so even the smallest board may have two.
        return if level == Level::Gentle { 1..=(cells as i32 / 16).max(2) } else { 0..=0 };
    }
    let cells_per_single = match (recipe.has(Feature::FiveGrids), recipe.has(Feature::LongCages)) {
        (true, _) => 5,
        (_, true) => 12,
        _ => 8,
    };
    let quarters = match level {
        Level::Gentle => 4,
        Level::Medium => 3,
        Level::Hard | Level::Expert => 2,
    };
    let most = (cells / cells_per_single * quarters).div_ceil(4) as i32;
    // A gentle puzzle needs one as the obvious place to start, and a mix to show that it has the rule.
    let fewest = if level == Level::Gentle || recipe.is_mix() { most.min(1) } else { 0 };
    fewest..=most
}
