//! All that is known to add up, or multiply, to something: houses, cages, kept cages and the numbers on the board.

use calcudoku_engine::puzzle::{Cell, Digit, KeptCage, Op, Puzzle};

use super::linear::{KnownSums, is_whole, is_zero, nearest_whole};
use super::working::{Source, Working};

/// A difference is looked for among this many empty squares at most, since every way to part them is tried.
const MOST_IN_A_DIFFERENCE: usize = 8;
/// No working that counts each square more often than this is written out.
const LARGEST_DIVISOR: i32 = 1000;

/// The squares of `cells`, less those of `subtracted`, make what the source says.
pub(super) struct Fact<'a> {
    pub source: Source,
    pub cells: &'a [Cell],
    pub subtracted: &'a [Cell],
}

/// The facts of one position, for sums or for products.
pub(crate) struct Facts<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) numbers: &'a [Option<Digit>],
    pub(super) op: Op,
    /// Drawn and kept cages, then houses.
    pub(super) groups: Vec<Fact<'a>>,
    /// The filled cells, which come before the groups among the known sums.
    filled: Vec<Cell>,
    sums: KnownSums,
}

/// Some squares make so much more than the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub added: Vec<Cell>,
    pub subtracted: Vec<Cell>,
    pub working: Working,
}

impl<'a> Facts<'a> {
    /// `op` adds or multiplies.
    pub fn new(puzzle: &'a Puzzle, numbers: &'a [Option<Digit>], kept: &'a [KeptCage], op: Op) -> Self {
        let layout = puzzle.layout();
        let fact = |source, cells| Fact { source, cells, subtracted: &[] };
        let cages = puzzle.all_cages().iter().filter(|cage| cage.op == op || cage.is_single());
        let mut groups: Vec<Fact<'a>> = cages.map(|cage| fact(Source::Cage(cage.target), &cage.cells[..])).collect();
        for cage in kept.iter().filter(|_| op == Op::Add) {
            groups.push(Fact { subtracted: &cage.subtracted, ..fact(Source::Cage(cage.total), &cage.cells) });
        }
        // A product of 0 says nothing about any part of it.
        if op == Op::Add || !puzzle.values().contains(&0) {
            let houses = layout.houses().iter().enumerate();
            groups.extend(houses.map(|(index, house)| fact(Source::House(index), &house.cells)));
        }
        groups.retain(|fact| !fact.is_broken(puzzle, numbers, op));

        // Of workings with as many terms, the one with the plainest is the cheapest.
        let filled: Vec<Cell> = layout.cells().filter(|&cell| numbers[cell].is_some()).collect();
        let mut sums = KnownSums::new(layout.len());
        for &cell in &filled {
            sums.add(&[cell], &[], 0.99);
        }
        for fact in &groups {
            sums.add(fact.cells, fact.subtracted, if matches!(fact.source, Source::House(_)) { 1.01 } else { 1.0 });
        }
        Self { puzzle, numbers, op, groups, filled, sums }
    }

    /// The shortest working for `added` less `subtracted`. None if no adding and taking away of facts gives it.
    pub fn working(&self, added: &[Cell], subtracted: &[Cell]) -> Option<Working> {
        let times = self.sums.cheapest(added, subtracted)?;
        let used: Vec<(usize, f64)> = times.into_iter().enumerate().filter(|&(_, times)| !is_zero(times)).collect();
        let makes_whole = |&divisor: &i32| used.iter().all(|(_, times)| is_whole(times * f64::from(divisor)));
        let divisor = (1..=LARGEST_DIVISOR).find(makes_whole)?;

        // Counting every square again in whole numbers leaves no room for a rounding error.
        let mut counts = vec![0; self.numbers.len()];
        let mut count = |added: &[Cell], subtracted: &[Cell], times: i32| {
            for (cells, times) in [(added, times), (subtracted, -times)] {
                for &cell in cells {
                    counts[cell] += times;
                }
            }
        };
        count(added, subtracted, -divisor);
        let mut numbers = Vec::new();
        let mut parts = Vec::new();
        for (index, times) in used {
            let times = nearest_whole(times * f64::from(divisor));
            if let Some(&cell) = self.filled.get(index) {
                count(&[cell], &[], times);
                numbers.push((Source::Number(self.value(cell)?), times));
            } else {
                let fact = &self.groups[index - self.filled.len()];
                count(fact.cells, fact.subtracted, times);
                parts.push((fact.source, times));
            }
        }
        parts.append(&mut numbers);
        Working::new(self.puzzle, self.op, &parts, divisor).filter(|_| counts.iter().all(|&count| count == 0))
    }

    /// Parts the squares into two sides whose difference is known, the larger first. Their sum should not be.
    pub fn difference(&self, cells: &[Cell]) -> Option<Difference> {
        let empty: Vec<Cell> = cells.iter().copied().filter(|&cell| self.numbers[cell].is_none()).collect();
        if !(2..=MOST_IN_A_DIFFERENCE).contains(&empty.len()) {
            return None;
        }
        let parts: Vec<Vec<f64>> = empty.iter().map(|&cell| self.sums.unknown_part(cell)).collect();
        // Each bit of a choice says that an empty square is subtracted. The last one never is.
        let is_subtracted = |choice: u32, place: usize| choice >> place & 1 == 1;
        let cancels = |&choice: &u32| {
            let signed =
                |place: usize, row: usize| if is_subtracted(choice, place) { -1.0 } else { 1.0 } * parts[place][row];
            (0..parts[0].len()).all(|row| is_zero((0..empty.len()).map(|place| signed(place, row)).sum()))
        };
        let choice = (1..1 << (empty.len() - 1)).filter(cancels).min_by_key(|choice| choice.count_ones())?;
        let (mut subtracted, mut added): (Vec<Cell>, Vec<Cell>) = cells
            .iter()
            .partition(|cell| empty.iter().position(|it| it == *cell).is_some_and(|at| is_subtracted(choice, at)));
        let mut working = self.working(&added, &subtracted)?;
        if working.result.is_negative() {
            std::mem::swap(&mut added, &mut subtracted);
            working = working.turned_round(self.puzzle)?;
        }
        Some(Difference { added, subtracted, working })
    }

    pub(super) fn value(&self, cell: Cell) -> Option<i8> {
        self.numbers[cell].map(|digit| self.puzzle.layout().value(digit))
    }
}

impl Fact<'_> {
    /// Whether it is full and its numbers make something else. Those then count in its place.
    fn is_broken(&self, puzzle: &Puzzle, numbers: &[Option<Digit>], op: Op) -> bool {
        let values = |cells: &[Cell]| -> Option<Vec<i8>> {
            cells.iter().map(|&cell| Some(puzzle.layout().value(numbers[cell]?))).collect()
        };
        let (Some(added), Some(subtracted)) = (values(self.cells), values(self.subtracted)) else { return false };
        let made = op.apply(&added).map(|made| made - op.apply(&subtracted).unwrap_or(0));
        match self.source {
            Source::Cage(target) => made != Some(target),
            _ => made != op.apply(puzzle.values()),
        }
    }
}
