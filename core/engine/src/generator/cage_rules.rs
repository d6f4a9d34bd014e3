//! What a recipe allows of one cage, at one level.

use std::ops::RangeInclusive;

use super::feature::Feature;
use super::recipe::Recipe;
use super::sets::MOST_CELLS;
use crate::puzzle::{Level, Op};

const BIG_SIZES: RangeInclusive<usize> = 6..=7;
const BIG_SIZES_ON_SEVERAL_GRIDS: RangeInclusive<usize> = 10..=MOST_CELLS;
/// The most cells of a sum in a hard or expert Killer.
const LONGEST_SUM: usize = 7;
/// A cage multiplies only as many cells as keep every target below this, and so legible.
const PRODUCT_LIMIT: i64 = 2_000_000;

pub(super) struct CageRules {
    pub ops: Vec<Op>,
    /// Whether every sign is shown as `?`.
    pub hidden: bool,
    pub repeats: bool,
    pub wraps: bool,
    /// The most cells of a cage, big cages aside.
    pub largest: usize,
    /// The most cells of a cage that multiplies.
    largest_product: usize,
    /// The most cells of a cage that subtracts or divides.
    largest_takeaway: usize,
    pub big: Option<BigCageRule>,
    gentle: Option<GentleLimits>,
}

pub(super) struct BigCageRule {
    pub sizes: RangeInclusive<usize>,
    op: Op,
}

/// What keeps the arithmetic of a gentle puzzle light.
struct GentleLimits {
    highest_product: i64,
    most_combinations: usize,
}

impl CageRules {
    pub fn new(recipe: &Recipe, level: Level) -> Self {
        let ops = recipe.ops().to_vec();
        let width = recipe.values.len();
        let highest = recipe.values.iter().map(|&value| i64::from(value).abs()).max().unwrap_or(1).max(2);
        let (largest, largest_takeaway) = if recipe.has(Feature::LongCages) {
            (5, 5)
        } else if ops.contains(&Op::Add) || ops.contains(&Op::Multiply) {
            (4, 2)
        } else {
            (2, 2)
        };
        let largest = if recipe.has(Feature::Repeats) { largest } else { largest.min(width) };
        let is_plain_sum = ops == [Op::Add] && !recipe.has(Feature::Repeats) && !recipe.has(Feature::HiddenSigns);
        let has_long_sums =
            recipe.is_killer() && recipe.has(Feature::LongCages) && is_plain_sum && level >= Level::Hard;
        // A cage that leaves out just one number would name it, as a single square does.
        let largest = if has_long_sums { (width - 2).clamp(largest, LONGEST_SUM) } else { largest };
        let big_sizes = if recipe.grids().is_some() { BIG_SIZES_ON_SEVERAL_GRIDS } else { BIG_SIZES };
        let big_op = if recipe.has(Feature::BigCages) { Self::big_sign(recipe) } else { None };
        let gentle = GentleLimits {
            // Where no cage adds, the larger cages must multiply, and so need higher products.
            highest_product: highest * (highest - 1) * if ops.contains(&Op::Add) { 2 } else { 5 },
            most_combinations: (width - 1).max(6),
        };
        Self {
            hidden: recipe.has(Feature::HiddenSigns),
            repeats: recipe.has(Feature::Repeats),
            wraps: recipe.has(Feature::Wrap),
            largest,
            largest_product: largest.min(PRODUCT_LIMIT.ilog(highest) as usize),
            largest_takeaway,
            big: big_op.map(|op| BigCageRule { sizes: big_sizes, op }),
            gentle: (level == Level::Gentle).then_some(gentle),
            ops,
        }
    }

    /// The sign that a big cage would have. It multiplies only low values, whose product is short enough to draw.
    pub fn big_sign(recipe: &Recipe) -> Option<Op> {
        let is_low = recipe.grids().is_none() && recipe.values.iter().all(|value| value.abs() <= 12);
        recipe.ops().iter().copied().find(|&op| op == Op::Add || (op == Op::Multiply && is_low))
    }

    pub fn is_big(&self, size: usize) -> bool {
        self.big.as_ref().is_some_and(|big| big.sizes.contains(&size))
    }

    pub fn allows(&self, size: usize, op: Op) -> bool {
        let largest = match op {
            Op::Multiply => self.largest_product,
            Op::Subtract | Op::Divide => self.largest_takeaway,
            Op::Add | Op::Hidden | Op::Distinct => self.largest,
        };
        let suits_big_cage = self.big.as_ref().is_some_and(|big| big.op == op && big.sizes.contains(&size));
        self.ops.contains(&op) && (size <= largest || suits_big_cage)
    }

    /// Whether a cage's arithmetic is light enough for the level.
    pub fn suits_level(&self, op: Op, target: i64, combinations: usize) -> bool {
        self.gentle.as_ref().is_none_or(|limits| {
            combinations <= limits.most_combinations && (op != Op::Multiply || target.abs() <= limits.highest_product)
        })
    }

    /// The sign that a cage with this operation shows.
    pub fn shown(&self, op: Op) -> Op {
        if self.hidden { Op::Hidden } else { op }
    }
}
