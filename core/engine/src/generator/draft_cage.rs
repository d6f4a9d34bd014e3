//! A cage in the making: cells of the answer, with a sign that suits them.

use arrayvec::ArrayVec;

use super::rng::SeededRng;
use super::sets::{Cells, MOST_CELLS};
use super::signs::Sign;
use super::template::Template;
use crate::puzzle::{Cage, Cell, Digit, Mask};

/// The most squares of a cage that runs over an edge.
const LARGEST_WRAPPED: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct DraftCage {
    pub cells: Cells,
    pub sign: Sign,
    pub repeats: bool,
    pub wraps: bool,
}

impl DraftCage {
    /// None if the recipe allows no cage on these cells.
    pub fn new(template: &Template, answer: &[Digit], cells: Cells, rng: &mut SeededRng) -> Option<Self> {
        let digits = cells.iter().map(|cell| answer[cell]);
        let choose = |signs: &[Sign]| rng.weighted(signs.iter().map(|sign| (sign, sign.weight.into()))).copied();
        let sign = template.signs.of(digits.clone(), choose)?;
        let repeats = digits.collect::<Mask>().len() < cells.len();
        let wraps = template.signs.rules.wraps && runs_over_an_edge(template, &cells);
        (!wraps || cells.len() <= LARGEST_WRAPPED).then_some(Self { cells, sign, repeats, wraps })
    }

    #[inline]
    pub fn is_same(&self, other: &Self) -> bool {
        (self.sign.target, self.cells.len()) == (other.sign.target, other.cells.len())
            && (self.sign.op == other.sign.op || self.cells.len() == 1)
            && self.cells.iter().all(|cell| other.cells.contains(cell))
    }

    /// Whether the cage would still hold with these digits.
    pub fn allows(&self, template: &Template, digit: impl Fn(Cell) -> Digit) -> bool {
        let shown = |sign: &Sign| (template.signs.rules.shown(sign.op), sign.target);
        template
            .signs
            .of(self.cells.iter().map(&digit), |signs| signs.iter().any(|sign| shown(sign) == shown(&self.sign)))
    }

    /// Roughly how many of these candidates it would strike out. The generator only ranks cages by it.
    pub fn strikes(&self, template: &Template, candidates: &[Mask]) -> i32 {
        let combinations = template.signs.combinations(self.cells.len(), &self.sign);
        if combinations.is_empty() {
            return 0;
        }
        let masks: ArrayVec<Mask, MOST_CELLS> = self.cells.iter().map(|cell| candidates[cell]).collect();
        let offered = masks.iter().fold(Mask::EMPTY, |all, &mask| all | mask);
        let fits =
            |&&digits: &&Mask| (digits - offered).is_empty() && masks.iter().all(|&mask| !(mask & digits).is_empty());
        let possible = combinations.iter().filter(fits).fold(Mask::EMPTY, |all, &digits| all | digits);
        masks.iter().map(|&mask| (mask - possible).len() as i32).sum()
    }

    pub fn to_cage(self, template: &Template) -> Cage {
        Cage::new(self.cells.iter().collect(), template.signs.rules.shown(self.sign.op), self.sign.target)
    }
}

/// Looking at opposite edges first spares most cages the search for pieces.
fn runs_over_an_edge(template: &Template, cells: &Cells) -> bool {
    let places = || cells.iter().map(|cell| template.layout.place(cell));
    let far = template.layout.width() - 1;
    places().any(|a| places().any(|b| a.row + far == b.row || a.column + far == b.column))
        && template.layout.pieces(&cells.iter().collect::<Vec<_>>()).len() > 1
}
