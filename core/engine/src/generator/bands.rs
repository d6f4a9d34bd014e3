//! Whether a puzzle is easier or harder than most of its kind, size and level.

use super::variant::Variant;
use crate::logic::effort;
use crate::puzzle::{Level, Puzzle};
use crate::sorting::sort_by_key;
use crate::words::{Phrase, phrase};

/// A line for each offer, whose words are the fields of a [`Band`]. `docs/generator.md` says how to measure it again.
const MEASURED: &str = include_str!("bands.txt");

/// Where a puzzle's effort lies among those of its level. About a third of generated puzzles have each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Easier,
    Typical,
    Harder,
}

impl Standing {
    /// It solves the puzzle, which may take a moment.
    pub fn of(puzzle: &Puzzle, variant: &Variant, level: Level) -> Self {
        let band = Band::nearest(variant, puzzle.layout().len(), level);
        match effort(puzzle) {
            effort if effort < band.least => Self::Easier,
            effort if effort > band.most => Self::Harder,
            _ => Self::Typical,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Easier => phrase!("standing-easier"),
            Self::Typical => phrase!("standing-typical"),
            Self::Harder => phrase!("standing-harder"),
        }
    }
}

/// The efforts of the middle third of an offer's puzzles.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub kind: &'static str,
    pub cells: usize,
    pub level: Level,
    least: u32,
    most: u32,
}

impl Band {
    pub fn all() -> impl Iterator<Item = Self> {
        MEASURED.lines().map(|line| Self::parse(line).expect("the measured bands are well formed"))
    }

    fn parse(line: &'static str) -> Option<Self> {
        let [kind, cells, level, least, most] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let level = Level::from_id(level)?;
        Some(Self { kind, cells: cells.parse().ok()?, level, least: least.parse().ok()?, most: most.parse().ok()? })
    }

    /// The kind's own band. A mix or an opened puzzle takes the middle one of the offers that are nearest in size.
    fn nearest(variant: &Variant, cells: usize, level: Level) -> Self {
        let mut bands: Vec<Self> = Self::all().filter(|band| band.level == level).collect();
        let distance = |band: &Self| (band.kind != variant.id(), band.cells.abs_diff(cells));
        sort_by_key(&mut bands, |band| (distance(band), band.least));
        let equally_near = bands.iter().take_while(|band| distance(band) == distance(&bands[0])).count();
        bands[equally_near / 2]
    }
}
