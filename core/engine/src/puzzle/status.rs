//! What the numbers entered so far make of a cage or clue. It is deliberately no cleverer than a glance.

use super::{Cage, Cell, Constraint, Digit, Form, Mask, Op, Puzzle, Source};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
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
        let spoiled = match (cage.op, cage.op.apply(&entered)) {
            (Op::Add, Some(sum)) => sum + i64::from(self.values()[0].min(0)) * empty as i64 > cage.target,
            (Op::Multiply, Some(0) | None) => cage.target != 0,
            (Op::Multiply, Some(product)) => cage.target % product != 0,
            _ => false,
        };
        if spoiled { Status::Red } else { Status::Plain }
    }

    /// One for each of `all_clues`: red once the numbers entered break it. A clue is never green.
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
        // They come last, after what may be very many of the clues' own.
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
        // A sum is broken if it is full and wrong, or too high even with the lowest value in each empty square.
        let misses = |added: &[Cell], total: i64, is_exact: bool| {
            let least: i64 = added.iter().map(|&cell| i64::from(layout.value(numbers[cell].unwrap_or(0)))).sum();
            least > total || (is_exact && least < total && added.iter().all(|&cell| numbers[cell].is_some()))
        };
        match form {
            Form::OneOf(digits) => numbers[cells[0]].is_some_and(|digit| !digits.has(digit)),
            Form::Pair(partners) => {
                numbers[cells[0]].zip(numbers[cells[1]]).is_some_and(|(a, b)| !partners.allow(a, b))
            }
            Form::Rising => {
                // Less its position, a digit never falls. That leaves room for the empty squares in between.
                let levelled = (0..).zip(cells).filter_map(|(at, &cell)| Some(i32::from(numbers[cell]?) - at));
                !levelled.is_sorted()
            }
            Form::Sum(total) => misses(cells, *total, true),
            Form::SumToFirst => {
                let first = numbers[cells[0]];
                misses(&cells[1..], layout.value(first.unwrap_or(layout.width() as Digit - 1)).into(), first.is_some())
            }
            Form::Includes(values) => {
                let mut entered = self.entered(cells, numbers);
                let empty = cells.len() - entered.len();
                let mut tick_off = |value: &i8| entered.iter().position(|e| e == value).map(|at| entered.remove(at));
                values.iter().filter(|&value| tick_off(value).is_none()).count() > empty
            }
            Form::Run => {
                let mut entered = self.entered(cells, numbers);
                entered.sort_unstable();
                let span = usize::from(entered[entered.len() - 1].abs_diff(entered[0]));
                span >= cells.len() || entered.windows(2).any(|pair| pair[0] == pair[1])
            }
        }
    }
}
