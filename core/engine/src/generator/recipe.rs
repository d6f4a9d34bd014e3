//! What a puzzle is made of: values, houses, cages and their signs, and families of clue.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::rng::SeededRng;
use super::{Feature, Kind, jigsaw};
use crate::puzzle::{ChessMove, ClueKind, Description, Diagonal, Level, MAX_WIDTH, Op, Place};
use crate::words::{Arg, Phrase, phrase};

pub const SIZES: RangeInclusive<u8> = 3..=MAX_WIDTH as u8;
/// The `variant` of a mix's puzzle, and the first word of its id.
pub(super) const MIX: &str = "mix";
/// The most rules that the name of a mix lists.
const MOST_NAMED: usize = 3;

/// The rules of a puzzle that is yet to be made: a named kind at one size, or a mix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// A named kind, whose puzzles keep to its look and have givens only where it says so.
    pub(super) kind: Option<&'static Kind>,
    /// Lowest first.
    pub values: Vec<i8>,
    /// In the order of `Op::ARITHMETIC`. They count only while there are cages.
    pub(super) signs: Vec<Op>,
    pub(super) features: BTreeSet<Feature>,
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

    pub(super) fn has_regions(&self) -> bool {
        self.has(Feature::Boxes) || self.has(Feature::Jigsaw)
    }

    /// Whether its cages cover the tray. Beside other clues they would leave those nothing to say, and `−` and `÷`
    /// alone fit too few squares.
    pub fn is_tiled(&self) -> bool {
        let fits_anywhere = self.ops().iter().any(|op| matches!(op, Op::Add | Op::Multiply));
        fits_anywhere && self.clues().next().is_none() && !self.has(Feature::TenthBox)
    }

    pub(super) fn may_have_givens(&self) -> bool {
        self.kind.is_none() || self.has(Feature::TenthBox) || !self.has(Feature::Cages)
    }

    /// The rows and columns of a box, at a size that can have boxes.
    pub(super) fn box_shape(&self) -> Option<[usize; 2]> {
        let width = self.values.len();
        (2..=width.isqrt()).rfind(|&rows| width.is_multiple_of(rows)).map(|rows| [rows, width / rows])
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
    pub(crate) fn blank(&self) -> Description {
        let moves = [(Feature::Knight, ChessMove::Knight), (Feature::King, ChessMove::King)];
        let is_killer = self.has_regions() && self.ops() == [Op::Add];
        let regions = || jigsaw::regions(self.values.len(), &mut SeededRng::new(0));
        Description {
            grids: self.grids(),
            boxes: self.box_shape().filter(|_| self.has(Feature::Boxes)),
            regions: self.has(Feature::Jigsaw).then(regions).unwrap_or_default(),
            diagonals: [Diagonal::Down, Diagonal::Up].into_iter().filter(|_| self.has(Feature::Diagonals)).collect(),
            apart: moves.into_iter().filter(|&(feature, _)| self.has(feature)).map(|(_, piece)| piece).collect(),
            tenth_box: self.has(Feature::TenthBox),
            cage_repeats: self.has(Feature::Cages).then(|| self.has(Feature::Repeats)),
            // A named kind's one sign is in its name. In a mix only a Killer's goes without saying.
            hide_signs: !self.has(Feature::HiddenSigns) && self.ops().len() == 1 && (self.kind.is_some() || is_killer),
            all_shown: Vec::from_iter(self.has(Feature::Bars).then_some(ClueKind::Bar)),
            ..Description::plain(self.values.iter().copied().map(i64::from))
        }
    }

    /// Easiest first. Whether a mix can reach them is known only by trying, except on the smallest trays.
    pub fn levels(&self) -> Vec<Level> {
        let hardest = match (self.size(), self.families().next()) {
            (..=4, None) => Level::Gentle,
            (3, _) => Level::Medium,
            _ => Level::Expert,
        };
        let of_mix = || Level::ALL.iter().copied().filter(|&level| level <= hardest).collect();
        self.kind.map_or_else(of_mix, |kind| kind.levels(self.size()))
    }

    /// A named kind's id, or else the whole mix as one word, such as `mix.9.add.boxes.cages.thermos`. Trays, results
    /// and links hold this, so none of them depends on the mix being kept.
    pub fn id(&self) -> String {
        if let Some(kind) = self.kind {
            return kind.id.to_owned();
        }
        let listed = || self.values.iter().map(i8::to_string).collect::<Vec<_>>().join("_");
        let values = if self.counts_from_one() { self.size().to_string() } else { listed() };
        let words = self.ops().iter().map(|op| op.id()).chain(self.features.iter().map(|feature| feature.id()));
        [MIX, &values].into_iter().chain(words).collect::<Vec<_>>().join(".")
    }

    /// The mix with this id. None unless it is well formed and can work.
    pub fn of_mix(id: &str) -> Option<Self> {
        let mut words = id.strip_prefix(MIX)?.strip_prefix('.')?.split('.');
        let numbers: Vec<i8> = words.next()?.split('_').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let values = if let [size] = numbers[..] { (1..=size).collect() } else { numbers };
        let features = words.clone().filter_map(Feature::from_id).collect();
        let mut signs: Vec<Op> =
            Op::ARITHMETIC.into_iter().filter(|op| words.clone().any(|word| word == op.id())).collect();
        let mut recipe = Self { kind: None, values, signs: Vec::new(), features };
        if !recipe.has(Feature::Cages) {
            signs = recipe.usual_signs();
        }
        recipe.signs = signs;
        (recipe.id() == id && recipe.conflict().is_none()).then_some(recipe)
    }

    /// What cages start with when they are added.
    pub(super) fn usual_signs(&self) -> Vec<Op> {
        if self.has_regions() { vec![Op::Add] } else { Op::ARITHMETIC.into() }
    }

    fn counts_from_one(&self) -> bool {
        self.values.iter().copied().eq((1..=i8::MAX).take(self.values.len()))
    }

    /// What a mix is called until the player names it: its most telling rules.
    pub fn name(&self) -> Phrase {
        let mut features: Vec<Feature> = self.features.iter().copied().collect();
        features.sort_by_key(|feature| match feature {
            Feature::Singles | Feature::LongCages | Feature::Repeats => 2,
            Feature::Boxes | Feature::Cages => 1,
            _ => 0,
        });
        let names = features.iter().take(MOST_NAMED).map(|feature| feature.name());
        if features.is_empty() { phrase!("mix-plain") } else { phrase!("mix-name", rules = Arg::and(names)) }
    }

    /// Every rule, in one sentence.
    pub fn summary(&self) -> Phrase {
        let signs: Vec<&str> = self.ops().iter().map(|op| op.sign()).collect();
        let name = |&feature: &Feature| match feature {
            Feature::Cages => phrase!("mix-cages-with", signs = signs.join(" ")),
            _ => feature.name(),
        };
        let rules = [phrase!("mix-rows"), phrase!("mix-columns")].into_iter().chain(self.features.iter().map(name));
        phrase!("mix-summary", rules = Arg::and(rules))
    }
}
