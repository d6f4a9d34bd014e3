//! The one kind of constraint between groups: their counts, some added and some subtracted, come to a target.

use arrayvec::ArrayVec;

use super::bounds::{ALL_BUT_SUM, Domain, GroupId, SetCounts};
use crate::puzzle::MAX_WIDTH;

/// An equation has room for a house and its cells.
pub(super) const MAX_GROUPS: usize = MAX_WIDTH + 1;

pub(super) struct Equation {
    pub groups: ArrayVec<GroupId, MAX_GROUPS>,
    /// How many of the groups are subtracted. They come first.
    pub subtracted: u8,
    /// The target of an equation in the sum lane alone. A partition has none: each of its lanes comes to zero.
    target: Option<u8>,
}

impl Equation {
    /// The first group is made of the others.
    pub fn partition(groups: ArrayVec<GroupId, MAX_GROUPS>) -> Self {
        Self { groups, subtracted: 1, target: None }
    }

    /// Lanes wrap, so the target must be within the groups' reach, and that reach within a byte.
    pub fn sum(groups: ArrayVec<GroupId, MAX_GROUPS>, subtracted: usize, target: i64) -> Self {
        Self { groups, subtracted: subtracted as u8, target: Some(target as u8) }
    }

    pub fn is_partition(&self) -> bool {
        self.target.is_none()
    }

    /// Narrows each group to what the others leave it, and tells `report` whether that changed it. Returns false at a
    /// dead end.
    #[inline]
    pub fn narrow(&self, domains: &mut [Domain], mut report: impl FnMut(GroupId, bool)) -> bool {
        let (subtracted, added) = self.groups.split_at(self.subtracted.into());
        let ignored_lanes = if self.is_partition() { SetCounts::ZERO } else { ALL_BUT_SUM };
        // How far the target lies above the least that the groups can come to.
        let mut rise = SetCounts::splat(self.target.unwrap_or(0));
        let mut total_slack = SetCounts::ZERO;
        let mut widest_slack = SetCounts::ZERO;
        for &group in subtracted {
            let bounds = &domains[usize::from(group)].bounds;
            rise += bounds.most();
            total_slack += bounds.slack;
            widest_slack = widest_slack.max(bounds.slack);
        }
        for &group in added {
            let bounds = &domains[usize::from(group)].bounds;
            rise -= bounds.least;
            total_slack += bounds.slack;
            widest_slack = widest_slack.max(bounds.slack);
        }
        let out_of_reach = rise.saturating_sub(total_slack) & !ignored_lanes;
        // How far the target lies below the most that they can come to.
        let fall = (total_slack - rise) | ignored_lanes;
        let rise = rise | ignored_lanes;
        // Usually the target is in reach and no group has slack to lose, which one branch tells.
        if out_of_reach | widest_slack.saturating_sub(rise.min(fall)) == SetCounts::ZERO {
            return true;
        }
        if out_of_reach != SetCounts::ZERO {
            return false;
        }

        let mut narrow = |groups: &[GroupId], above_least, below_most| {
            for &group in groups {
                let bounds = &mut domains[usize::from(group)].bounds;
                let raised = bounds.slack.saturating_sub(below_most);
                let shrunk = raised + bounds.slack.saturating_sub(above_least);
                bounds.least += raised;
                bounds.slack -= shrunk;
                report(group, shrunk != SetCounts::ZERO);
            }
        };
        narrow(subtracted, fall, rise);
        narrow(added, rise, fall);
        true
    }
}
