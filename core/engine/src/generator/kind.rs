//! The kinds of puzzle: named recipes, each with its sizes and levels.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::feature::Feature;
use super::feature::Feature::{
    Arrows, Bars, BigCages, BlackDots, Boxes, Cages, Diagonals, Dots, Dutch, FiveGrids, German, HiddenSigns, Jigsaw,
    LongCages, Quads, Renban, Repeats, Singles, Symmetry, TenthBox, ThreeGrids, Wrap,
};
use crate::puzzle::Level::{Expert, Gentle, Hard, Medium};
use crate::puzzle::{Level, Op};
use crate::words::{Phrase, phrase};

#[derive(Debug)]
pub struct Kind {
    pub id: &'static str,
    /// Its sizes, smallest first, each with the levels that it can have.
    sizes: &'static [(u8, RangeInclusive<Level>)],
    /// Its values at a size.
    pub(super) values: fn(i8) -> Vec<i8>,
    /// The operations behind its targets.
    pub(super) ops: &'static [Op],
    pub(super) features: &'static [Feature],
}

const ANY: RangeInclusive<Level> = Gentle..=Expert;

const CALCUDOKU: Kind = Kind {
    id: "calcudoku",
    sizes: &[
        (3, Gentle..=Medium),
        (4, ANY),
        (5, ANY),
        (6, ANY),
        (7, ANY),
        (8, ANY),
        (9, ANY),
        (10, ANY),
        (11, ANY),
        (12, ANY),
    ],
    values: |size| (1..=size).collect(),
    ops: &Op::ARITHMETIC,
    features: &[Cages, Singles, Repeats],
};

const KILLER_PRO: Kind = Kind {
    id: "killer-pro",
    sizes: &[(6, ANY), (9, ANY)],
    features: &[Boxes, Cages, Singles, LongCages, Symmetry],
    ..CALCUDOKU
};

const KILLER: Kind =
    Kind { id: "killer", sizes: &[(4, Gentle..=Medium), (6, Gentle..=Hard), (9, ANY)], ops: &[Op::Add], ..KILLER_PRO };

const KILLER_CALCUDOKU: Kind =
    Kind { id: "killer-calcudoku", features: &[Boxes, Cages, Singles, LongCages, Repeats, Symmetry], ..KILLER_PRO };

const fn tenth_box(id: &'static str, features: &'static [Feature]) -> Kind {
    Kind { id, sizes: &[(9, Gentle..=Hard)], features, ..KILLER }
}

static KINDS: [Kind; 23] = [
    CALCUDOKU,
    Kind {
        id: "mystery",
        sizes: CALCUDOKU.sizes.split_at(1).1,
        features: &[Cages, Singles, Repeats, HiddenSigns],
        ..CALCUDOKU
    },
    KILLER,
    Kind {
        id: "killer-x",
        sizes: KILLER_PRO.sizes,
        features: &[Boxes, Diagonals, Cages, Singles, LongCages, Symmetry],
        ..KILLER
    },
    Kind {
        id: "killer-jigsaw",
        sizes: KILLER_PRO.sizes,
        features: &[Jigsaw, Cages, Singles, LongCages, Symmetry],
        ..KILLER
    },
    Kind {
        id: "sudoku",
        sizes: &[(4, Gentle..=Gentle), (6, Gentle..=Medium), (9, ANY)],
        features: &[Boxes, Symmetry],
        ..KILLER
    },
    Kind { id: "killer-times", sizes: &[(6, Gentle..=Hard), (9, Gentle..=Hard)], ops: &[Op::Multiply], ..KILLER_PRO },
    KILLER_PRO,
    Kind { id: "killer-mystery", features: &[Boxes, Cages, Singles, LongCages, HiddenSigns, Symmetry], ..KILLER_PRO },
    KILLER_CALCUDOKU,
    Kind {
        id: "plus-minus",
        sizes: &[(4, Gentle..=Hard), (6, ANY)],
        values: |size| (-size / 2..=size - size / 2).filter(|&value| value != 0).collect(),
        ..KILLER_CALCUDOKU
    },
    Kind {
        id: "eleven",
        sizes: &[(9, ANY)],
        values: |size| (0..size).map(|index| 11 + index / 3 * 10 + index % 3).collect(),
        ..KILLER_CALCUDOKU
    },
    Kind { id: "toroidal", features: &[Boxes, Cages, Singles, LongCages, Wrap, Symmetry], ..KILLER_PRO },
    Kind {
        id: "samurai-consecutive",
        sizes: &[(6, Gentle..=Hard)],
        ops: &[Op::Add, Op::Multiply],
        features: &[ThreeGrids, Cages, Repeats, Bars, Symmetry],
        ..CALCUDOKU
    },
    Kind {
        id: "samurai-killer",
        sizes: &[(9, Gentle..=Hard)],
        features: &[FiveGrids, Boxes, Cages, Singles, LongCages, BigCages, Repeats, Symmetry],
        ..KILLER
    },
    tenth_box("tenth-box", &[Boxes, TenthBox, Cages, Quads, BlackDots]),
    tenth_box("tenth-box-cages", &[Boxes, TenthBox, Cages]),
    tenth_box("tenth-box-quads", &[Boxes, TenthBox, Quads]),
    tenth_box("tenth-box-kropki", &[Boxes, TenthBox, Dots]),
    tenth_box("tenth-box-german", &[Boxes, TenthBox, German]),
    tenth_box("tenth-box-dutch", &[Boxes, TenthBox, Dutch]),
    tenth_box("tenth-box-renban", &[Boxes, TenthBox, Renban]),
    tenth_box("tenth-box-arrows", &[Boxes, TenthBox, Arrows]),
];

impl Kind {
    /// The kind that the game is named for.
    pub fn calcudoku() -> &'static Self {
        &KINDS[0]
    }

    /// Every kind, in the order of the gallery, `calcudoku` first.
    pub fn all() -> &'static [Self] {
        &KINDS
    }

    pub fn from_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|kind| kind.id == id)
    }

    /// Its sizes, smallest first.
    pub fn sizes(&self) -> Vec<u8> {
        self.sizes.iter().map(|&(size, _)| size).collect()
    }

    /// The levels on offer at a size, easiest first.
    pub fn levels(&self, size: u8) -> Vec<Level> {
        let offered = |level: &Level| self.sizes.iter().any(|(own, levels)| *own == size && levels.contains(level));
        Level::ALL.iter().copied().filter(offered).collect()
    }

    /// The size to start with: 6 where rows and columns are the only houses, and otherwise the largest.
    pub fn usual_size(&self) -> u8 {
        let has_regions = self.features.contains(&Boxes) || self.features.contains(&Jigsaw);
        if has_regions { self.sizes[self.sizes.len() - 1].0 } else { 6 }
    }

    pub fn name(&self) -> Phrase {
        phrase!("kind-name", kind = self.id)
    }

    /// Its one line in the gallery.
    pub fn blurb(&self) -> Phrase {
        phrase!("kind-blurb", kind = self.id)
    }

    /// The signs that its cages show; none if it has no cages.
    pub fn signs(&self) -> &'static [Op] {
        match (self.features.contains(&Cages), self.features.contains(&HiddenSigns)) {
            (false, _) => &[],
            (true, true) => &[Op::Hidden],
            (true, false) => self.ops,
        }
    }

    /// Whether its cages may run off one edge and on at the opposite one.
    pub fn wraps(&self) -> bool {
        self.features.contains(&Wrap)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Kind {}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for &'static Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Kind::from_id(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such kind"))
    }
}
