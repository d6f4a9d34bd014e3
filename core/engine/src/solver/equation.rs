//! The one kind of constraint between groups: their tallies, some added and some taken away, come to a target.

use arrayvec::ArrayVec;

use super::bounds::{ALL_BUT_SUM, Domain, Group, Tally};
use crate::puzzle::MAX_WIDTH;

/// Enough for a house and its cells.
pub(super) const MOST_GROUPS: usize = MAX_WIDTH + 1;

pub(super) struct Equation {
    pub groups: ArrayVec<Group, MOST_GROUPS>,
    /// The first so many are taken away.
    pub negated: u8,
    /// What the sums come to, if it says nothing of the other lanes. Without one, every lane comes to nothing.
    target: Option<u8>,
}

impl Equation {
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
    pub fn narrow(&self, domains: &mut [Domain], mut note: impl FnMut(Group, bool)) -> bool {
        let (taken, added) = self.groups.split_at(self.negated.into());
        // How far the total has to rise above its least, and so how far it stays below its most.
        let (mut up, ignored) = self.target.map_or((Tally::ZERO, Tally::ZERO), |sum| (Tally::splat(sum), ALL_BUT_SUM));
        let (mut spare, mut widest) = (Tally::ZERO, Tally::ZERO);
        for bounds in taken.iter().map(|&group| &domains[usize::from(group)].bounds) {
            (up, spare, widest) = (up + bounds.most(), spare + bounds.spare, widest.max(bounds.spare));
        }
        for bounds in added.iter().map(|&group| &domains[usize::from(group)].bounds) {
            (up, spare, widest) = (up - bounds.least, spare + bounds.spare, widest.max(bounds.spare));
        }
        let excess = up.saturating_sub(spare) & !ignored;
        let (up, down) = (up | ignored, (spare - up) | ignored);
        if excess | widest.saturating_sub(up.min(down)) == Tally::ZERO {
            return true;
        }
        let mut narrow = |groups: &[Group], up, down| {
            for &group in groups {
                let bounds = &mut domains[usize::from(group)].bounds;
                let rise = bounds.spare.saturating_sub(down);
                let lost = rise + bounds.spare.saturating_sub(up);
                bounds.least += rise;
                bounds.spare -= lost;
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
