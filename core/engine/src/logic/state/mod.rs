//! The numbers and candidates that techniques reason from. Nothing else is remembered between steps, so a hint asked
//! for afresh sees just what grading saw.

pub mod group;
pub mod kept;
pub mod leftovers;
pub mod limits;
pub mod lookups;
pub mod losses;
pub mod mask_set;
pub mod open_cage;
pub mod outcome;
mod small_sets;
pub mod squares;
pub mod sums;
mod transpose;

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use kept::Kept;
use limits::Limit;
use lookups::{Lookups, Task};
use open_cage::{Fillings, OpenCage};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use squares::{MAX_SQUARES, Squares};
use transpose::transposed;

use crate::puzzle::{Cage, Cell, Combination, Constraint, Digit, Layout, MAX_WIDTH, Mask, Op, Puzzle};

/// With more than nine values, a larger cage has so many ways to be filled that a hint would take seconds.
const MAX_LISTED_IF_WIDE: usize = 6;

/// Counts changes, so that a technique can skip what it has already seen.
pub type Time = u32;

/// A house, and the candidates or the number of each square that its limits depend on.
type LimitsKey = (usize, SmallVec<[u16; 64]>);

#[derive(Clone, Default)]
struct CageState {
    empty: usize,
    /// Its empty squares, once it is listed.
    squares: Squares,
    /// In `State::combinations`: what its empty squares could hold, whatever their candidates.
    list: Option<Range<usize>>,
    /// Kept because planning a hint asks for them in hundreds of trials, which differ in a few squares.
    fillings: RefCell<Option<Rc<Fillings>>>,
}

/// When each square, house and cage last changed. A full cage counts as never changed.
#[derive(Clone)]
pub struct Changes {
    pub now: Time,
    pub cells: Vec<Time>,
    pub houses: Vec<Time>,
    pub cages: Vec<Time>,
}

#[derive(Clone)]
pub struct State<'a> {
    pub puzzle: &'a Puzzle,
    pub layout: &'a Layout,
    pub lookups: Rc<Lookups>,
    masks: Vec<Mask>,
    /// The masks again, but empty for a filled square.
    candidates: Vec<Mask>,
    numbers: Vec<Option<Digit>>,
    /// The filled squares, earliest first.
    order: Vec<Cell>,
    broken: bool,
    cages: Vec<CageState>,
    combinations: Vec<Combination>,
    /// Listed when first asked for, and again after each number.
    kept: OnceCell<Rc<[Kept]>>,
    /// Shared with its clones, since planning a hint comes back to the same candidates again and again.
    limits: Rc<RefCell<FxHashMap<LimitsKey, Rc<[Limit]>>>>,
    changes: Changes,
}

impl<'a> State<'a> {
    pub fn new(puzzle: &'a Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Self {
        let layout = puzzle.layout();
        let fresh = |cage: &Cage| CageState { empty: cage.cells.len(), ..CageState::default() };
        let mut state = Self {
            puzzle,
            layout,
            lookups: Lookups::of(layout),
            masks: vec![layout.all_digits(); layout.len()],
            candidates: vec![layout.all_digits(); layout.len()],
            numbers: vec![None; layout.len()],
            order: Vec::with_capacity(layout.len()),
            broken: false,
            cages: puzzle.all_cages().iter().map(fresh).collect(),
            combinations: Vec::with_capacity(4 * layout.len()),
            kept: OnceCell::new(),
            limits: Rc::default(),
            changes: Changes {
                now: 1,
                cells: vec![1; layout.len()],
                houses: vec![1; layout.houses().len()],
                cages: vec![1; puzzle.all_cages().len()],
            },
        };
        for cage in 0..state.cages.len() {
            state.update_list(cage, None);
        }
        for (cell, &number) in numbers.iter().enumerate() {
            if let Some(digit) = number {
                state.place(cell, digit);
            }
        }
        for (cell, &mask) in ruled_out.iter().enumerate().filter(|&(cell, _)| numbers[cell].is_none()) {
            state.remove(cell, mask);
        }
        state
    }

    /// A filled square's mask is its number.
    pub fn mask(&self, cell: Cell) -> Mask {
        self.masks[cell]
    }

    pub fn masks(&self) -> &[Mask] {
        &self.masks
    }

    pub fn into_masks(self) -> Vec<Mask> {
        self.masks
    }

    pub fn number(&self, cell: Cell) -> Option<Digit> {
        self.numbers[cell]
    }

    pub fn numbers(&self) -> &[Option<Digit>] {
        &self.numbers
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.numbers[cell].is_none()
    }

    /// A filled square has none.
    pub fn candidates(&self, cell: Cell) -> Mask {
        self.candidates[cell]
    }

    pub fn value(&self, digit: Digit) -> i64 {
        self.layout.value(digit).into()
    }

    pub fn house(&self, house: usize) -> &'a [Cell] {
        &self.layout.houses()[house].cells
    }

    pub fn cage(&self, cage: usize) -> &'a Cage {
        &self.puzzle.all_cages()[cage]
    }

    pub fn constraint(&self, index: usize) -> &'a Constraint {
        &self.puzzle.constraints()[index]
    }

    /// The values already in some squares.
    pub fn entered(&self, cells: &[Cell]) -> impl Iterator<Item = i8> {
        cells.iter().filter_map(|&cell| self.numbers[cell]).map(|digit| self.layout.value(digit))
    }

    pub fn empty_of(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> + Clone {
        cells.iter().copied().filter(|&cell| self.is_empty(cell))
    }

    /// Every candidate of some squares.
    pub fn candidates_of(&self, cells: &[Cell]) -> Mask {
        cells.iter().fold(Mask::EMPTY, |all, &cell| all | self.candidates(cell))
    }

    /// For each digit, the positions in a house that have it as a candidate.
    pub fn homes(&self, house: usize) -> [Mask; MAX_WIDTH] {
        transposed(self.house(house).iter().map(|&cell| self.candidates(cell)))
    }

    /// The squares at some positions of a house.
    pub fn cells_at(&self, house: usize, positions: Mask) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let cells = self.house(house);
        positions.digits().map(move |at| cells[usize::from(at)])
    }

    /// Whether two squares cannot hold the same number.
    pub fn differ(&self, a: Cell, b: Cell) -> bool {
        let share_cage = || self.puzzle.distinct_cage_of(a).is_some_and(|cage| self.puzzle.cage_of(b) == Some(cage));
        self.layout.sees(a, b) || (a != b && share_cage())
    }

    /// The squares with some of these candidates that must differ from each of `cells`.
    pub fn seeing_all(&self, cells: &[Cell], digits: Mask) -> impl Iterator<Item = (Cell, Mask)> {
        let with_candidates = self.puzzle.rivals(cells[0]).map(move |cell| (cell, self.candidates(cell) & digits));
        with_candidates
            .filter(|&(cell, own)| !own.is_empty() && cells[1..].iter().all(|&other| self.differ(cell, other)))
    }

    /// The drawn cage that holds a square, then any in the Tenth Box.
    pub fn cages_at(&self, cell: Cell) -> impl Iterator<Item = usize> + use<'a> {
        let (puzzle, all) = (self.puzzle, self.puzzle.all_cages());
        let mapped = (puzzle.cages().len()..all.len()).filter(move |&cage| all[cage].cells.contains(&cell));
        puzzle.cage_of(cell).into_iter().chain(mapped)
    }

    pub fn empty_in_cage(&self, cage: usize) -> usize {
        self.cages[cage].empty
    }

    pub fn is_listed(&self, cage: usize) -> bool {
        self.cages[cage].list.is_some()
    }

    /// The squares of [`Self::open_cage`] alone.
    pub fn open_squares(&self, cage: usize) -> Option<&Squares> {
        let state = &self.cages[cage];
        (state.list.is_some() && state.empty > 0).then_some(&state.squares)
    }

    /// None for a full cage, and for one with too many empty squares to list.
    pub fn open_cage(&self, cage: usize) -> Option<OpenCage<'_>> {
        let state = &self.cages[cage];
        let listed = &self.combinations[state.list.clone().filter(|_| state.empty > 0)?];
        let available = state.squares.cells().iter().fold(Mask::EMPTY, |all, &cell| all | self.masks[cell]);
        let notes = state.squares.notes(|cell| self.masks[cell]);
        Some(OpenCage { squares: &state.squares, notes, available, listed })
    }

    /// Those of [`Self::open_cage`].
    pub fn fillings(&self, cage: usize) -> Option<Rc<Fillings>> {
        let (open, mut kept) = (self.open_cage(cage)?, self.cages[cage].fillings.borrow_mut());
        kept.take_if(|kept| kept.notes != open.notes);
        Some(Rc::clone(kept.get_or_insert_with(|| Rc::new(open.fillings()))))
    }

    /// Fewest squares first. They depend on the numbers alone.
    pub fn kept(&self) -> &[Kept] {
        self.kept.get_or_init(|| kept::list(self).into())
    }

    pub fn limits(&self, house: usize) -> Rc<[Limit]> {
        let mut key = SmallVec::new();
        for cell in self.house(house) {
            let cells = self.puzzle.cage_of(*cell).map_or(std::slice::from_ref(cell), |cage| &self.cage(cage).cells);
            key.extend(cells.iter().map(|&cell| self.masks[cell].0 << 1 | u16::from(self.is_empty(cell))));
        }
        let mut known = self.limits.borrow_mut();
        Rc::clone(known.entry((house, key)).or_insert_with(|| limits::list(self, house, None).into()))
    }

    pub fn order(&self) -> &[Cell] {
        &self.order
    }

    fn is_full(&self) -> bool {
        self.order.len() == self.numbers.len()
    }

    /// Whether no technique has anything left to do: the tray is full, or it has no answer.
    pub fn is_finished(&self) -> bool {
        self.is_full() || self.broken
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.puzzle.is_answer(&self.numbers.iter().flatten().copied().collect::<Vec<_>>())
    }

    pub fn changes(&self) -> &Changes {
        &self.changes
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, mask: Mask) {
        if !(self.masks[cell] & mask).is_empty() {
            self.set(cell, self.masks[cell] - mask);
            self.broken |= self.masks[cell].is_empty();
        }
    }

    /// Changes a square's candidates for a trial, or puts them back. It does not count as a change.
    #[inline]
    pub fn pretend(&mut self, cell: Cell, mask: Mask) {
        self.write(cell, mask);
    }

    #[inline]
    fn write(&mut self, cell: Cell, mask: Mask) {
        self.masks[cell] = mask;
        self.candidates[cell] = if self.is_empty(cell) { mask } else { Mask::EMPTY };
    }

    fn set(&mut self, cell: Cell, mask: Mask) {
        self.write(cell, mask);
        let now = self.changes.now + 1;
        self.changes.now = now;
        self.changes.cells[cell] = now;
        for &house in self.layout.houses_of(cell) {
            self.changes.houses[house] = now;
        }
        self.cages_at(cell).for_each(|cage| self.changes.cages[cage] = now);
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.broken |= !self.masks[cell].has(digit);
        if !self.is_empty(cell) {
            return;
        }
        self.numbers[cell] = Some(digit);
        self.order.push(cell);
        self.kept.take();
        self.set(cell, Mask::of(digit));
        self.puzzle.rivals(cell).for_each(|other| self.remove(other, Mask::of(digit)));
        for cage in self.cages_at(cell) {
            self.cages[cage].empty -= 1;
            match self.cages[cage].empty {
                0 => self.changes.cages[cage] = 0,
                _ => self.update_list(cage, Some(digit)),
            }
        }
    }

    fn update_list(&mut self, index: usize, placed: Option<Digit>) {
        let (cage, empty) = (self.cage(index), self.cages[index].empty);
        let distinct = !self.puzzle.may_repeat(cage);
        if !self.can_list(cage, empty) {
            return;
        }
        let squares = Squares::new(self.empty_of(&cage.cells), |a, b| distinct || self.layout.sees(a, b));
        let (old, placed) = match self.cages[index].list.clone() {
            Some(list) => (list, placed),
            None => (self.list(cage, empty, distinct), None),
        };
        let anything = squares.notes(|_| self.layout.all_digits());
        let mut end = old.start;
        for at in old.clone() {
            let whole = self.combinations[at];
            let rest = placed.map_or(whole, |digit| whole.without(digit));
            let has_room = || !rest.repeats() || squares.fill(anything, rest).is_some();
            if placed.is_none_or(|digit| whole.mask().has(digit)) && has_room() {
                self.combinations[end] = rest;
                end += 1;
            }
        }
        self.cages[index].list = Some(old.start..end);
        self.cages[index].squares = squares;
        self.cages[index].fillings.take();
    }

    fn can_list(&self, cage: &Cage, empty: usize) -> bool {
        if !self.puzzle.may_repeat(cage) {
            let width = self.layout.width();
            return empty <= if width <= MAX_SQUARES { width } else { MAX_LISTED_IF_WIDE };
        }
        // A combination holds a digit only so often. One more square is safe if two of them must differ.
        let cells = self.empty_of(&cage.cells);
        let two_differ = || cells.clone().any(|a| cells.clone().any(|b| self.layout.sees(a, b)));
        empty <= Combination::MAX_REPEATS || (empty == Combination::MAX_REPEATS + 1 && two_differ())
    }

    fn list(&mut self, cage: &Cage, empty: usize, distinct: bool) -> Range<usize> {
        let mut task = Task { op: cage.op, target: cage.target, entered: Vec::new(), empty, distinct };
        if cage.op == Op::Add {
            // However a huge cage got here, it then shares a list with every small cage of that total.
            task.target = self.sum_needed(cage);
        } else if cage.has_target() {
            task.entered.extend(self.entered(&cage.cells));
        }
        let start = self.combinations.len();
        self.lookups.append_combinations(task, &mut self.combinations);
        start..self.combinations.len()
    }

    /// What a sum or product still needs from its empty squares.
    pub fn still_needed(&self, cage: usize) -> Option<i64> {
        match self.cage(cage).op {
            Op::Add => Some(self.sum_needed(self.cage(cage))),
            Op::Multiply => self.product_needed(self.cage(cage)),
            _ => None,
        }
    }

    /// What the empty squares of a cage that adds must still make.
    pub fn sum_needed(&self, cage: &Cage) -> i64 {
        cage.target - self.entered(&cage.cells).map(i64::from).sum::<i64>()
    }

    /// What the empty squares of a cage that multiplies must still make, unless it holds a zero.
    pub fn product_needed(&self, cage: &Cage) -> Option<i64> {
        self.entered(&cage.cells).try_fold(cage.target, |left, value| left.checked_div(value.into()))
    }
}
