//! Sums that the puzzle does not state. Whole houses have a known total, and so do the adding cages among them.

use crate::puzzle::{Cage, Cell, House, Mask, Op, Puzzle};

/// The cells `inside`, less those `outside`, come to `target`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    pub inside: Vec<Cell>,
    pub outside: Vec<Cell>,
    pub target: i64,
}

const MOST_CELLS: usize = 6;

/// When a cage is taken from a region's total, given how many cells it has there and in all.
const TAKEN_IF: [fn(usize, usize) -> bool; 3] =
    [|within, all| within == all, |within, all| 2 * within > all, |within, _| within > 0];

pub(super) fn sums(puzzle: &Puzzle) -> Vec<Sum> {
    let mut sums = Vec::new();
    for houses in puzzle.layout().houses().chunk_by(|a, b| (a.grid, a.kind) == (b.grid, b.kind)) {
        let family = Family::new(puzzle, houses);
        let regions = (1..=Mask::first(houses.len()).0).map(Mask);
        for region in regions.filter(|&region| family.cuts_few_cages(region) && family.is_joined(region)) {
            sums.extend(family.remainders(region));
        }
    }
    sums.sort_unstable();
    sums.dedup();
    sums
}

/// The rows, the columns or the boxes of one grid. A region is a set of them.
struct Family<'a> {
    puzzle: &'a Puzzle,
    houses: &'a [House],
    /// For each cell, its house here, if any.
    homes: Vec<Mask>,
    /// The adding cages that reach into it, each with its houses.
    cages: Vec<(&'a Cage, Mask)>,
}

impl<'a> Family<'a> {
    fn new(puzzle: &'a Puzzle, houses: &'a [House]) -> Self {
        let mut homes = vec![Mask::EMPTY; puzzle.layout().len()];
        for (index, house) in (0..).zip(houses) {
            house.cells.iter().for_each(|&cell| homes[cell] = Mask::of(index));
        }
        let reach = |cage: &'a Cage| (cage, cage.cells.iter().fold(Mask::EMPTY, |all, &cell| all | homes[cell]));
        let cages = puzzle.cages().iter().filter(|cage| cage.op == Op::Add).map(reach);
        Self { puzzle, houses, cages: cages.filter(|(_, reach)| !reach.is_empty()).collect(), homes }
    }

    /// Each cage that it cuts leaves a cell over, at least. This rules out most regions at little cost.
    fn cuts_few_cages(&self, region: Mask) -> bool {
        let is_cut = |reach: Mask| !(reach & region).is_empty() & !(reach - region).is_empty();
        self.cages.iter().map(|&(_, reach)| usize::from(is_cut(reach))).sum::<usize>() <= MOST_CELLS
    }

    /// Otherwise its sums would only add up those of its pieces.
    fn is_joined(&self, region: Mask) -> bool {
        let (mut reached, mut before) = (Mask::of(region.0.trailing_zeros() as u8), Mask::EMPTY);
        while reached != before {
            before = reached;
            for &(_, reach) in &self.cages {
                reached |= if (reach & reached).is_empty() { Mask::EMPTY } else { reach & region };
            }
        }
        reached == region
    }

    fn remainders(&self, region: Mask) -> impl Iterator<Item = Sum> {
        let is_within = move |cell: &Cell| !(self.homes[*cell] & region).is_empty();
        let count = |&(cage, _): &(&'a Cage, Mask)| (cage, cage.cells.iter().filter(|cell| is_within(cell)).count());
        let counted: Vec<(&Cage, usize)> = self.cages.iter().map(count).collect();
        let values = self.puzzle.values();
        TAKEN_IF.into_iter().filter_map(move |is_taken| {
            let taken = counted.iter().filter(|(cage, within)| is_taken(*within, cage.cells.len()));
            let left = taken
                .clone()
                .fold(region.len() * values.len(), |left, (cage, within)| left + cage.cells.len() - 2 * within);
            (1..=MOST_CELLS).contains(&left).then(|| {
                let covered: Vec<Cell> = taken.clone().flat_map(|(cage, _)| &cage.cells).copied().collect();
                let cells = region.digits().flat_map(|house| &self.houses[usize::from(house)].cells);
                let inside = cells.copied().filter(|cell| !covered.contains(cell)).collect();
                let outside = covered.iter().copied().filter(|cell| !is_within(cell)).collect();
                let whole = region.len() as i64 * values.iter().map(|&value| i64::from(value)).sum::<i64>();
                Sum::new(inside, outside, whole - taken.map(|(cage, _)| cage.target).sum::<i64>())
            })
        })
    }
}

impl Sum {
    /// A region and the rest of its grid give one sum with opposite signs, so the sides are put in order.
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
