//! Constraints on single cells, for the rules that groups cannot express.

use super::bounds::{Domain, GroupId};
use super::combinations::CombinationList;
use super::large_cage::LargeCage;
use super::weighted_sum::WeightedSum;
use crate::puzzle::{Mask, Partners};

pub(super) struct CellConstraint {
    pub cells: Vec<GroupId>,
    pub rule: CellRule,
}

pub(super) enum CellRule {
    Pair(Partners),
    Combinations(CombinationList),
    Sum(WeightedSum),
    LargeCage(LargeCage),
}

impl CellConstraint {
    /// Narrows each cell's domain, and tells `report` whether that changed it. Returns false at a dead end.
    pub fn narrow(
        &self,
        domains: &mut [Domain],
        scratch: &mut Vec<Mask>,
        mut report: impl FnMut(GroupId, bool),
    ) -> bool {
        scratch.clear();
        scratch.extend(self.cells.iter().map(|&cell| domains[usize::from(cell)].possible));
        self.rule.narrow(scratch);
        for (&cell, &kept) in self.cells.iter().zip(&*scratch) {
            let domain = &mut domains[usize::from(cell)];
            report(cell, domain.possible != kept);
            for digit in (domain.possible - kept).digits() {
                if !domain.bounds.decide(digit, false) {
                    return false;
                }
            }
        }
        true
    }

    /// The work that one narrowing is charged.
    pub fn cost(&self) -> u64 {
        let cells = self.cells.len();
        let cost = match &self.rule {
            CellRule::Pair(_) => 0,
            CellRule::Combinations(combinations) => 2 * cells + combinations.len(),
            CellRule::Sum(_) => 10 * cells,
            CellRule::LargeCage(cage) => 10 * cells * (1 + cage.passes()),
        };
        cost as u64
    }
}

impl CellRule {
    /// Takes the digits that cannot be right out of the cells' masks. A mask that is left empty means a dead end.
    fn narrow(&self, masks: &mut [Mask]) {
        match self {
            Self::Pair(partners) => {
                masks[0] &= partners.supported(0, masks[1]);
                masks[1] &= partners.supported(1, masks[0]);
            }
            Self::Combinations(combinations) => combinations.narrow(masks),
            Self::Sum(sum) => sum.narrow(masks),
            Self::LargeCage(cage) => cage.narrow(masks),
        }
    }
}
