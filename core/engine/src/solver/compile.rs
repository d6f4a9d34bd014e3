//! Turns the rules into groups and constraints, so that the search knows none of them.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::bounds::{Group, summed_range};
use super::cell_constraint::CellConstraint;
use super::combinations::Combinations;
use super::equation::{Equation, MOST_GROUPS};
use super::implied::{self, Sum};
use super::tables::Sets;
use super::totals::{LargeCage, Total, exponent, primes};
use crate::puzzle::{
    Cage, Cell, Combination, Constraint, Form, House, HouseKind, Layout, MAX_WIDTH, Mask, Op, Partners, Puzzle,
};

/// An implied sum of several groups costs more than it rules out if they and their cells come to more than this.
const MOST_CELLS_AND_GROUPS: usize = 6;
/// Past this many groups, a clue gets none that it can do without. Thousands of clues would otherwise fill the memory.
const MOST_GROUPS_FOR_EXTRAS: usize = 2000;

/// The constraints are numbered through the equations, and on through the cell constraints.
#[derive(Default)]
pub(super) struct Model {
    /// So many of the groups are single cells.
    pub cells: usize,
    pub groups: Vec<Sets>,
    /// Partitions first, and like beside like, so that a processor can predict the loops.
    pub equations: Vec<Equation>,
    pub cell_constraints: Vec<(Vec<Group>, CellConstraint)>,
}

impl Model {
    pub fn groups_of(&self, constraint: usize) -> &[Group] {
        let of_cells = || &self.cell_constraints[constraint - self.equations.len()].0[..];
        self.equations.get(constraint).map_or_else(of_cells, |equation| &equation.groups)
    }
}

pub(super) fn model(puzzle: &Puzzle) -> Model {
    let layout = &**puzzle.layout();
    let groups =
        puzzle.givens().iter().map(|given| Sets { size: 1, allowed: given.map(|digit| vec![Mask::of(digit)]) });
    let model = Model { cells: layout.len(), groups: groups.collect(), ..Model::default() };
    let mut compiler = Compiler { puzzle, layout, model, groups: FxHashMap::default(), cells: Vec::new() };
    for house in layout.houses() {
        compiler.add_partition(&house.cells, |cell| puzzle.cage_of(cell));
    }
    let anything = Partners::new(layout, |_, _| true);
    layout.move_pairs().iter().for_each(|pair| compiler.add_pair(pair, anything));
    puzzle.all_cages().iter().for_each(|cage| compiler.add_cage(cage));
    puzzle.constraints().iter().for_each(|constraint| compiler.add_constraint(constraint));
    for sum in &implied::sums(puzzle, Op::Add, &|number| number) {
        compiler.add_sum(sum, MOST_CELLS_AND_GROUPS.saturating_sub(sum.inside.len() + sum.outside.len()));
    }
    // Small products say enough by themselves.
    if puzzle.cages().iter().any(|cage| cage.op == Op::Multiply && cage.cells.len() > Combinations::MOST_CELLS) {
        compiler.add_implied_products();
    }
    compiler.finish()
}

struct Compiler<'a> {
    puzzle: &'a Puzzle,
    layout: &'a Layout,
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
        let equations = &mut self.model.equations;
        equations.sort_by_key(|equation| (!equation.is_partition(), equation.groups.len(), equation.negated));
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
            self.model.groups.push(Sets { size: cells.len(), allowed: None });
            self.model.groups.len() as Group - 1
        })
    }

    /// Says that the cells all differ, and that their values keep a rule. More cells than values cannot.
    fn restrict(&mut self, cells: &[Cell], holds: impl Fn(&[i8]) -> bool) {
        if cells.len() > self.layout.width() {
            return self.give_up();
        }
        let group = self.group(cells) as usize;
        match &mut self.model.groups[group].allowed {
            Some(sets) => sets.retain(|&set| holds(&self.layout.values_in(set).collect::<ArrayVec<_, MAX_WIDTH>>())),
            any => {
                let sets = Combination::list(self.layout, cells.len(), false, &[], holds);
                *any = Some(sets.into_iter().map(Combination::mask).collect());
            }
        }
    }

    /// Says that there is no answer.
    fn give_up(&mut self) {
        self.model.groups[0].allowed = Some(Vec::new());
    }

    fn require(&mut self, condition: bool) {
        if !condition {
            self.give_up();
        }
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
        let is_known = |equation: &Equation| equation.groups == groups && equation.is_partition();
        if groups.len() > 2 && !self.model.equations.iter().any(is_known) {
            self.cells[groups[0] as usize - self.layout.len()].1 = true;
            self.model.equations.push(Equation::partition(groups));
        }
    }

    fn add(&mut self, cells: &[Cell], constraint: CellConstraint) {
        self.model.cell_constraints.push((cells.iter().map(|&cell| cell as Group).collect(), constraint));
    }

    fn see_each_other(&self, cells: &[Cell]) -> bool {
        cells.iter().enumerate().all(|(at, &cell)| cells[..at].iter().all(|&other| self.layout.sees(cell, other)))
    }

    fn add_pair(&mut self, cells: &[Cell], partners: Partners) {
        self.add(cells, CellConstraint::Pair(if self.see_each_other(cells) { partners.distinct() } else { partners }));
    }

    fn add_cage(&mut self, cage: &Cage) {
        let (layout, cells) = (self.layout, &cage.cells);
        if self.puzzle.may_repeat(cage) && !self.see_each_other(cells) {
            return self.add_repeating_cage(cage);
        }
        self.restrict(cells, |values| cage.op.reaches(cage.target, values));
        if cells.len() > layout.width() {
            return;
        }
        for kind in [HouseKind::Row, HouseKind::Column] {
            let is_of_kind = |&house: &usize| layout.houses()[house].kind == kind;
            self.add_partition(cells, |cell| layout.houses_of(cell).iter().copied().find(is_of_kind));
        }
        self.add_partition(cells, |cell| layout.box_of(cell));
    }

    fn add_repeating_cage(&mut self, &Cage { ref cells, op, target, .. }: &Cage) {
        let layout = self.layout;
        if cells.len() == 2 {
            self.add_pair(cells, Partners::new(layout, |a, b| op.reaches(target, &[a, b])));
        } else if cells.len() <= Combinations::MOST_CELLS {
            let listed = Combination::list(layout, cells.len(), true, &[], |values| op.reaches(target, values));
            self.add(cells, CellConstraint::Combinations(Combinations(listed)));
        } else {
            let parts = self.split(cells);
            // Where sums are followed, the equation below already knows that each part's digits differ.
            let is_known = op == Op::Add && summed_range(layout).is_some() && parts.len() <= MOST_GROUPS;
            let sizes = if is_known { Vec::new() } else { parts.iter().map(Vec::len).collect() };
            self.add(&parts.concat(), CellConstraint::LargeCage(LargeCage::new(layout, op, target, sizes)));
        }
        if op == Op::Add {
            self.add_sum(&Sum { inside: cells.clone(), outside: Vec::new(), target }, MOST_GROUPS);
        }
    }

    fn add_constraint(&mut self, Constraint { cells, form, .. }: &Constraint) {
        let layout = self.layout;
        match form {
            Form::OneOf(digits) => self.restrict(cells, |values| layout.values_in(*digits).any(|own| own == values[0])),
            Form::Pair(partners) => self.add_pair(cells, *partners),
            Form::Rising => {
                self.restrict(cells, |_| true);
                let less = Partners::new(layout, |a, b| a < b);
                cells.windows(2).for_each(|pair| self.add_pair(pair, less));
            }
            Form::Sum(target) => self.add_stated_sum(cells, 0, *target),
            Form::SumToFirst => self.add_stated_sum(cells, 1, 0),
            Form::Includes(values) => {
                let digits = values.iter().filter_map(|&value| layout.digit(value));
                let wanted = digits.fold(Combination::default(), |all, digit| all.with(Mask::of(digit)));
                let mut listed = Combination::list(layout, cells.len(), !self.see_each_other(cells), &[], |_| true);
                listed.retain(|combination| combination.contains(wanted));
                self.add(cells, CellConstraint::Combinations(Combinations(listed)));
            }
            Form::Run => self.restrict(cells, |values| values.windows(2).all(|pair| pair[0] + 1 == pair[1])),
        }
    }

    /// The first so many cells are taken away. The total keeps the rule, and the equation only sees further.
    fn add_stated_sum(&mut self, cells: &[Cell], negated: usize, target: i64) {
        self.add(cells, CellConstraint::Total(Total::sum(self.layout, negated, target)));
        let (outside, inside) = cells.split_at(negated);
        if self.model.groups.len() < MOST_GROUPS_FOR_EXTRAS {
            self.add_sum(&Sum { inside: inside.to_vec(), outside: outside.to_vec(), target }, MOST_GROUPS);
        }
    }

    /// A product is a sum of exponents for each prime.
    fn add_implied_products(&mut self) {
        for prime in primes(self.layout) {
            for Sum { inside, outside, target } in implied::sums(self.puzzle, Op::Multiply, &|n| exponent(prime, n)) {
                let cells = [&outside[..], &inside[..]].concat();
                if cells.is_empty() {
                    self.require(target == 0);
                } else {
                    self.add(
                        &cells,
                        CellConstraint::Total(Total::exponents(self.layout, prime, outside.len(), target)),
                    );
                }
            }
        }
    }

    fn add_sum(&mut self, Sum { inside, outside, target }: &Sum, most_terms: usize) {
        if inside.is_empty() && outside.is_empty() {
            return self.require(*target == 0);
        }
        let (added, taken) = (self.split(inside), self.split(outside));
        if let ([cells], []) = (&added[..], &taken[..]) {
            self.restrict(cells, |values| Op::Add.reaches(*target, values));
            return self.tie_to_cages_and_houses(cells);
        }
        let Some([lowest, highest]) = summed_range(self.layout) else { return };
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
            self.model.equations.push(Equation::sum(groups, taken.len(), target));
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
            let cage = self.puzzle.distinct_cage_of(cell);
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
