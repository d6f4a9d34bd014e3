//! Constraints on single cells, for the rules that groups cannot express.

use super::bags::Bags;
use super::balance::Group;
use super::tables::Standing;
use super::totals::{LargeCage, Total};
use crate::puzzle::{Digit, Mask};

pub(super) enum Rule {
    /// For each digit of the first cell, those that the second may have.
    Pair([Mask; 9]),
    Bags(Bags),
    Total(Total),
    LargeCage(LargeCage),
}

impl Rule {
    /// Narrows the cells, and tells `note` whether that changed each. False at a dead end.
    #[inline(never)]
    pub fn apply(
        &self,
        cells: &[Group],
        standings: &mut [Standing],
        masks: &mut Vec<Mask>,
        mut note: impl FnMut(Group, bool),
    ) -> bool {
        masks.clear();
        masks.extend(cells.iter().map(|&cell| standings[usize::from(cell)].may));
        self.narrow(masks);
        cells.iter().zip(masks).all(|(&cell, &mut kept)| {
            let Standing { outlook, may, .. } = &mut standings[usize::from(cell)];
            note(cell, *may != kept);
            (*may - kept).digits().all(|digit| outlook.decide(digit, false))
        })
    }

    /// Takes digits that cannot be right out of its cells' masks. One left empty means a dead end.
    fn narrow(&self, masks: &mut [Mask]) {
        match self {
            Self::Pair(partners) => {
                let partners = |digit: Digit| partners[usize::from(digit)] & masks[1];
                let first = masks[0].digits().filter(|&digit| !partners(digit).is_empty()).collect();
                masks[1] = masks[0].digits().fold(Mask::EMPTY, |second, digit| second | partners(digit));
                masks[0] = first;
            }
            Self::Bags(bags) => bags.narrow(masks),
            Self::Total(total) => total.narrow(masks),
            Self::LargeCage(cage) => cage.narrow(masks),
        }
    }

    pub fn cost(&self, cells: usize) -> u64 {
        (match self {
            Self::Pair(_) => 0,
            Self::Bags(bags) => 2 * cells + bags.len(),
            Self::Total(_) => 10 * cells,
            Self::LargeCage(cage) => 10 * cells * (1 + cage.len()),
        }) as u64
    }
}
