//! What the numbers entered so far make of a cage or clue. It is deliberately no cleverer than a glance.

use super::cage::{Cage, Op};
use super::constraint::{Constraint, Form, Source};
use super::mask::{Digit, Mask};
use super::model::Puzzle;
use super::place::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Plain,
    Green,
    Red,
}

impl Puzzle {
    fn entered(&self, cells: &[Cell], numbers: &[Option<Digit>]) -> Vec<i8> {
        cells.iter().filter_map(|&cell| numbers[cell]).map(|digit| self.layout().value(digit)).collect()
    }

    /// Green for a full cage that makes its target, and red for one that plainly cannot.
    pub fn cage_status(&self, cage: &Cage, numbers: &[Option<Digit>]) -> Status {
        let entered = self.entered(&cage.cells, numbers);
        let empty = cage.cells.len() - entered.len();
        if entered.is_empty() {
            return Status::Plain;
        }
        let different: Mask = cage.cells.iter().filter_map(|&cell| numbers[cell]).collect();
        if !self.may_repeat(cage) && different.len() < entered.len() {
            return Status::Red;
        }
        if empty == 0 {
            return if cage.op.reaches(cage.target, &entered) { Status::Green } else { Status::Red };
        }
        let is_out_of_reach = match (cage.op, cage.op.apply(&entered)) {
            (Op::Add, Some(sum)) => sum + i64::from(self.values()[0].min(0)) * empty as i64 > cage.target,
            (Op::Multiply, Some(0) | None) => cage.target != 0,
            (Op::Multiply, Some(product)) => cage.target % product != 0,
            _ => false,
        };
        if is_out_of_reach { Status::Red } else { Status::Plain }
    }

    /// The status of each of `all_clues`, which is red once the numbers entered break it. A clue is never green.
    pub fn clue_statuses(&self, numbers: &[Option<Digit>]) -> Vec<Status> {
        let mut statuses = vec![Status::Plain; self.all_clues().len()];
        for constraint in self.constraints() {
            if let Source::Clue(clue) = constraint.source
                && self.is_broken(constraint, numbers)
            {
                statuses[clue] = Status::Red;
            }
        }
        statuses
    }

    /// The unmarked edges whose two numbers would have had a mark.
    pub fn broken_edges(&self, numbers: &[Option<Digit>]) -> Vec<[Cell; 2]> {
        // The unmarked edges come last, so this skips the clues' own constraints, which may be very many.
        let last_first = self.constraints().iter().rev();
        let unmarked = last_first.take_while(|constraint| matches!(constraint.source, Source::Unmarked(_)));
        let mut edges: Vec<_> =
            unmarked.filter(|edge| self.is_broken(edge, numbers)).map(|edge| [edge.cells[0], edge.cells[1]]).collect();
        edges.sort_unstable();
        edges.dedup();
        edges
    }

    /// The pairs of equal numbers that lie a forbidden chess move apart.
    pub fn broken_moves(&self, numbers: &[Option<Digit>]) -> Vec<[Cell; 2]> {
        let pairs = self.layout().move_pairs().iter().copied();
        pairs.filter(|&[a, b]| numbers[a].is_some() && numbers[a] == numbers[b]).collect()
    }

    pub(crate) fn is_broken(&self, Constraint { cells, form, .. }: &Constraint, numbers: &[Option<Digit>]) -> bool {
        if cells.iter().all(|&cell| numbers[cell].is_none()) {
            return false;
        }
        let layout = self.layout();
        match form {
            Form::OneOf(digits) => numbers[cells[0]].is_some_and(|digit| !digits.has(digit)),
            Form::Pair(partners) => {
                numbers[cells[0]].zip(numbers[cells[1]]).is_some_and(|(a, b)| !partners.allow(a, b))
            }
            Form::Rising => {
                // Each step rises by at least one digit, also through empty cells. So digit less position never falls.
                let levelled = (0..).zip(cells).filter_map(|(at, &cell)| Some(i32::from(numbers[cell]?) - at));
                !levelled.is_sorted()
            }
            Form::Sum(total) => self.misses_total(cells, *total, numbers),
            Form::SumToFirst => match numbers[cells[0]] {
                Some(first) => self.misses_total(&cells[1..], layout.value(first).into(), numbers),
                None => self.least_sum(&cells[1..], numbers) > layout.values()[layout.width() - 1].into(),
            },
            Form::Includes(values) => {
                let entered = self.entered(cells, numbers);
                let empty = cells.len() - entered.len();
                count_missing(values, entered) > empty
            }
            Form::Run => {
                let mut entered = self.entered(cells, numbers);
                entered.sort_unstable();
                let span = usize::from(entered[entered.len() - 1].abs_diff(entered[0]));
                span >= cells.len() || entered.windows(2).any(|pair| pair[0] == pair[1])
            }
        }
    }

    /// The sum of some cells, with the lowest value in each empty one.
    fn least_sum(&self, cells: &[Cell], numbers: &[Option<Digit>]) -> i64 {
        cells.iter().map(|&cell| i64::from(self.layout().value(numbers[cell].unwrap_or(0)))).sum()
    }

    /// Whether the cells are too high already, or are full and too low.
    fn misses_total(&self, cells: &[Cell], total: i64, numbers: &[Option<Digit>]) -> bool {
        let least = self.least_sum(cells, numbers);
        least > total || (least < total && cells.iter().all(|&cell| numbers[cell].is_some()))
    }
}

/// How many of the wanted values are not among the entered ones. One that is wanted twice must be entered twice.
fn count_missing(wanted: &[i8], mut entered: Vec<i8>) -> usize {
    let mut missing = 0;
    for value in wanted {
        if let Some(index) = entered.iter().position(|other| other == value) {
            entered.swap_remove(index);
        } else {
            missing += 1;
        }
    }
    missing
}
