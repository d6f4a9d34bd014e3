//! What a recipe allows of one cage, at one level.

use std::ops::RangeInclusive;

use super::{Feature, Recipe};
use crate::puzzle::{Level, Op};

/// The big cages of a tray with several grids.
pub(super) const HUGE: RangeInclusive<usize> = 10..=14;
const BIG: RangeInclusive<usize> = 6..=7;
/// A cage multiplies only as many squares as keep every target below this, and so legible.
const PRODUCT_LIMIT: i64 = 2_000_000;

pub(super) struct CageRules {
    pub ops: Vec<Op>,
    /// Whether every sign is shown as `?`.
    pub hidden: bool,
    pub repeats: bool,
    pub wraps: bool,
    /// The most squares, big cages aside.
    pub largest: usize,
    largest_product: usize,
    /// For `−` and `÷`.
    largest_takeaway: usize,
    /// The sizes and the sign of its big cages.
    pub big: Option<(RangeInclusive<usize>, Op)>,
    /// On a gentle tray, the highest product and the most combinations of one cage.
    gentle: Option<(i64, usize)>,
}

impl CageRules {
    pub fn new(recipe: &Recipe, level: Level) -> Self {
        let (ops, width) = (recipe.ops().to_vec(), recipe.values.len());
        let (mut largest, largest_takeaway) = if recipe.has(Feature::LongCages) { (5, 5) } else { (4, 2) };
        if !ops.iter().any(|op| matches!(op, Op::Add | Op::Multiply)) {
            largest = largest_takeaway;
        }
        let highest = recipe.values.iter().map(|&value| i64::from(value).abs()).max().unwrap_or(1).max(2);
        let sizes = if recipe.grids().is_some() { HUGE } else { BIG };
        // Where every cage multiplies, the larger ones need more room.
        let gentle_product = highest * (highest - 1) * if ops.contains(&Op::Add) { 2 } else { 5 };
        Self {
            hidden: recipe.has(Feature::HiddenSigns),
            repeats: recipe.has(Feature::Repeats),
            wraps: recipe.has(Feature::Wrap),
            largest: if recipe.has(Feature::Repeats) { largest } else { largest.min(width) },
            largest_product: largest.min(PRODUCT_LIMIT.ilog(highest) as usize),
            largest_takeaway,
            big: Self::big_sign(recipe).filter(|_| recipe.has(Feature::BigCages)).map(|op| (sizes, op)),
            gentle: (level == Level::Gentle).then_some((gentle_product, (width - 1).max(6))),
            ops,
        }
    }

    /// The sign that a big cage would have. Products of high values would be too long.
    pub fn big_sign(recipe: &Recipe) -> Option<Op> {
        let is_low = recipe.grids().is_none() && recipe.values.iter().all(|value| value.abs() <= 12);
        recipe.ops().iter().copied().find(|&op| op == Op::Add || (op == Op::Multiply && is_low))
    }

    pub fn is_big(&self, size: usize) -> bool {
        self.big.as_ref().is_some_and(|(sizes, _)| sizes.contains(&size))
    }

    pub fn allows(&self, size: usize, op: Op) -> bool {
        let largest = match op {
            Op::Multiply => self.largest_product,
            Op::Subtract | Op::Divide => self.largest_takeaway,
            Op::Add | Op::Hidden | Op::Distinct => self.largest,
        };
        self.ops.contains(&op)
            && (size <= largest || (self.is_big(size) && self.big.as_ref().is_some_and(|big| big.1 == op)))
    }

    /// Whether its arithmetic is light enough for the level.
    pub fn suits_level(&self, op: Op, target: i64, combinations: usize) -> bool {
        self.gentle
            .is_none_or(|(product, most)| combinations <= most && (op != Op::Multiply || target.abs() <= product))
    }

    /// The sign that a cage with this operation shows.
    pub fn shown(&self, op: Op) -> Op {
        if self.hidden { Op::Hidden } else { op }
    }
}
