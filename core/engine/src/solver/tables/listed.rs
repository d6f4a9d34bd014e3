//! The plain tables, for any width: a list of each group's sets, read from end to end.

use std::rc::Rc;

use super::{Sets, Tables, all_sets};
use crate::puzzle::{Layout, MAX_WIDTH, Mask};
use crate::solver::bounds::{Bounds, Domain, SUM, Tally, digit_tallies, tally_of};

pub struct ListedTables(Vec<Rc<[Tally]>>);

impl Tables for ListedTables {
    fn new(layout: &Layout, groups: &[Sets]) -> Self {
        let (width, all) = (layout.width(), layout.all_digits());
        // Every other digit, the lowest third, and the highest third.
        let classes = [all.digits().step_by(2).collect(), Mask::first(width / 3), all - Mask::first(width - width / 3)];
        let of_digit = digit_tallies(layout, &classes[..classes.len().min(SUM - MAX_WIDTH)]);
        let of_size = |size| all_sets(width, size).map(|set| tally_of(set, &of_digit)).collect();
        let any: Vec<Rc<[Tally]>> = (0..=width).map(of_size).collect();
        let list = |group: &Sets| match &group.allowed {
            Some(sets) => sets.iter().map(|&set| tally_of(set, &of_digit)).collect(),
            None => Rc::clone(&any[group.size]),
        };
        Self(groups.iter().map(list).collect())
    }

    fn tighten(&self, group: usize, bounds: &Bounds) -> Option<Domain> {
        let (floor, ceiling) = (bounds.least, bounds.most());
        let (mut least, mut most, mut count) = (Tally::MAX, Tally::ZERO, 0);
        for &tally in self.0[group].iter().filter(|&&tally| tally.max(floor).min(ceiling) == tally) {
            (least, most, count) = (least.min(tally), most.max(tally), count + 1);
        }
        (count > 0).then(|| Domain::spanning(least, most, count, MAX_WIDTH))
    }

    fn cost(&self, group: usize) -> u64 {
        self.0[group].len() as u64 / 2
    }
}
