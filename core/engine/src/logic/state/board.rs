//! The numbers and candidates that techniques reason from. Everything else here follows from those, so a hint that is
//! asked for afresh sees just what grading saw.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::cluster::Cluster;
use super::kept::KeptCage;
use super::limit::HouseLimit;
use super::lookups::{CageQuery, Lookups};
use super::open_cage::OpenCage;
use super::packed::{MAX_CELLS, PackedMasks};
use super::permutations::{PermutationCache, Permutations};
use super::transpose::transposed;
use crate::puzzle::{Cage, Cell, Combination, Constraint, Digit, Layout, MAX_WIDTH, Mask, Op, Puzzle};

/// With more than nine values, a cage with more empty cells than this has so many permutations that a hint would take
/// seconds.
const MAX_LISTED_IF_WIDE: usize = 6;

/// A clock that advances with each change, so that a technique can skip what it has already seen.
pub(crate) type Tick = u32;

/// A house, and the candidates or the number of each cell that its limits depend on.
type LimitsKey = (usize, SmallVec<[u16; 64]>);

#[derive(Clone, Default)]
struct CageState {
    empty_count: usize,
    /// The empty cells, once the cage is listed.
    cluster: Cluster,
    /// The part of `State::combinations` that the empty cells could hold, whatever their candidates. A cage is *listed*
    /// once it has this.
    combinations: Option<Range<usize>>,
    /// Planning a hint asks for the permutations in hundreds of trials, which differ in only a few cells.
    permutations: PermutationCache,
}

/// When each cell, house and cage last changed. A full cage counts as never changed.
#[derive(Clone)]
pub(crate) struct ChangeTimes {
    pub now: Tick,
    pub cells: Vec<Tick>,
    pub houses: Vec<Tick>,
    pub cages: Vec<Tick>,
}

/// A puzzle part of the way through being solved.
#[derive(Clone)]
pub(crate) struct State<'a> {
    pub puzzle: &'a Puzzle,
    pub layout: &'a Layout,
    pub lookups: Rc<Lookups>,
    /// What each cell can hold. For a filled cell, that is its number.
    masks: Vec<Mask>,
    /// A copy of `masks` in which the filled cells are empty. It spares the hot loops a branch.
    candidates: Vec<Mask>,
    numbers: Vec<Option<Digit>>,
    /// The filled cells, earliest first.
    fill_order: Vec<Cell>,
    is_contradictory: bool,
    cages: Vec<CageState>,
    /// The combinations of every listed cage, end to end.
    combinations: Vec<Combination>,
    changes: ChangeTimes,
    /// The cache behind `kept_cages`. Each new number clears it.
    pub(super) kept_cache: OnceCell<Rc<[KeptCage]>>,
    /// The cache behind `limits`. Clones share it, since planning a hint meets the same candidates again and again.
    pub(super) limits_cache: Rc<RefCell<FxHashMap<LimitsKey, Rc<[HouseLimit]>>>>,
}

impl<'a> State<'a> {
    pub fn new(puzzle: &'a Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Self {
        let layout = puzzle.layout();
        let fresh = |cage: &Cage| CageState { empty_count: cage.cells.len(), ..CageState::default() };
        let mut state = Self {
            puzzle,
            layout,
            lookups: Lookups::of(layout),
            masks: vec![layout.all_digits(); layout.len()],
            candidates: vec![layout.all_digits(); layout.len()],
            numbers: vec![None; layout.len()],
            fill_order: Vec::with_capacity(layout.len()),
            is_contradictory: false,
            cages: puzzle.all_cages().iter().map(fresh).collect(),
            combinations: Vec::with_capacity(4 * layout.len()),
            kept_cache: OnceCell::new(),
            limits_cache: Rc::default(),
            changes: ChangeTimes {
                now: 1,
                cells: vec![1; layout.len()],
                houses: vec![1; layout.houses().len()],
                cages: vec![1; puzzle.all_cages().len()],
            },
        };
        for cage in 0..state.cages.len() {
            state.update_combinations(cage, None);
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

    /// What a cell can hold: its candidates, or its number if it is filled.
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

    /// What an empty cell can hold. A filled cell has no candidates.
    pub fn candidates(&self, cell: Cell) -> Mask {
        self.candidates[cell]
    }

    pub fn value(&self, digit: Digit) -> i64 {
        self.layout.value(digit).into()
    }

    /// What the digits of a permutation, or of a part of one, add up to.
    pub fn sum_of(&self, permutation: PackedMasks) -> i64 {
        permutation.candidates().map(|(_, digit)| self.value(digit)).sum()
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

    /// The values already in some cells.
    pub fn entered(&self, cells: &[Cell]) -> impl Iterator<Item = i8> {
        cells.iter().filter_map(|&cell| self.numbers[cell]).map(|digit| self.layout.value(digit))
    }

    pub fn empty_of(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> + Clone {
        cells.iter().copied().filter(|&cell| self.is_empty(cell))
    }

    /// Every candidate of some cells.
    pub fn candidates_of(&self, cells: &[Cell]) -> Mask {
        cells.iter().fold(Mask::EMPTY, |all, &cell| all | self.candidates(cell))
    }

    /// For each digit, the positions in a house that have it as a candidate.
    pub fn positions(&self, house: usize) -> [Mask; MAX_WIDTH] {
        transposed(self.house(house).iter().map(|&cell| self.candidates(cell)))
    }

    /// The cells at some positions of a house.
    pub fn cells_at(&self, house: usize, positions: Mask) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let cells = self.house(house);
        positions.digits().map(move |at| cells[usize::from(at)])
    }

    /// Whether two cells cannot hold the same number.
    pub fn differ(&self, a: Cell, b: Cell) -> bool {
        let share_cage = || self.puzzle.distinct_cage_of(a).is_some_and(|cage| self.puzzle.cage_of(b) == Some(cage));
        self.layout.sees(a, b) || (a != b && share_cage())
    }

    /// The cells that must differ from each of `cells`, with those of `digits` that they still have as candidates.
    pub fn seeing_all(&self, cells: &[Cell], digits: Mask) -> impl Iterator<Item = (Cell, Mask)> {
        let rivals = self.puzzle.rivals(cells[0]).map(move |cell| (cell, self.candidates(cell) & digits));
        rivals.filter(|&(cell, own)| !own.is_empty() && cells[1..].iter().all(|&other| self.differ(cell, other)))
    }

    /// For each of some digits, a filled cell that keeps it out of `cell`, if there is one.
    pub fn blockers(&self, cell: Cell, digits: Mask) -> impl Iterator<Item = Cell> {
        let holding = move |digit| self.puzzle.rivals(cell).find(|&rival| self.number(rival) == Some(digit));
        digits.digits().filter_map(holding)
    }

    #[inline]
    pub fn is_in_house(&self, cell: Cell, house: usize) -> bool {
        self.lookups.areas[house].holds(cell)
    }

    /// The houses that hold all of some cells.
    pub fn common_houses(&self, cells: &[Cell]) -> Vec<usize> {
        let holds_all = |&house: &usize| cells.iter().all(|&cell| self.is_in_house(cell, house));
        self.layout.houses_of(cells[0]).iter().copied().filter(holds_all).collect()
    }

    /// Up to nine cells, ready to have numbers tried in them.
    pub fn cluster(&self, cells: impl IntoIterator<Item = Cell>) -> Cluster {
        Cluster::new(cells, |a, b| self.differ(a, b))
    }

    /// The drawn cage that holds a cell, and then any cages of the Tenth Box that do.
    pub fn cages_at(&self, cell: Cell) -> impl Iterator<Item = usize> + use<'a> {
        let puzzle = self.puzzle;
        let all = puzzle.all_cages();
        let mapped = (puzzle.cages().len()..all.len()).filter(move |&cage| all[cage].cells.contains(&cell));
        puzzle.cage_of(cell).into_iter().chain(mapped)
    }

    pub fn empty_in_cage(&self, cage: usize) -> usize {
        self.cages[cage].empty_count
    }

    /// Whether a cage has few enough empty cells for its combinations to be listed.
    pub fn is_listed(&self, cage: usize) -> bool {
        self.cages[cage].combinations.is_some()
    }

    /// Just the cells of [`Self::open_cage`], which cost less to get.
    pub fn open_cluster(&self, cage: usize) -> Option<&Cluster> {
        let cage = &self.cages[cage];
        (cage.combinations.is_some() && cage.empty_count > 0).then_some(&cage.cluster)
    }

    /// None for a full cage, and for one that is not listed.
    pub fn open_cage(&self, cage: usize) -> Option<OpenCage<'_>> {
        let cluster = self.open_cluster(cage)?;
        Some(OpenCage {
            cluster,
            listed: &self.combinations[self.cages[cage].combinations.clone()?],
            available: cluster.cells().iter().fold(Mask::EMPTY, |all, &cell| all | self.masks[cell]),
            candidates: cluster.pack(|cell| self.masks[cell]),
        })
    }

    /// None for a full cage, and for one that is not listed.
    pub fn permutations(&self, cage: usize) -> Option<Rc<Permutations>> {
        let open = self.open_cage(cage)?;
        Some(self.cages[cage].permutations.get_or_list(open.candidates, || open.permutations()))
    }

    /// The filled cells, earliest first.
    pub fn fill_order(&self) -> &[Cell] {
        &self.fill_order
    }

    fn is_full(&self) -> bool {
        self.fill_order.len() == self.numbers.len()
    }

    /// Whether no technique has anything left to do: the board is full, or it has no answer.
    pub fn is_finished(&self) -> bool {
        self.is_full() || self.is_contradictory
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.puzzle.is_answer(&self.numbers.iter().flatten().copied().collect::<Vec<_>>())
    }

    pub fn changes(&self) -> &ChangeTimes {
        &self.changes
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, mask: Mask) {
        if !(self.masks[cell] & mask).is_empty() {
            self.set(cell, self.masks[cell] - mask);
            self.is_contradictory |= self.masks[cell].is_empty();
        }
    }

    /// Changes a cell's candidates for a trial, or puts them back. Unlike other changes, it leaves the clock alone.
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
        if let Some(cage) = self.puzzle.cage_of(cell) {
            self.changes.cages[cage] = now;
        }
        // This is the hottest code of all, so the rare cages of a Tenth Box are looked for apart.
        if self.layout.has_tenth_box() {
            self.cages_at(cell).for_each(|cage| self.changes.cages[cage] = now);
        }
    }

    /// Fills a cell, and takes the digit from its rivals' candidates and from its cages' combinations.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.is_contradictory |= !self.masks[cell].has(digit);
        if !self.is_empty(cell) {
            return;
        }
        self.numbers[cell] = Some(digit);
        self.fill_order.push(cell);
        self.kept_cache.take();
        self.set(cell, Mask::of(digit));
        // This runs as two tight loops, where `for` over the chained iterator would branch at every cell.
        self.puzzle.rivals(cell).for_each(|rival| self.remove(rival, Mask::of(digit)));
        for cage in self.cages_at(cell) {
            self.cages[cage].empty_count -= 1;
            match self.cages[cage].empty_count {
                0 => self.changes.cages[cage] = 0,
                _ => self.update_combinations(cage, Some(digit)),
            }
        }
    }

    /// Lists a cage's combinations if that has become possible, or else updates them for a digit that was just placed.
    fn update_combinations(&mut self, index: usize, placed: Option<Digit>) {
        let cage = self.cage(index);
        let empty_count = self.cages[index].empty_count;
        if !self.can_list(cage, empty_count) {
            return;
        }
        let is_distinct = !self.puzzle.may_repeat(cage);
        let cluster = Cluster::new(self.empty_of(&cage.cells), |a, b| is_distinct || self.layout.sees(a, b));
        let (old, placed) = match self.cages[index].combinations.clone() {
            Some(range) => (range, placed),
            // A new list already allows for the placed digit.
            None => (self.list_combinations(cage, empty_count), None),
        };
        let anything = cluster.pack(|_| self.layout.all_digits());
        let mut end = old.start;
        for at in old.clone() {
            let rest = match placed {
                Some(digit) if self.combinations[at].mask().has(digit) => self.combinations[at].without(digit),
                Some(_) => continue,
                None => self.combinations[at],
            };
            // A repeated digit needs cells that do not see each other.
            if !rest.repeats() || cluster.can_fill(anything, rest) {
                self.combinations[end] = rest;
                end += 1;
            }
        }
        let cage = &mut self.cages[index];
        cage.combinations = Some(old.start..end);
        cage.cluster = cluster;
        cage.permutations.clear();
    }

    fn can_list(&self, cage: &Cage, empty_count: usize) -> bool {
        if !self.puzzle.may_repeat(cage) {
            let width = self.layout.width();
            let most = if width <= MAX_CELLS { width } else { MAX_LISTED_IF_WIDE };
            return empty_count <= most;
        }
        // A combination can hold one digit only `MAX_REPEATS` times. One more cell is safe if two of them must differ.
        let cells = self.empty_of(&cage.cells);
        let two_differ = || cells.clone().any(|a| cells.clone().any(|b| self.layout.sees(a, b)));
        empty_count <= Combination::MAX_REPEATS || (empty_count == Combination::MAX_REPEATS + 1 && two_differ())
    }

    fn list_combinations(&mut self, cage: &Cage, empty_count: usize) -> Range<usize> {
        let may_repeat = self.puzzle.may_repeat(cage);
        let mut query = CageQuery { op: cage.op, target: cage.target, entered: Vec::new(), empty_count, may_repeat };
        if cage.op == Op::Add {
            // Only the rest of a sum matters, so a partly filled cage shares its list with every other of that total.
            query.target = self.sum_needed(cage);
        } else if cage.has_target() {
            query.entered.extend(self.entered(&cage.cells));
        }
        let start = self.combinations.len();
        self.lookups.append_combinations(query, &mut self.combinations);
        start..self.combinations.len()
    }

    /// What a sum or product still needs from its empty cells.
    pub fn still_needed(&self, cage: usize) -> Option<i64> {
        match self.cage(cage).op {
            Op::Add => Some(self.sum_needed(self.cage(cage))),
            Op::Multiply => self.product_needed(self.cage(cage)),
            _ => None,
        }
    }

    /// What the empty cells of a cage that adds must still make.
    pub fn sum_needed(&self, cage: &Cage) -> i64 {
        cage.target - self.entered(&cage.cells).map(i64::from).sum::<i64>()
    }

    /// What the empty cells of a cage that multiplies must still make, unless it holds a zero.
    pub fn product_needed(&self, cage: &Cage) -> Option<i64> {
        self.entered(&cage.cells).try_fold(cage.target, |left, value| left.checked_div(value.into()))
    }
}
