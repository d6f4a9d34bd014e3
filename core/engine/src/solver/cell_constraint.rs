//! Constraints on single cells, for the rules that groups cannot express.

use super::bounds::{Domain, Group};
use super::combinations::Combinations;
use super::totals::{LargeCage, Total};
use crate::puzzle::{Mask, Partners};

pub(super) enum CellConstraint {
    Pair(Partners),
    Combinations(Combinations),
    Total(Total),
    LargeCage(LargeCage),
}

impl CellConstraint {
    /// Narrows the cells, and tells `note` whether that changed each. False at a dead end.
    pub fn apply(
        &self,
        cells: &[Group],
        domains: &mut [Domain],
        masks: &mut Vec<Mask>,
        mut note: impl FnMut(Group, bool),
    ) -> bool {
        masks.clear();
        masks.extend(cells.iter().map(|&cell| domains[usize::from(cell)].may));
        self.narrow(masks);
        cells.iter().zip(masks).all(|(&cell, &mut kept)| {
            let Domain { bounds, may, .. } = &mut domains[usize::from(cell)];
            note(cell, *may != kept);
            (*may - kept).digits().all(|digit| bounds.decide(digit, false))
        })
    }

    /// Takes digits that cannot be right out of its cells' masks. One left empty means a dead end.
    fn narrow(&self, masks: &mut [Mask]) {
        match self {
            Self::Pair(partners) => {
                masks[0] &= partners.supported(0, masks[1]);
                masks[1] &= partners.supported(1, masks[0]);
            }
            Self::Combinations(combinations) => combinations.narrow(masks),
            Self::Total(total) => total.narrow(masks),
            Self::LargeCage(cage) => cage.narrow(masks),
        }
    }

    pub fn cost(&self, cells: usize) -> u64 {
        (match self {
            Self::Pair(_) => 0,
            Self::Combinations(combinations) => 2 * cells + combinations.len(),
            Self::Total(_) => 10 * cells,
            Self::LargeCage(cage) => 10 * cells * (1 + cage.passes()),
        }) as u64
    }
}
