//! Sums that the puzzle does not state. Whole houses have a known total, and so do the cages among them.

use crate::puzzle::{Cage, Cell, HouseFamily, Mask, Op, Puzzle};

/// The cells `inside`, less those `outside`, come to `target`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    pub inside: Vec<Cell>,
    pub outside: Vec<Cell>,
    pub target: i64,
}

const MOST_CELLS: usize = 6;

/// When a cage is taken from an area's total, given how many cells it has there and in all.
const TAKEN_IF: [fn(usize, usize) -> bool; 3] =
    [|within, all| within == all, |within, all| 2 * within > all, |within, _| within > 0];

/// What a value or a target counts for. For [`Op::Multiply`], it must turn a product into a sum, as an exponent does.
type Weight<'a> = &'a dyn Fn(i64) -> i64;

/// Those that the cages with this sign leave. One with no cells has to come to 0.
pub(super) fn sums(puzzle: &Puzzle, op: Op, weight: Weight) -> Vec<Sum> {
    let mut sums = Vec::new();
    for family in puzzle.layout().families() {
        let houses = CagedHouses::new(puzzle, family, op, weight);
        let areas = (1..=Mask::first(family.houses.len()).0).map(Mask);
        for area in areas.filter(|&area| houses.cuts_few_cages(area) && houses.is_joined(area)) {
            sums.extend(houses.remainders(area));
        }
    }
    sums.sort_unstable();
    sums.dedup();
    sums
}

/// One family of houses, such as a grid's rows. An area is a set of them.
struct CagedHouses<'a> {
    puzzle: &'a Puzzle,
    houses: Vec<&'a [Cell]>,
    weight: Weight<'a>,
    /// For each cell, its house here, if any.
    homes: Vec<Mask>,
    /// The cages of known weight that reach into it, each with its houses.
    cages: Vec<(&'a Cage, Mask)>,
}

impl<'a> CagedHouses<'a> {
    fn new(puzzle: &'a Puzzle, family: &HouseFamily, op: Op, weight: Weight<'a>) -> Self {
        let houses: Vec<_> = family.houses.iter().map(|&house| &puzzle.layout().houses()[house].cells[..]).collect();
        let mut homes = vec![Mask::EMPTY; puzzle.layout().len()];
        for (index, house) in (0..).zip(&houses) {
            house.iter().for_each(|&cell| homes[cell] = Mask::of(index));
        }
        // A product of zero says nothing of its other factors.
        let is_known = |cage: &&Cage| cage.is_single() || (cage.op == op && (op == Op::Add || cage.target != 0));
        let reach = |cage: &'a Cage| (cage, cage.cells.iter().fold(Mask::EMPTY, |all, &cell| all | homes[cell]));
        let cages = puzzle.cages().iter().filter(is_known).map(reach).filter(|(_, reach)| !reach.is_empty()).collect();
        Self { puzzle, houses, weight, homes, cages }
    }

    /// Each cage that it cuts leaves a cell over, at least. This rules out most areas at little cost.
    fn cuts_few_cages(&self, area: Mask) -> bool {
        let is_cut = |reach: Mask| !(reach & area).is_empty() & !(reach - area).is_empty();
        self.cages.iter().map(|&(_, reach)| usize::from(is_cut(reach))).sum::<usize>() <= MOST_CELLS
    }

    /// Otherwise its sums would only add up those of its pieces.
    fn is_joined(&self, area: Mask) -> bool {
        let (mut reached, mut before) = (Mask::of(area.0.trailing_zeros() as u8), Mask::EMPTY);
        while reached != before {
            before = reached;
            for &(_, reach) in &self.cages {
                reached |= if (reach & reached).is_empty() { Mask::EMPTY } else { reach & area };
            }
        }
        reached == area
    }

    fn remainders(&self, area: Mask) -> impl Iterator<Item = Sum> {
        let is_within = move |cell: &Cell| !(self.homes[*cell] & area).is_empty();
        let count = |&(cage, _): &(&'a Cage, Mask)| (cage, cage.cells.iter().filter(|cell| is_within(cell)).count());
        let counted: Vec<(&Cage, usize)> = self.cages.iter().map(count).collect();
        let values = self.puzzle.values();
        TAKEN_IF.into_iter().filter_map(move |is_taken| {
            let taken = counted.iter().filter(|(cage, within)| is_taken(*within, cage.cells.len()));
            let left = taken
                .clone()
                .fold(area.len() * values.len(), |left, (cage, within)| left + cage.cells.len() - 2 * within);
            (left <= MOST_CELLS).then(|| {
                let covered: Vec<Cell> = taken.clone().flat_map(|(cage, _)| &cage.cells).copied().collect();
                let cells = area.digits().flat_map(|house| self.houses[usize::from(house)]);
                let inside = cells.copied().filter(|cell| !covered.contains(cell)).collect();
                let outside = covered.iter().copied().filter(|cell| !is_within(cell)).collect();
                let whole = area.len() as i64 * values.iter().map(|&value| (self.weight)(value.into())).sum::<i64>();
                Sum::new(inside, outside, whole - taken.map(|(cage, _)| (self.weight)(cage.target)).sum::<i64>())
            })
        })
    }
}

impl Sum {
    /// An area and the rest of its grid give one sum with opposite signs, so the sides are put in order.
    fn new(mut inside: Vec<Cell>, mut outside: Vec<Cell>, target: i64) -> Self {
        inside.sort_unstable();
        outside.sort_unstable();
        if inside < outside {
            Self { inside: outside, outside: inside, target: -target }
        } else {
            Self { inside, outside, target }
        }
    }
}
