//! Sums that the puzzle does not state. Whole houses have a known total, and so do the cages among them.

use crate::puzzle::{Cage, Cell, HouseFamily, Mask, Op, Puzzle};

/// A sum of more cells than this is not worth having.
const MAX_CELLS: usize = 6;

/// The `added` cells, less the `subtracted` ones, come to `target`. With no cells, the target has to be 0.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CellSum {
    pub added: Vec<Cell>,
    pub subtracted: Vec<Cell>,
    pub target: i64,
}

impl CellSum {
    /// An area and the rest of its grid give one sum with opposite signs, so the sides are put in a fixed order.
    fn normalised(mut added: Vec<Cell>, mut subtracted: Vec<Cell>, target: i64) -> Self {
        added.sort_unstable();
        subtracted.sort_unstable();
        if added < subtracted {
            Self { added: subtracted, subtracted: added, target: -target }
        } else {
            Self { added, subtracted, target }
        }
    }
}

/// What a value or a target counts for. For [`Op::Multiply`], it must turn a product into a sum, as an exponent does.
type Weight<'a> = &'a dyn Fn(i64) -> i64;

/// The sums that are left when the cages with this sign are taken from the totals of some houses.
pub(super) fn implied_sums(puzzle: &Puzzle, op: Op, weight: Weight) -> Vec<CellSum> {
    let mut sums = Vec::new();
    for family in puzzle.layout().families() {
        let houses = CagedHouses::new(puzzle, family, op, weight);
        let areas = (1..=Mask::first(family.houses.len()).0).map(Mask);
        for area in areas.filter(|&area| houses.cuts_few_cages(area) && houses.is_joined(area)) {
            houses.add_sums(area, &mut sums);
        }
    }
    sums.sort_unstable();
    sums.dedup();
    sums
}

/// How much of a cage must lie in an area for it to be taken from the area's total.
#[derive(Clone, Copy)]
enum Overlap {
    Whole,
    Most,
    Any,
}

impl Overlap {
    fn is_met(self, cage: &Cage, cells_inside: usize) -> bool {
        match self {
            Self::Whole => cells_inside == cage.cells.len(),
            Self::Most => 2 * cells_inside > cage.cells.len(),
            Self::Any => cells_inside > 0,
        }
    }
}

/// One family of houses, such as a grid's rows. An *area* is a set of them, as a mask.
struct CagedHouses<'a> {
    puzzle: &'a Puzzle,
    houses: Vec<&'a [Cell]>,
    weight: Weight<'a>,
    /// For each cell, its house in this family, if any.
    house_of: Vec<Mask>,
    /// The cages of known weight, each with the houses that it reaches into.
    cages: Vec<(&'a Cage, Mask)>,
}

impl<'a> CagedHouses<'a> {
    fn new(puzzle: &'a Puzzle, family: &HouseFamily, op: Op, weight: Weight<'a>) -> Self {
        let houses: Vec<_> = family.houses.iter().map(|&house| &puzzle.layout().houses()[house].cells[..]).collect();
        let mut house_of = vec![Mask::EMPTY; puzzle.layout().len()];
        for (index, &house) in (0..).zip(&houses) {
            for &cell in house {
                house_of[cell] = Mask::of(index);
            }
        }
        let mut cages = Vec::new();
        for cage in puzzle.cages() {
            // A product of zero says nothing of its other factors.
            let has_known_weight = cage.is_single() || (cage.op == op && (op == Op::Add || cage.target != 0));
            let reach = cage.cells.iter().fold(Mask::EMPTY, |all, &cell| all | house_of[cell]);
            if has_known_weight && !reach.is_empty() {
                cages.push((cage, reach));
            }
        }
        Self { puzzle, houses, weight, house_of, cages }
    }

    /// Each cage that an area cuts leaves at least one cell over. Counting them rules out most areas at little cost.
    fn cuts_few_cages(&self, area: Mask) -> bool {
        let is_cut = |reach: Mask| !(reach & area).is_empty() & !(reach - area).is_empty();
        self.cages.iter().map(|&(_, reach)| usize::from(is_cut(reach))).sum::<usize>() <= MAX_CELLS
    }

    /// Whether cages join all of an area's houses. If not, its sums would only add up those of its pieces.
    fn is_joined(&self, area: Mask) -> bool {
        let mut reached = Mask::of(area.0.trailing_zeros() as u8);
        let mut before = Mask::EMPTY;
        while reached != before {
            before = reached;
            for &(_, reach) in &self.cages {
                reached |= if (reach & reached).is_empty() { Mask::EMPTY } else { reach & area };
            }
        }
        reached == area
    }

    fn add_sums(&self, area: Mask, sums: &mut Vec<CellSum>) {
        let is_inside = |cell: Cell| !(self.house_of[cell] & area).is_empty();
        let count_inside = |cage: &Cage| cage.cells.iter().filter(|&&cell| is_inside(cell)).count();
        let cages: Vec<(&Cage, usize)> = self.cages.iter().map(|&(cage, _)| (cage, count_inside(cage))).collect();
        let values = self.puzzle.values();
        for overlap in [Overlap::Whole, Overlap::Most, Overlap::Any] {
            let taken = cages.iter().copied().filter(|&(cage, inside)| overlap.is_met(cage, inside));
            let mut cells_left = area.len() * values.len();
            for (cage, inside) in taken.clone() {
                let outside = cage.cells.len() - inside;
                cells_left = cells_left + outside - inside;
            }
            if cells_left > MAX_CELLS {
                continue;
            }
            let covered: Vec<Cell> = taken.clone().flat_map(|(cage, _)| &cage.cells).copied().collect();
            let area_cells = area.digits().flat_map(|house| self.houses[usize::from(house)]);
            let innies = area_cells.copied().filter(|cell| !covered.contains(cell)).collect();
            let outies = covered.iter().copied().filter(|&cell| !is_inside(cell)).collect();
            let house_total: i64 = values.iter().map(|&value| (self.weight)(value.into())).sum();
            let cages_total: i64 = taken.map(|(cage, _)| (self.weight)(cage.target)).sum();
            sums.push(CellSum::normalised(innies, outies, area.len() as i64 * house_total - cages_total));
        }
    }
}
