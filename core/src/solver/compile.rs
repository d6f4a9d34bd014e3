//! Turns the rules into groups and constraints, so that the search knows none of them.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::bags::Bags;
use super::balance::{Balance, Group, MOST_GROUPS};
use super::implied::{self, Sum};
use super::rule::Rule;
use super::tables::{Table, Tables};
use super::totals::{LargeCage, Total};
use crate::puzzle::{Cage, Cell, Clue, ClueKind, Digit, House, HouseKind, Layout, Mask, Op, Puzzle};

/// An implied sum of several groups costs more than it rules out if they and their cells come to more than this.
const MOST_CELLS_AND_GROUPS: usize = 6;

/// The constraints are numbered through the balances, and on through the rules.
pub(super) struct Model {
    /// One for each group.
    pub tables: Vec<Table>,
    /// Partitions first, and like beside like, so that a processor can predict the loops.
    pub balances: Vec<Balance>,
    pub rules: Vec<(Vec<Group>, Rule)>,
}

impl Model {
    pub fn groups_of(&self, constraint: usize) -> &[Group] {
        let of_rule = || &self.rules[constraint - self.balances.len()].0[..];
        self.balances.get(constraint).map_or_else(of_rule, |balance| &balance.groups)
    }
}

pub(super) fn model(puzzle: &Puzzle, tables: &Tables) -> Model {
    let layout = &**puzzle.layout();
    let model = Model { tables: vec![tables.any(1); layout.len()], balances: Vec::new(), rules: Vec::new() };
    let mut compiler = Compiler { puzzle, layout, tables, model, groups: FxHashMap::default(), cells: Vec::new() };
    for (table, given) in compiler.model.tables.iter_mut().zip(puzzle.givens()) {
        if let Some(digit) = *given {
            tables.restrict(table, |set| set.has(digit));
        }
    }
    for house in layout.houses() {
        compiler.add_partition(&house.cells, |cell| puzzle.cage_of(cell));
    }
    puzzle.all_cages().iter().for_each(|cage| compiler.add_cage(cage));
    puzzle.all_clues().iter().for_each(|clue| compiler.add_clue(clue));
    for edge in puzzle.unmarked_edges() {
        compiler.add_pair(edge, |a, b| puzzle.allows_unmarked(a, b));
    }
    for sum in &implied::sums(puzzle) {
        compiler.add_sum(sum, MOST_CELLS_AND_GROUPS.saturating_sub(sum.inside.len() + sum.outside.len()));
    }
    compiler.finish()
}

struct Compiler<'a> {
    puzzle: &'a Puzzle,
    layout: &'a Layout,
    tables: &'a Tables,
    model: Model,
    /// Those of several cells.
    groups: FxHashMap<Vec<Cell>, Group>,
    /// The same groups in the order of their numbers, each with whether it has been divided into parts.
    cells: Vec<(Vec<Cell>, bool)>,
}

impl Compiler<'_> {
    /// Ties each group that has no parts yet to its cells.
    fn finish(mut self) -> Model {
        for (cells, _) in self.cells.clone().iter().filter(|(_, is_divided)| !is_divided) {
            self.add_partition(cells, |_| None);
        }
        let balances = &mut self.model.balances;
        balances.sort_by_key(|balance| (!balance.is_partition(), balance.groups.len(), balance.negated));
        self.model
    }

    fn group(&mut self, cells: &[Cell]) -> Group {
        if let [cell] = *cells {
            return cell as Group;
        }
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        *self.groups.entry(cells).or_insert_with_key(|cells| {
            self.cells.push((cells.clone(), false));
            self.model.tables.push(self.tables.any(cells.len()));
            self.model.tables.len() as Group - 1
        })
    }

    /// Says that the cells all differ, and that their values keep a rule. More cells than values cannot.
    fn restrict(&mut self, cells: &[Cell], holds: impl Fn(&[i8]) -> bool) {
        if cells.len() > self.layout.width() {
            return self.give_up();
        }
        let group = self.group(cells) as usize;
        let keeps = |set| holds(&self.layout.values_in(set).collect::<ArrayVec<_, 9>>());
        self.tables.restrict(&mut self.model.tables[group], keeps);
    }

    /// Says that there is no answer.
    fn give_up(&mut self) {
        self.model.tables[0] = Table::default();
    }

    /// Cells of one key make a part, and a cell with none is a part alone.
    fn add_partition(&mut self, cells: &[Cell], key: impl Fn(Cell) -> Option<usize>) {
        let mut groups = ArrayVec::from_iter([self.group(cells)]);
        let mut left = cells.to_vec();
        while let Some(cell) = left.pop() {
            let mates = left.extract_if(.., |&mut other| key(cell).is_some() && key(cell) == key(other));
            groups.push(self.group(&mates.chain([cell]).collect::<Vec<_>>()));
        }
        groups[1..].sort_unstable();
        let is_known = |balance: &Balance| balance.groups == groups && balance.is_partition();
        if groups.len() > 2 && !self.model.balances.iter().any(is_known) {
            self.cells[groups[0] as usize - self.layout.len()].1 = true;
            self.model.balances.push(Balance::partition(groups));
        }
    }

    fn add_rule(&mut self, cells: &[Cell], rule: Rule) {
        self.model.rules.push((cells.iter().map(|&cell| cell as Group).collect(), rule));
    }

    fn see_each_other(&self, cells: &[Cell]) -> bool {
        cells.iter().enumerate().all(|(at, &cell)| cells[..at].iter().all(|&other| self.layout.sees(cell, other)))
    }

    fn add_pair(&mut self, cells: &[Cell], relates: impl Fn(i8, i8) -> bool) {
        let (layout, distinct) = (self.layout, self.see_each_other(cells));
        let mut partners = [Mask::EMPTY; 9];
        for a in layout.all_digits().digits() {
            let fits = |&b: &Digit| !(distinct && a == b) && relates(layout.value(a), layout.value(b));
            partners[usize::from(a)] = layout.all_digits().digits().filter(fits).collect();
        }
        self.add_rule(cells, Rule::Pair(partners));
    }

    fn add_cage(&mut self, cage: &Cage) {
        let (layout, cells, holds) = (self.layout, &cage.cells, |values: &[i8]| cage.op.reaches(cage.target, values));
        if self.puzzle.cage_repeats() && !self.see_each_other(cells) {
            if cells.len() == 2 {
                self.add_pair(cells, |a, b| holds(&[a, b]));
            } else if cells.len() > Bags::MOST_REPEATING_CELLS {
                self.add_rule(cells, Rule::LargeCage(LargeCage::new(layout, cage.op, cage.target)));
            } else {
                self.add_rule(cells, Rule::Bags(Bags::new(layout, cells, true, holds)));
            }
            if cage.op == Op::Add {
                self.add_sum(&Sum { inside: cells.clone(), outside: Vec::new(), target: cage.target }, MOST_GROUPS);
            }
            return;
        }
        self.restrict(cells, holds);
        if cells.len() > layout.width() {
            return;
        }
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            let is_of_kind = |&house: &usize| layout.houses()[house].kind == kind;
            self.add_partition(cells, |cell| layout.houses_of(cell).iter().copied().find(is_of_kind));
        }
    }

    fn add_clue(&mut self, clue: &Clue) {
        let (layout, cells, holds) = (self.layout, &clue.cells, |values: &[i8]| clue.holds(values));
        match clue.kind {
            ClueKind::Arrow => self.add_rule(cells, Rule::Total(Total::sum(layout, 1, 0))),
            ClueKind::Quad => {
                self.add_rule(cells, Rule::Bags(Bags::new(layout, cells, !self.see_each_other(cells), holds)));
            }
            ClueKind::Renban => self.restrict(cells, holds),
            kind => cells.windows(2).for_each(|pair| self.add_pair(pair, |a, b| kind.relates(a, b))),
        }
    }

    fn add_sum(&mut self, Sum { inside, outside, target }: &Sum, most_terms: usize) {
        let (added, taken) = (self.split(inside), self.split(outside));
        if let ([cells], []) = (&added[..], &taken[..]) {
            self.restrict(cells, |values| Op::Add.reaches(*target, values));
            return self.tie_to_cages_and_houses(cells);
        }
        let Some([lowest, highest]) = self.tables.value_range else { return };
        let (above, below) = (inside.len() as i64, outside.len() as i64);
        let (spread, target) = (highest - lowest, target - lowest * (above - below));
        if !(-below * spread..=above * spread).contains(&target) {
            self.give_up();
        } else if added.len() + taken.len() <= most_terms && (above + below) * spread <= u8::MAX.into() {
            let puzzle = self.puzzle;
            for cells in added.iter().chain(&taken) {
                self.add_partition(cells, |cell| puzzle.cage_of(cell));
            }
            let groups = taken.iter().chain(&added).map(|cells| self.group(cells)).collect();
            self.model.balances.push(Balance::sum(groups, taken.len(), target));
        }
    }

    /// A group that the puzzle does not draw says more through its neighbours than through single cells.
    fn tie_to_cages_and_houses(&mut self, cells: &[Cell]) {
        let puzzle = self.puzzle;
        self.add_partition(cells, |cell| puzzle.cage_of(cell));
        let holds_them = |house: &&House| cells.len() > 1 && cells.iter().all(|cell| house.cells.contains(cell));
        for house in self.layout.houses().iter().filter(holds_them) {
            let key = |cell| if cells.contains(&cell) { Some(usize::MAX) } else { puzzle.cage_of(cell) };
            self.add_partition(&house.cells, key);
        }
    }

    /// Into few groups, largest first.
    fn split(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let (mut left, mut parts) = (cells.to_vec(), Vec::new());
        let sharing = |cell: Cell| {
            let cage = self.puzzle.cage_of(cell).filter(|_| !self.puzzle.cage_repeats());
            let houses = self.layout.houses_of(cell).iter().map(|&house| &self.layout.houses()[house]);
            cage.map(|cage| &self.puzzle.cages()[cage].cells).into_iter().chain(houses.map(|House { cells, .. }| cells))
        };
        let among = |all: &[Cell], left: &[Cell]| left.iter().filter(|cell| all.contains(cell)).count();
        while let Some(all) = left
            .iter()
            .flat_map(|&cell| sharing(cell))
            .filter(|all| all.len() <= self.layout.width())
            .max_by_key(|all| among(all, &left))
        {
            parts.push(left.extract_if(.., |cell| all.contains(cell)).collect());
        }
        parts
    }
}
