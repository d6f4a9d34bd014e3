//! How one combination meets the notes of a cage: why it does not fit, or what settles its order.
//!
//! Both come from a few cells that can take only a few of its numbers, or from a few numbers that have only a few cells.

use crate::logic::state::State;
use crate::logic::state::cluster::Cluster;
use crate::logic::state::packed::PackedMasks;
use crate::puzzle::{Cell, Combination, Digit, Mask};
use crate::words::{Arg, Phrase, phrase};

/// More cells or numbers than this are not taken in at a glance.
const MAX_AT_A_GLANCE: usize = 4;

pub(super) struct Fit<'f> {
    pub state: &'f State<'f>,
    pub cluster: &'f Cluster,
    pub combination: Combination,
    /// The cells' candidates that are digits of the combination.
    pub candidates: PackedMasks,
}

/// Some of the cells and some of the digits, of which one side has no choice but the other.
#[derive(Clone, Copy)]
struct Bottleneck {
    positions: Mask,
    digits: Mask,
    /// Whether the cells can take no other digits. If not, the digits have no other cells.
    confines_cells: bool,
}

/// Something that settles a part of the order.
struct Insight {
    words: Phrase,
    ruled_out: PackedMasks,
}

impl Fit<'_> {
    /// Why there is no permutation.
    pub fn misfit(&self) -> Phrase {
        if let Some(bottleneck) = self.bottlenecks().into_iter().find(|&bottleneck| self.room(bottleneck) < 0) {
            let (squares, values) = self.names(bottleneck);
            return match bottleneck {
                Bottleneck { digits: Mask::EMPTY, .. } => phrase!("hint-misfit-square", square = squares),
                Bottleneck { positions: Mask::EMPTY, .. } => phrase!("hint-misfit-missing", values = values),
                Bottleneck { confines_cells: true, .. } => {
                    phrase!("hint-misfit-squares", squares = squares, values = values)
                }
                Bottleneck { .. } => phrase!("hint-misfit-numbers", squares = squares, values = values),
            };
        }
        if let Some(digit) = self.repeated().find(|&digit| self.places_for(digit).is_empty()) {
            return phrase!("hint-misfit-repeat", value = self.state.value(digit));
        }
        match self.insights().into_iter().find(|insight| insight.ruled_out != PackedMasks::NONE) {
            Some(Insight { words, ruled_out }) => {
                phrase!("hint-fails-because", order = words, failure = self.without(ruled_out).misfit())
            }
            None => phrase!("hint-misfit-order"),
        }
    }

    /// Clauses that say why some candidates are in no permutation, and the candidates that they leave unexplained.
    pub fn order(&self, unused: PackedMasks) -> (Vec<Phrase>, PackedMasks) {
        if unused == PackedMasks::NONE {
            return (Vec::new(), unused);
        }
        // Of the insights that explain the most, the first is the simplest.
        let best = self.insights().into_iter().rev().max_by_key(|insight| (insight.ruled_out & unused).len());
        let Some(Insight { words, ruled_out }) = best.filter(|insight| insight.ruled_out & unused != PackedMasks::NONE)
        else {
            return (Vec::new(), unused);
        };
        let (mut clauses, unexplained) = self.without(ruled_out).order(unused - ruled_out);
        clauses.insert(0, words);
        (clauses, unexplained)
    }

    /// With one digit tried in one cell.
    pub fn with(&self, position: usize, digit: Digit) -> Self {
        if self.among(Mask::of(digit)).count() == 1 {
            return self.without(self.ruled_out_by(Mask::of(position as Digit), Mask::of(digit)));
        }
        Self { candidates: self.cluster.putting(self.candidates, position, digit), ..*self }
    }

    fn without(&self, ruled_out: PackedMasks) -> Self {
        Self { candidates: self.candidates - ruled_out, ..*self }
    }

    /// What can be seen of the order at a glance.
    fn insights(&self) -> Vec<Insight> {
        let mut insights: Vec<Insight> = self.repeated().filter_map(|digit| self.insight_of_repeat(digit)).collect();
        for tight in self.bottlenecks().into_iter().filter(|&bottleneck| self.room(bottleneck) == 0) {
            let (squares, values) = self.names(tight);
            let words = if tight.confines_cells {
                phrase!("hint-order-squares", squares = squares, count = tight.positions.len(), values = values)
            } else {
                phrase!("hint-order-numbers", squares = squares, values = values)
            };
            insights.push(Insight { words, ruled_out: self.ruled_out_by(tight.positions, tight.digits) });
        }
        insights
    }

    /// A repeated digit needs cells that do not see each other, and there may be only one way to find those.
    fn insight_of_repeat(&self, digit: Digit) -> Option<Insight> {
        let places = self.places_for(digit);
        let always = places.iter().copied().reduce(|all, one| all & one).filter(|always| !always.is_empty())?;
        let squares = self.state.square_names(self.cells_at(always));
        let value = self.state.value(digit);
        let ruled_out = self.ruled_out_by(always, Mask::of(digit));
        Some(if places.len() == 1 {
            Insight { words: phrase!("hint-order-repeats", squares = squares, value = value), ruled_out }
        } else {
            let sure = self.cells_at(always);
            let is_apart = |cell| sure.iter().all(|&own| !self.state.differ(own, cell));
            let ruled_out =
                ruled_out - self.cluster.pack(|cell| if is_apart(cell) { Mask::of(digit) } else { Mask::EMPTY });
            Insight { words: phrase!("hint-order-one-repeat", squares = squares, value = value), ruled_out }
        })
    }

    fn repeated(&self) -> impl Iterator<Item = Digit> {
        self.combination.mask().digits().filter(|&digit| self.among(Mask::of(digit)).count() > 1)
    }

    /// Each set of positions that could hold all of a digit's repeats.
    fn places_for(&self, digit: Digit) -> Vec<Mask> {
        let able = self.all_positions().digits().filter(|&at| self.candidates.get(at.into()).has(digit)).collect();
        let are_apart = |&positions: &Mask| {
            let cells = self.cells_at(positions);
            cells.iter().all(|&a| cells.iter().all(|&b| a == b || !self.state.differ(a, b)))
        };
        subsets(able, self.among(Mask::of(digit)).count()).filter(are_apart).collect()
    }

    fn all_positions(&self) -> Mask {
        Mask::first(self.cluster.cells().len())
    }

    /// The smallest first.
    fn bottlenecks(&self) -> Vec<Bottleneck> {
        let all_positions = self.all_positions();
        let of_position = |position: Digit| self.candidates.get(position.into());
        let mut all = Vec::new();
        for size in 1..=MAX_AT_A_GLANCE.min(all_positions.len()) {
            for positions in subsets(all_positions, size) {
                let digits = positions.digits().fold(Mask::EMPTY, |all, position| all | of_position(position));
                all.push(Bottleneck { positions, digits, confines_cells: true });
            }
            for digits in subsets(self.combination.mask(), size) {
                let positions = all_positions.digits().filter(|&at| !(of_position(at) & digits).is_empty()).collect();
                all.push(Bottleneck { positions, digits, confines_cells: false });
            }
        }
        all
    }

    /// How many more there are on the side that is chosen from than on the side that must choose.
    fn room(&self, bottleneck: Bottleneck) -> isize {
        let more_digits = self.among(bottleneck.digits).count() as isize - bottleneck.positions.len() as isize;
        if bottleneck.confines_cells { more_digits } else { -more_digits }
    }

    /// The candidates that are lost if some cells and some digits belong to each other.
    fn ruled_out_by(&self, positions: Mask, digits: Mask) -> PackedMasks {
        let cells = self.cells_at(positions);
        let others = self.combination.mask() - digits;
        self.candidates & self.cluster.pack(|cell| if cells.contains(&cell) { others } else { digits })
    }

    fn names(&self, Bottleneck { positions, digits, .. }: Bottleneck) -> (Arg, Arg) {
        let values = self.among(digits).map(|digit| self.state.value(digit));
        (self.state.square_names(self.cells_at(positions)), Arg::and(values))
    }

    /// Those of the combination's digits, each as often as it has it.
    fn among(&self, digits: Mask) -> impl Iterator<Item = Digit> {
        self.combination.digits().filter(move |&digit| digits.has(digit))
    }

    fn cells_at(&self, positions: Mask) -> Vec<Cell> {
        positions.digits().map(|position| self.cluster.cells()[usize::from(position)]).collect()
    }
}

fn subsets(all: Mask, size: usize) -> impl Iterator<Item = Mask> {
    let smaller = move |subset: &u16| (*subset > 0).then(|| (subset - 1) & all.0);
    std::iter::successors(Some(all.0), smaller).map(Mask).filter(move |subset| subset.len() == size)
}
