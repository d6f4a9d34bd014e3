//! Small changes to an answer that keep every house whole. One that no cage notices is a second answer, and that is
//! why most drafts stall. Looking for them costs far less than grading.

use arrayvec::ArrayVec;

use super::sets::BitSet;
use crate::puzzle::{Cell, Digit, Layout, MAX_WIDTH};

/// A longer swap meets so many cages that one of them nearly always notices.
const LONGEST: usize = 8;

/// A cell, and the digit that a swap gives it.
#[derive(Clone, Copy)]
struct NewDigit {
    cell: Cell,
    digit: Digit,
}

pub(super) struct Swap(ArrayVec<NewDigit, LONGEST>);

impl Swap {
    /// The cells that change.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|change| change.cell)
    }

    /// The digit that any cell holds after the swap.
    #[inline]
    pub fn digit_at(&self, answer: &[Digit], cell: Cell) -> Digit {
        self.0.iter().find(|change| change.cell == cell).map_or(answer[cell], |change| change.digit)
    }
}

#[derive(Default)]
pub(super) struct Swaps {
    all: Vec<Swap>,
    /// For each cell, the swaps that change it.
    through: Vec<BitSet>,
}

impl Swaps {
    pub fn of(layout: &Layout, answer: &[Digit]) -> Self {
        let finder = SwapFinder::new(layout, answer);
        let mut swaps = Self { all: Vec::new(), through: vec![BitSet::default(); layout.len()] };
        for cell in layout.cells() {
            // Any swaps past the limit are left for the grade to find.
            for swap in finder.starting_at(cell).take(BitSet::LIMIT - swaps.all.len()) {
                for changed in swap.cells() {
                    swaps.through[changed].insert(swaps.all.len());
                }
                swaps.all.push(swap);
            }
        }
        swaps
    }

    pub fn all(&self) -> &[Swap] {
        &self.all
    }

    /// The swaps that change any of these cells.
    pub fn through(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = &Swap> {
        let mut indices = BitSet::default();
        for cell in cells {
            indices.add_all(&self.through[cell]);
        }
        indices.map(|index| &self.all[index])
    }
}

/// Finds each swap from just one of its cells, so that none is listed twice.
struct SwapFinder<'a> {
    layout: &'a Layout,
    answer: &'a [Digit],
    /// For each house, the cell of each digit.
    positions: Vec<[Cell; MAX_WIDTH]>,
}

impl<'a> SwapFinder<'a> {
    fn new(layout: &'a Layout, answer: &'a [Digit]) -> Self {
        let mut positions = vec![[0; MAX_WIDTH]; layout.houses().len()];
        for cell in layout.cells() {
            for &house in layout.houses_of(cell) {
                positions[house][usize::from(answer[cell])] = cell;
            }
        }
        Self { layout, answer, positions }
    }

    fn starting_at(&self, cell: Cell) -> impl Iterator<Item = Swap> {
        let width = self.layout.width();
        let higher_digits = self.answer[cell] + 1..width as Digit;
        let of_digits = higher_digits.filter_map(move |other| self.exchange_digits(cell, other));
        let offsets = (1..width as isize).flat_map(|distance| [(distance, 0), (0, distance)]);
        let of_lines = offsets.filter_map(move |(rows, columns)| self.exchange_lines(cell, rows, columns));
        of_digits.chain(of_lines).filter(|swap| self.keeps_chess_moves(swap))
    }

    /// Whether a swap leaves no equal numbers a forbidden chess move apart.
    fn keeps_chess_moves(&self, swap: &Swap) -> bool {
        self.layout.move_pairs().iter().all(|&[a, b]| swap.digit_at(self.answer, a) != swap.digit_at(self.answer, b))
    }

    /// Two digits change places. `first` must be the earliest cell that holds the lower one.
    fn exchange_digits(&self, first: Cell, higher: Digit) -> Option<Swap> {
        let lower = self.answer[first];
        self.follow(NewDigit { cell: first, digit: higher }, |cell| {
            if self.answer[cell] == higher { Some(lower) } else { (cell > first).then_some(higher) }
        })
    }

    /// Cells of two rows, or of two columns, change places with those across from them. `first` must be the earliest.
    fn exchange_lines(&self, first: Cell, rows: isize, columns: isize) -> Option<Swap> {
        let across = self.layout.step(first, rows, columns)?;
        let line = |cell| if rows == 0 { self.layout.place(cell).column } else { self.layout.place(cell).row };
        let swap = self.follow(NewDigit { cell: first, digit: self.answer[across] }, |cell| {
            let opposite = match line(cell) {
                _ if cell < first => return None,
                own if own == line(first) => self.layout.step(cell, rows, columns)?,
                own if own == line(across) => self.layout.step(cell, -rows, -columns)?,
                _ => return None,
            };
            Some(self.answer[opposite])
        })?;
        // A swap of four cells has only two digits, and so is found as an exchange of those.
        (swap.0.len() > 4).then_some(swap)
    }

    /// Makes one change, then changes each cell that it displaces, and so on until none is displaced. It gives up if
    /// `new_digit` has no digit for a displaced cell, or the swap grows too long.
    fn follow(&self, first: NewDigit, new_digit: impl Fn(Cell) -> Option<Digit>) -> Option<Swap> {
        let mut changes = ArrayVec::new();
        changes.push(first);
        let mut followed = 0;
        while let Some(&change) = changes.get(followed) {
            for &house in self.layout.houses_of(change.cell) {
                let displaced = self.positions[house][usize::from(change.digit)];
                if changes.iter().all(|other| other.cell != displaced) {
                    changes.try_push(NewDigit { cell: displaced, digit: new_digit(displaced)? }).ok()?;
                }
            }
            followed += 1;
        }
        Some(Swap(changes))
    }
}
