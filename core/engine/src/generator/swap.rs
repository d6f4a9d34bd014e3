//! Small changes to an answer that keep every house whole. One that no cage notices is a second answer, and that is
//! why most drafts stall. Looking for them costs far less than grading.

use arrayvec::ArrayVec;

use super::sets::Bits;
use crate::puzzle::{Cell, Digit, Layout, MAX_WIDTH};

/// A longer swap meets so many cages that one of them nearly always notices.
const LONGEST: usize = 8;

/// The cells that change, each with its new digit.
pub(super) type Swap = ArrayVec<(Cell, Digit), LONGEST>;

#[derive(Default)]
pub(super) struct Swaps {
    all: Vec<Swap>,
    /// For each cell, the swaps that change it.
    through: Vec<Bits>,
}

impl Swaps {
    pub fn of(layout: &Layout, answer: &[Digit]) -> Self {
        let mut homes = vec![[0; MAX_WIDTH]; layout.houses().len()];
        for cell in layout.cells() {
            layout.houses_of(cell).iter().for_each(|&house| homes[house][usize::from(answer[cell])] = cell);
        }
        let tray = Tray { layout, answer, homes };
        let mut swaps = Self { all: Vec::new(), through: vec![Bits::default(); layout.len()] };
        for cell in layout.cells() {
            let digits = (answer[cell] + 1..layout.width() as Digit).map(|other| tray.exchange_digits(cell, other));
            let reach = 1..layout.width() as isize;
            let lines = reach.flat_map(|far| [(far, 0), (0, far)]).map(|step| tray.exchange_lines(cell, step));
            // Any past the limit are left for the grade to find.
            for swap in
                digits.chain(lines).flatten().filter(|swap| tray.keeps_apart(swap)).take(Bits::LIMIT - swaps.all.len())
            {
                swap.iter().for_each(|&(cell, _)| swaps.through[cell].flip(swaps.all.len()));
                swaps.all.push(swap);
            }
        }
        swaps
    }

    pub fn all(&self) -> &[Swap] {
        &self.all
    }

    /// Those that change any of these cells.
    pub fn through(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = &Swap> {
        let mut found = Bits::default();
        cells.for_each(|cell| found.add_all(&self.through[cell]));
        found.map(|index| &self.all[index])
    }
}

/// Each method finds a swap only from its first cell, so that none is listed twice.
struct Tray<'a> {
    layout: &'a Layout,
    answer: &'a [Digit],
    /// For each house, the cell of each digit.
    homes: Vec<[Cell; MAX_WIDTH]>,
}

impl Tray<'_> {
    /// The cells that must make way if `cell` takes `digit`.
    fn displaced(&self, (cell, digit): (Cell, Digit)) -> impl Iterator<Item = Cell> {
        self.layout.houses_of(cell).iter().map(move |&house| self.homes[house][usize::from(digit)])
    }

    /// Whether it leaves no equal numbers a forbidden chess move apart.
    fn keeps_apart(&self, swap: &Swap) -> bool {
        let after = |cell| swap.iter().find(|change| change.0 == cell).map_or(self.answer[cell], |change| change.1);
        self.layout.move_pairs().iter().all(|&[a, b]| after(a) != after(b))
    }

    /// Two digits change places.
    fn exchange_digits(&self, first: Cell, other: Digit) -> Option<Swap> {
        let digit = self.answer[first];
        let opposite = |cell: Cell| (cell, digit + other - self.answer[cell]);
        self.follow(opposite(first), |swap, cell| {
            swap.push(opposite(cell));
            (self.answer[cell] == other || cell > first).then_some(())
        })
    }

    /// Cells of two rows, or of two columns, change places with those across from them.
    fn exchange_lines(&self, first: Cell, (rows, columns): (isize, isize)) -> Option<Swap> {
        let across = self.layout.step(first, rows, columns)?;
        let line = |cell| if rows == 0 { self.layout.place(cell).column } else { self.layout.place(cell).row };
        let swap = self.follow((first, self.answer[across]), |swap, cell| {
            let way = if line(cell) == line(first) { 1 } else { (line(cell) == line(across)).then_some(-1)? };
            swap.push((cell, self.answer[self.layout.step(cell, way * rows, way * columns)?]));
            (cell > first).then_some(())
        });
        // Four cells hold only two digits.
        swap.filter(|swap| swap.len() > 4)
    }

    /// Makes one change, then has `add` move each cell that is displaced, until none is.
    fn follow(&self, change: (Cell, Digit), add: impl Fn(&mut Swap, Cell) -> Option<()>) -> Option<Swap> {
        let mut swap = Swap::from_iter([change]);
        let mut done = 0;
        while let Some(&change) = swap.get(done) {
            for cell in self.displaced(change) {
                if swap.iter().all(|&(moved, _)| moved != cell) {
                    (swap.len() < LONGEST).then_some(())?;
                    add(&mut swap, cell)?;
                }
            }
            done += 1;
        }
        Some(swap)
    }
}
