//! Why a mix cannot work, as far as that is known without trying it.

use super::Feature::{
    Bars, BigCages, BlackDots, Boxes, Cages, Diagonals, Dots, FiveGrids, Jigsaw, King, Knight, LittleKillers,
    Palindromes, Repeats, TenthBox, ThreeGrids, Wrap,
};
use super::cage_rules::CageRules;
use super::proposers::can_hold;
use super::recipe::SIZES;
use super::{Feature, GenerateError, Recipe};
use crate::puzzle::{ClueKind, Level, Op};
use crate::words::{Arg, Phrase, phrase};

/// Why a mix was refused, or gave no puzzle. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.0.phrase())]
pub struct MixError(pub(super) Conflict);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    Unknown(String),
    Size,
    Values,
    Count {
        size: u8,
        count: u8,
    },
    Signs,
    /// The first was asked for, and needs the second, which was dropped.
    Dropped(Feature, Feature),
    Needs(Feature, Feature),
    Pair(Feature, Feature),
    WrongSize(Feature),
    /// No grid keeps all of these.
    NoGrid(u8, &'static [Feature]),
    NoClue(ClueKind),
    NoDivision,
    BigCageSigns,
    Level(Vec<Level>),
    /// The search ran out. Dropping one of these may help.
    NothingFound(Level, Vec<Feature>),
}

const PAIRS: [(Feature, &[Feature]); 5] = [
    (TenthBox, &[Jigsaw, Bars, Wrap, Palindromes, LittleKillers]),
    (Boxes, &[Jigsaw]),
    (Bars, &[Dots, BlackDots]),
    (ThreeGrids, &[Boxes, Jigsaw, TenthBox, Diagonals, Wrap, LittleKillers, FiveGrids]),
    (FiveGrids, &[Jigsaw, TenthBox, Diagonals, Wrap, LittleKillers]),
];

/// For each size, the rules that no grid keeps together, as an exhaustive search shows.
fn impossible(size: u8) -> &'static [&'static [Feature]] {
    match size {
        3 => &[&[Diagonals], &[Knight], &[King]],
        4 => &[&[King], &[Diagonals, Knight]],
        5 | 7 => &[&[Diagonals, Knight], &[Knight, King]],
        6 => &[&[Diagonals, Knight], &[Diagonals, King], &[Knight, King]],
        8 => &[&[Diagonals, Knight, King]],
        9 => &[&[Boxes, Diagonals, Knight, King]],
        _ => &[],
    }
}

impl Recipe {
    pub fn conflict(&self) -> Option<Conflict> {
        let is_sound = (usize::from(*SIZES.start())..=usize::from(*SIZES.end())).contains(&self.values.len())
            && self.values.is_sorted_by(|a, b| a < b)
            && self.values.iter().all(|value| (-99..=99).contains(value));
        if !is_sound {
            return Some(Conflict::Values);
        }
        let features = || self.features.iter().copied();
        let mut pairs = PAIRS.iter().filter(|pair| self.has(pair.0)).flat_map(|&(first, others)| {
            others.iter().filter(|&&other| self.has(other)).map(move |&other| Conflict::Pair(first, other))
        });
        let lacks = |feature: Feature| {
            feature.needs().filter(|&needed| !self.has(needed)).map(|needed| Conflict::Needs(feature, needed))
        };
        let no_grid = || impossible(self.size()).iter().find(|rules| rules.iter().all(|&rule| self.has(rule)));
        pairs
            .next()
            .or_else(|| features().find_map(lacks))
            .or_else(|| features().rfind(|&feature| !self.has_room_for(feature)).map(Conflict::WrongSize))
            .or_else(|| no_grid().map(|rules| Conflict::NoGrid(self.size(), rules)))
            .or_else(|| self.clues().find(|&kind| !can_hold(kind, &self.values)).map(Conflict::NoClue))
            .or_else(|| self.conflict_of_signs())
    }

    fn has_room_for(&self, feature: Feature) -> bool {
        match feature {
            Boxes => self.box_shape().is_some(),
            Jigsaw => self.size() > 3,
            TenthBox | FiveGrids => self.size() == 9,
            ThreeGrids => self.size() == 6,
            BigCages => self.size() >= if self.has(Repeats) { 4 } else { 6 },
            _ => true,
        }
    }

    fn conflict_of_signs(&self) -> Option<Conflict> {
        let divides = |&a: &i8| self.values.iter().any(|&b| a < b && Op::Divide.apply(&[a, b]).is_some());
        if !self.has(Cages) {
            None
        } else if self.signs.is_empty() {
            Some(Conflict::Signs)
        } else if self.signs == [Op::Divide] && !self.values.iter().any(divides) {
            Some(Conflict::NoDivision)
        } else {
            (self.has(BigCages) && CageRules::big_sign(self).is_none()).then_some(Conflict::BigCageSigns)
        }
    }
}

impl From<Conflict> for GenerateError {
    fn from(conflict: Conflict) -> Self {
        Self::Mix(MixError(conflict))
    }
}

impl Conflict {
    pub fn phrase(&self) -> Phrase {
        let names = |features: &[Feature]| features.iter().map(|feature| feature.name()).collect::<Vec<_>>();
        match self {
            Self::Unknown(name) => {
                phrase!("mix-unknown", name = name.as_str(), names = Arg::and(Feature::choices().map(Feature::id)))
            }
            Self::Size => phrase!("mix-bad-size", least = *SIZES.start(), most = *SIZES.end()),
            Self::Values => phrase!("mix-bad-values", least = *SIZES.start(), most = *SIZES.end()),
            Self::Count { size, count } => phrase!("mix-bad-count", size = *size, count = *count),
            Self::Signs => phrase!("mix-bad-signs"),
            Self::Dropped(feature, dropped) if feature == dropped => phrase!("mix-both-ways", name = feature.id()),
            Self::Dropped(feature, needed) | Self::Needs(feature, needed) => {
                phrase!("mix-needs", feature = feature.name(), needed = needed.name())
            }
            Self::Pair(first, second) => {
                let cause = if matches!(first, ThreeGrids | FiveGrids) { "grids" } else { second.id() };
                phrase!("mix-pair", first = first.name(), second = second.name(), cause = cause)
            }
            Self::WrongSize(feature) => phrase!("mix-wrong-size", feature = feature.id()),
            Self::NoGrid(size, rules) => phrase!("mix-no-grid", size = *size, rules = Arg::and(names(rules))),
            Self::NoClue(kind) => phrase!("mix-no-clue", kind = kind.id(), name = kind.name()),
            Self::NoDivision => phrase!("mix-no-division"),
            Self::BigCageSigns => phrase!("mix-big-cage-signs"),
            Self::Level(levels) => phrase!("mix-bad-level", levels = Arg::or(levels.iter().map(|level| level.name()))),
            Self::NothingFound(level, features) if features.is_empty() => {
                phrase!("mix-nothing-found", level = level.name())
            }
            Self::NothingFound(level, features) => {
                phrase!("mix-nothing-found-drop", level = level.name(), rules = Arg::or(names(features)))
            }
        }
    }
}
