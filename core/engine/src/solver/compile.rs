//! Turns the rules into groups and constraints, so that the search knows none of them.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::bounds::{GroupId, summed_range};
use super::cell_constraint::{CellConstraint, CellRule};
use super::combinations::CombinationList;
use super::equation::{Equation, MAX_GROUPS};
use super::implied::{CellSum, implied_sums};
use super::large_cage::LargeCage;
use super::model::Model;
use super::primes::{exponent, primes};
use super::tables::GroupSets;
use super::weighted_sum::WeightedSum;
use crate::puzzle::{
    Cage, Cell, Combination, Constraint, Form, HouseKind, Layout, MAX_WIDTH, Mask, Op, Partners, Puzzle,
};

/// An implied sum of several groups costs more than it rules out if they and their cells come to more than this.
const MAX_CELLS_AND_GROUPS: usize = 6;
/// Once there are this many groups, a clue gets no optional ones. Thousands of clues would otherwise fill the memory.
const MAX_GROUPS_FOR_EXTRAS: usize = 2000;

pub(super) fn compile(puzzle: &Puzzle) -> Model {
    let layout = puzzle.layout();
    let mut compiler = Compiler::new(puzzle);
    for house in layout.houses() {
        compiler.add_partition(&house.cells, |cell| puzzle.cage_of(cell));
    }
    let anything = Partners::new(layout, |_, _| true);
    for pair in layout.move_pairs() {
        compiler.add_pair(pair, anything);
    }
    for cage in puzzle.all_cages() {
        compiler.add_cage(cage);
    }
    for constraint in puzzle.constraints() {
        compiler.add_constraint(constraint);
    }
    for sum in &implied_sums(puzzle, Op::Add, &|number| number) {
        compiler.add_sum(sum, MAX_CELLS_AND_GROUPS.saturating_sub(sum.added.len() + sum.subtracted.len()));
    }
    // A small product's list of combinations already rules out enough.
    if puzzle.cages().iter().any(|cage| cage.op == Op::Multiply && cage.cells.len() > CombinationList::MAX_CELLS) {
        compiler.add_implied_products();
    }
    compiler.finish()
}

/// A group of several cells.
#[derive(Clone)]
struct CompoundGroup {
    cells: Vec<Cell>,
    /// Whether a partition divides it into parts.
    is_divided: bool,
}

struct Compiler<'a> {
    puzzle: &'a Puzzle,
    layout: &'a Layout,
    model: Model,
    /// In the order of their ids, which follow those of the single cells.
    compound_groups: Vec<CompoundGroup>,
    /// The id of each compound group, by its sorted cells.
    group_ids: FxHashMap<Vec<Cell>, GroupId>,
}

impl<'a> Compiler<'a> {
    /// Starts with a group for each cell.
    fn new(puzzle: &'a Puzzle) -> Self {
        let layout = puzzle.layout();
        let groups = puzzle
            .givens()
            .iter()
            .map(|given| GroupSets { size: 1, allowed: given.map(|digit| vec![Mask::of(digit)]) });
        let model = Model { cells: layout.len(), groups: groups.collect(), ..Model::default() };
        Self { puzzle, layout, model, compound_groups: Vec::new(), group_ids: FxHashMap::default() }
    }

    /// Ties each group that has no parts yet to its cells.
    fn finish(mut self) -> Model {
        for group in self.compound_groups.clone() {
            if !group.is_divided {
                self.add_partition(&group.cells, |_| None);
            }
        }
        let equations = &mut self.model.equations;
        equations.sort_by_key(|equation| (!equation.is_partition(), equation.groups.len(), equation.subtracted));
        self.model
    }

    /// The group of these cells, which is added if it is new.
    fn group(&mut self, cells: &[Cell]) -> GroupId {
        if let [cell] = *cells {
            return cell as GroupId;
        }
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        *self.group_ids.entry(cells).or_insert_with_key(|cells| {
            self.compound_groups.push(CompoundGroup { cells: cells.clone(), is_divided: false });
            self.model.groups.push(GroupSets { size: cells.len(), allowed: None });
            self.model.groups.len() as GroupId - 1
        })
    }

    /// Requires that the cells all differ, and that their values keep a rule.
    fn restrict(&mut self, cells: &[Cell], holds: impl Fn(&[i8]) -> bool) {
        if cells.len() > self.layout.width() {
            return self.mark_unsolvable();
        }
        let group = usize::from(self.group(cells));
        let allowed = &mut self.model.groups[group].allowed;
        if let Some(sets) = allowed {
            sets.retain(|&set| holds(&self.layout.values_in(set).collect::<ArrayVec<_, MAX_WIDTH>>()));
        } else {
            let sets = Combination::list(self.layout, cells.len(), false, &[], holds);
            *allowed = Some(sets.into_iter().map(Combination::mask).collect());
        }
    }

    /// Leaves the first cell no digit, so that the search ends at once with no answer.
    fn mark_unsolvable(&mut self) {
        self.model.groups[0].allowed = Some(Vec::new());
    }

    /// Divides some cells into parts. Cells with the same key make a part, and a cell with no key is a part alone.
    fn add_partition(&mut self, cells: &[Cell], key: impl Fn(Cell) -> Option<usize>) {
        let whole = self.group(cells);
        let mut groups = ArrayVec::new();
        groups.push(whole);
        let mut left = cells.to_vec();
        while let Some(cell) = left.pop() {
            let mates = left.extract_if(.., |&mut other| key(cell).is_some() && key(cell) == key(other));
            let part: Vec<Cell> = mates.chain([cell]).collect();
            groups.push(self.group(&part));
        }
        groups[1..].sort_unstable();
        let has_several_parts = groups.len() > 2;
        let is_same = |equation: &Equation| equation.groups == groups && equation.is_partition();
        if has_several_parts && !self.model.equations.iter().any(is_same) {
            self.compound_groups[usize::from(whole) - self.layout.len()].is_divided = true;
            self.model.equations.push(Equation::partition(groups));
        }
    }

    fn add_cell_rule(&mut self, cells: &[Cell], rule: CellRule) {
        let cells = cells.iter().map(|&cell| cell as GroupId).collect();
        self.model.cell_constraints.push(CellConstraint { cells, rule });
    }

    fn see_each_other(&self, cells: &[Cell]) -> bool {
        cells.iter().enumerate().all(|(at, &cell)| cells[..at].iter().all(|&other| self.layout.sees(cell, other)))
    }

    fn add_pair(&mut self, cells: &[Cell], partners: Partners) {
        let partners = if self.see_each_other(cells) { partners.distinct() } else { partners };
        self.add_cell_rule(cells, CellRule::Pair(partners));
    }

    fn add_cage(&mut self, cage: &Cage) {
        let layout = self.layout;
        let cells = &cage.cells;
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

    fn add_repeating_cage(&mut self, cage: &Cage) {
        let layout = self.layout;
        let &Cage { ref cells, op, target, .. } = cage;
        if cells.len() == 2 {
            self.add_pair(cells, Partners::new(layout, |a, b| op.reaches(target, &[a, b])));
        } else if cells.len() <= CombinationList::MAX_CELLS {
            let listed = Combination::list(layout, cells.len(), true, &[], |values| op.reaches(target, values));
            self.add_cell_rule(cells, CellRule::Combinations(CombinationList(listed)));
        } else {
            let parts = self.split_into_groups(cells);
            // Where sums are tracked, the equation below already knows that each part's digits differ.
            let has_equation = op == Op::Add && summed_range(layout).is_some() && parts.len() <= MAX_GROUPS;
            let part_sizes = if has_equation { Vec::new() } else { parts.iter().map(Vec::len).collect() };
            self.add_cell_rule(&parts.concat(), CellRule::LargeCage(LargeCage::new(layout, op, target, part_sizes)));
        }
        if op == Op::Add {
            self.add_sum(&CellSum { added: cells.clone(), subtracted: Vec::new(), target }, MAX_GROUPS);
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
                for pair in cells.windows(2) {
                    self.add_pair(pair, less);
                }
            }
            Form::Sum(target) => self.add_stated_sum(cells, 0, *target),
            Form::SumToFirst => self.add_stated_sum(cells, 1, 0),
            Form::Includes(values) => {
                let digits = values.iter().filter_map(|&value| layout.digit(value));
                let wanted = digits.fold(Combination::default(), |all, digit| all.with(Mask::of(digit)));
                let mut listed = Combination::list(layout, cells.len(), !self.see_each_other(cells), &[], |_| true);
                listed.retain(|combination| combination.contains(wanted));
                self.add_cell_rule(cells, CellRule::Combinations(CombinationList(listed)));
            }
            Form::Run => self.restrict(cells, |values| values.windows(2).all(|pair| pair[0] + 1 == pair[1])),
        }
    }

    /// Adds a clue's sum, whose first `subtracted` cells count against it. The cell rule is enough to enforce it. The
    /// equation is optional, and only rules out more.
    fn add_stated_sum(&mut self, cells: &[Cell], subtracted: usize, target: i64) {
        self.add_cell_rule(cells, CellRule::Sum(WeightedSum::of_values(self.layout, target).subtracting(subtracted)));
        if self.model.groups.len() < MAX_GROUPS_FOR_EXTRAS {
            let (subtracted, added) = cells.split_at(subtracted);
            self.add_sum(&CellSum { added: added.to_vec(), subtracted: subtracted.to_vec(), target }, MAX_GROUPS);
        }
    }

    /// A product is a sum of exponents for each prime.
    fn add_implied_products(&mut self) {
        for prime in primes(self.layout) {
            for sum in implied_sums(self.puzzle, Op::Multiply, &|number| exponent(prime, number)) {
                let cells = [&sum.subtracted[..], &sum.added[..]].concat();
                if !cells.is_empty() {
                    let exponents = WeightedSum::of_exponents(self.layout, prime, sum.target);
                    self.add_cell_rule(&cells, CellRule::Sum(exponents.subtracting(sum.subtracted.len())));
                } else if sum.target != 0 {
                    self.mark_unsolvable();
                }
            }
        }
    }

    /// Adds a sum as one group if its cells all differ, or else as an equation of up to `max_groups`.
    fn add_sum(&mut self, sum: &CellSum, max_groups: usize) {
        if sum.added.is_empty() && sum.subtracted.is_empty() {
            if sum.target != 0 {
                self.mark_unsolvable();
            }
            return;
        }
        let added = self.split_into_groups(&sum.added);
        let subtracted = self.split_into_groups(&sum.subtracted);
        if added.len() == 1 && subtracted.is_empty() {
            self.restrict(&added[0], |values| Op::Add.reaches(sum.target, values));
            return self.tie_to_cages_and_houses(&added[0]);
        }

        let Some([lowest, highest]) = summed_range(self.layout) else { return };
        let added_cells = sum.added.len() as i64;
        let subtracted_cells = sum.subtracted.len() as i64;
        let spread = highest - lowest;
        // The sum lane counts each value from the lowest.
        let target = sum.target - lowest * (added_cells - subtracted_cells);
        if !(-subtracted_cells * spread..=added_cells * spread).contains(&target) {
            return self.mark_unsolvable();
        }
        let fits_a_byte = (added_cells + subtracted_cells) * spread <= u8::MAX.into();
        if added.len() + subtracted.len() <= max_groups && fits_a_byte {
            let puzzle = self.puzzle;
            for cells in added.iter().chain(&subtracted) {
                self.add_partition(cells, |cell| puzzle.cage_of(cell));
            }
            let mut groups = ArrayVec::new();
            for cells in subtracted.iter().chain(&added) {
                groups.push(self.group(cells));
            }
            self.model.equations.push(Equation::sum(groups, subtracted.len(), target));
        }
    }

    /// A group that the puzzle does not draw rules out more through the cages and houses that it meets than through
    /// its single cells.
    fn tie_to_cages_and_houses(&mut self, cells: &[Cell]) {
        const OWN_PART: usize = usize::MAX;
        let puzzle = self.puzzle;
        self.add_partition(cells, |cell| puzzle.cage_of(cell));
        for house in self.layout.houses() {
            if cells.len() > 1 && cells.iter().all(|cell| house.cells.contains(cell)) {
                let key = |cell| if cells.contains(&cell) { Some(OWN_PART) } else { puzzle.cage_of(cell) };
                self.add_partition(&house.cells, key);
            }
        }
    }

    /// Splits some cells into few parts whose digits all differ, largest first.
    fn split_into_groups(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let mut left = cells.to_vec();
        let mut parts = Vec::new();
        while let Some(unit) = self.unit_with_most_of(&left) {
            parts.push(left.extract_if(.., |cell| unit.contains(cell)).collect());
        }
        parts
    }

    /// The house, or cage without repeats, that holds the most of some cells.
    fn unit_with_most_of(&self, cells: &[Cell]) -> Option<&'a Vec<Cell>> {
        let units = cells.iter().flat_map(|&cell| {
            let cage = self.puzzle.distinct_cage_of(cell).map(|cage| &self.puzzle.cages()[cage].cells);
            let houses = self.layout.houses_of(cell).iter().map(|&house| &self.layout.houses()[house].cells);
            cage.into_iter().chain(houses)
        });
        units
            .filter(|unit| unit.len() <= self.layout.width())
            .max_by_key(|unit| cells.iter().filter(|cell| unit.contains(cell)).count())
    }
}
