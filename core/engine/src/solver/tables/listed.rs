//! The plain tables, for any width: a list of each group's sets, read from end to end.

use std::rc::Rc;

use super::sets::{GroupSets, Tables, all_sets};
use crate::puzzle::{Layout, MAX_WIDTH, Mask};
use crate::solver::bounds::{Bounds, Domain, SUM_LANE, SetCounts, counts_by_digit, counts_of};

pub(crate) struct ListedTables {
    /// For each group, the counts of its sets. Unrestricted groups of one size share a list.
    lists: Vec<Rc<[SetCounts]>>,
}

impl Tables for ListedTables {
    fn new(layout: &Layout, groups: &[GroupSets]) -> Self {
        let width = layout.width();
        let all = layout.all_digits();
        // Every other digit, the lowest third, and the highest third.
        let classes = [all.digits().step_by(2).collect(), Mask::first(width / 3), all - Mask::first(width - width / 3)];
        let by_digit = counts_by_digit(layout, &classes[..classes.len().min(SUM_LANE - MAX_WIDTH)]);
        let unrestricted: Vec<Rc<[SetCounts]>> =
            (0..=width).map(|size| all_sets(width, size).map(|set| counts_of(set, &by_digit)).collect()).collect();
        let list = |group: &GroupSets| match &group.allowed {
            Some(sets) => sets.iter().map(|&set| counts_of(set, &by_digit)).collect(),
            None => Rc::clone(&unrestricted[group.size]),
        };
        Self { lists: groups.iter().map(list).collect() }
    }

    fn tighten(&self, group: usize, bounds: &Bounds) -> Option<Domain> {
        let floor = bounds.least;
        let ceiling = bounds.most();
        let mut least = SetCounts::MAX;
        let mut most = SetCounts::ZERO;
        let mut set_count = 0;
        for &counts in self.lists[group].iter() {
            if counts.max(floor).min(ceiling) == counts {
                least = least.min(counts);
                most = most.max(counts);
                set_count += 1;
            }
        }
        (set_count > 0).then(|| Domain::spanning(least, most, set_count, MAX_WIDTH))
    }

    fn cost(&self, group: usize) -> u64 {
        self.lists[group].len() as u64 / 2
    }
}
