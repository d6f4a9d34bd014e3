//! The one kind of constraint between groups: their tallies, some added and some taken away, come to a target.

use arrayvec::ArrayVec;

use super::outlook::{ALL_BUT_SUM, Tally};
use super::tables::Standing;

/// An index into the model's tables. The first groups are the single cells.
pub(super) type Group = u16;

/// Enough for a house and its nine cells.
pub(super) const MOST_GROUPS: usize = 10;

pub(super) struct Balance {
    pub groups: ArrayVec<Group, MOST_GROUPS>,
    /// The first so many are taken away.
    pub negated: u8,
    /// What the sums come to, if it says nothing of the other lanes. Without one, every lane comes to nothing.
    target: Option<u8>,
}

impl Balance {
    /// The first group is made of the others.
    pub fn partition(groups: ArrayVec<Group, MOST_GROUPS>) -> Self {
        Self { groups, negated: 1, target: None }
    }

    /// Lanes wrap, so the target must be within the groups' reach, and that reach within a byte.
    pub fn sum(groups: ArrayVec<Group, MOST_GROUPS>, negated: usize, target: i64) -> Self {
        Self { groups, negated: negated as u8, target: Some(target as u8) }
    }

    pub fn is_partition(&self) -> bool {
        self.target.is_none()
    }

    /// Narrows each group to what the others leave it, and tells `note` whether that changed it. False at a dead end.
    #[inline]
    pub fn narrow(&self, standings: &mut [Standing], mut note: impl FnMut(Group, bool)) -> bool {
        let (taken, added) = self.groups.split_at(self.negated.into());
        // How far the total has to rise above its least, and so how far it stays below its most.
        let (mut up, ignored) = self.target.map_or((Tally::ZERO, Tally::ZERO), |sum| (Tally::splat(sum), ALL_BUT_SUM));
        let (mut spare, mut widest) = (Tally::ZERO, Tally::ZERO);
        for outlook in taken.iter().map(|&group| &standings[usize::from(group)].outlook) {
            (up, spare, widest) = (up + outlook.most(), spare + outlook.spare, widest.max(outlook.spare));
        }
        for outlook in added.iter().map(|&group| &standings[usize::from(group)].outlook) {
            (up, spare, widest) = (up - outlook.least, spare + outlook.spare, widest.max(outlook.spare));
        }
        let excess = up.saturating_sub(spare) & !ignored;
        let (up, down) = (up | ignored, (spare - up) | ignored);
        if excess | widest.saturating_sub(up.min(down)) == Tally::ZERO {
            return true;
        }
        let mut narrow = |groups: &[Group], up, down| {
            for &group in groups {
                let outlook = &mut standings[usize::from(group)].outlook;
                let rise = outlook.spare.saturating_sub(down);
                let lost = rise + outlook.spare.saturating_sub(up);
                outlook.least += rise;
                outlook.spare -= lost;
                note(group, lost != Tally::ZERO);
            }
        };
        if excess == Tally::ZERO {
            narrow(taken, down, up);
            narrow(added, up, down);
        }
        excess == Tally::ZERO
    }
}
