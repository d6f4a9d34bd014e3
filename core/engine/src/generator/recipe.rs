//! What a puzzle is made of: values, houses, cages and their signs, and families of clue.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::feature::Feature;
use super::jigsaw;
use super::kind::Kind;
use super::rng::SeededRng;
use crate::puzzle::{ClueKind, Description, Diagonal, Level, MAX_WIDTH, Op, Place, usual_boxes};

pub const SIZES: RangeInclusive<u8> = 3..=MAX_WIDTH as u8;

/// The rules of a puzzle that is yet to be made: a named kind at one size, or a mix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// None for a mix.
    pub(super) kind: Option<&'static Kind>,
    /// The numbers that every row holds, lowest first.
    pub values: Vec<i8>,
    /// The cages' operations, in the order of `Op::ARITHMETIC`. They count only while there are cages.
    pub(super) signs: Vec<Op>,
    pub(super) features: BTreeSet<Feature>,
}

impl Kind {
    /// Its recipe at any size up to the widest grid.
    pub fn recipe(&'static self, size: u8) -> Recipe {
        Recipe {
            kind: Some(self),
            values: (self.values)(size as i8),
            signs: self.ops.to_vec(),
            features: self.features.iter().copied().collect(),
        }
    }

    /// Its values, houses and switches, with no cage, clue or given yet.
    pub fn blank(&'static self, size: u8) -> Description {
        self.recipe(size).blank()
    }
}

impl Recipe {
    pub fn size(&self) -> u8 {
        self.values.len() as u8
    }

    pub fn is_mix(&self) -> bool {
        self.kind.is_none()
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// The operations behind its targets; none if it has no cages.
    pub fn ops(&self) -> &[Op] {
        if self.has(Feature::Cages) { &self.signs } else { &[] }
    }

    /// The operations that may be on three or more squares.
    pub(crate) fn long_ops(&self) -> Vec<Op> {
        let is_long = |op: &Op| self.has(Feature::LongCages) || matches!(op, Op::Add | Op::Multiply);
        self.ops().iter().copied().filter(is_long).collect()
    }

    pub fn clues(&self) -> impl Iterator<Item = ClueKind> + Clone {
        self.features.iter().flat_map(|feature| feature.clues()).copied()
    }

    /// Its cages and its families of clue.
    pub(super) fn families(&self) -> impl Iterator<Item = Feature> + Clone {
        self.features.iter().copied().filter(|&feature| feature == Feature::Cages || feature.is_clue())
    }

    /// Whether it has boxes or jigsaw regions.
    pub(super) fn has_regions(&self) -> bool {
        self.has(Feature::Boxes) || self.has(Feature::Jigsaw)
    }

    /// Whether it is a Killer as newspapers set them: one grid with boxes or regions, which its cages cover.
    pub(super) fn is_killer(&self) -> bool {
        self.has_regions() && self.is_tiled() && self.grids().is_none()
    }

    /// Whether its cages cover the board. Beside other clues they would leave those nothing to say, and `−` and `÷`
    /// alone fit too few squares.
    pub fn is_tiled(&self) -> bool {
        let fits_anywhere = self.ops().iter().any(|op| matches!(op, Op::Add | Op::Multiply));
        fits_anywhere && self.clues().next().is_none() && !self.has(Feature::TenthBox)
    }

    /// A named kind with cages has none, unless it has a Tenth Box.
    pub(super) fn may_have_givens(&self) -> bool {
        self.kind.is_none() || self.has(Feature::TenthBox) || !self.has(Feature::Cages)
    }

    /// The rows and columns of a box, at a size that can have boxes.
    pub(super) fn box_shape(&self) -> Option<[usize; 2]> {
        usual_boxes(self.values.len())
    }

    /// Each grid's top-left square, if there are several.
    pub(super) fn grids(&self) -> Option<Vec<Place>> {
        let corners: &[(usize, usize)] = match (self.has(Feature::ThreeGrids), self.has(Feature::FiveGrids)) {
            (true, _) => &[(0, 0), (3, 3), (6, 6)],
            (_, true) => &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
            _ => return None,
        };
        Some(corners.iter().map(|&(row, column)| Place::new(row, column)).collect())
    }

    /// Its values, houses and switches, with no cage, clue or given yet. A jigsaw has regions by way of example.
    pub fn blank(&self) -> Description {
        let is_sum_sudoku = self.has_regions() && self.ops() == [Op::Add];
        let regions = if self.has(Feature::Jigsaw) {
            jigsaw::regions(self.values.len(), self.has(Feature::Symmetry), &mut SeededRng::new(0))
        } else {
            Vec::new()
        };
        Description {
            grids: self.grids(),
            boxes: self.box_shape().filter(|_| self.has(Feature::Boxes)),
            regions,
            diagonals: if self.has(Feature::Diagonals) { vec![Diagonal::Down, Diagonal::Up] } else { Vec::new() },
            apart: self.features.iter().filter_map(|feature| feature.chess_move()).collect(),
            tenth_box: self.has(Feature::TenthBox),
            cage_repeats: self.has(Feature::Cages).then(|| self.has(Feature::Repeats)),
            // A named kind with one sign says which in its name. In a mix, only a Killer's plus goes without saying.
            hide_signs: !self.has(Feature::HiddenSigns)
                && self.ops().len() == 1
                && (self.kind.is_some() || is_sum_sudoku),
            all_shown: if self.has(Feature::Bars) { vec![ClueKind::Bar] } else { Vec::new() },
            ..Description::plain(self.values.iter().copied().map(i64::from))
        }
    }

    /// Its levels, easiest first. Whether a mix can reach them is known only by trying, except on the smallest boards.
    pub fn levels(&self) -> Vec<Level> {
        if let Some(kind) = self.kind {
            return kind.levels(self.size());
        }
        let hardest = match (self.size(), self.families().next()) {
            (..=4, None) => Level::Gentle,
            (3, _) => Level::Medium,
            _ => Level::Expert,
        };
        Level::ALL.iter().copied().filter(|&level| level <= hardest).collect()
    }

    /// The signs that cages start with when they are added.
    pub(super) fn usual_signs(&self) -> Vec<Op> {
        if self.has_regions() { vec![Op::Add] } else { Op::ARITHMETIC.into() }
    }
}
