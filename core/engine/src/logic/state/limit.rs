//! The cages of a house share its numbers. If the others need so many of some numbers, one cage can have only the
//! rest; and if the others can take only so many, it must have the rest. Either is a *limit* on that cage.

use smallvec::SmallVec;

use super::origin::GroupOrigin;
use crate::puzzle::{Cell, Mask};

/// The cells that a group has in one house, and how many of a limit's digits they hold.
#[derive(Clone, Debug)]
pub(crate) struct Holder {
    pub origin: GroupOrigin,
    pub cells: SmallVec<[Cell; 4]>,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LimitKind {
    /// The other groups need at least their counts, so the subject has at most its own.
    AtMost,
    /// The other groups can take at most their counts, so the subject has at least its own.
    AtLeast,
}

#[derive(Clone, Debug)]
pub(crate) struct HouseLimit {
    pub house: usize,
    pub digits: Mask,
    pub kind: LimitKind,
    /// The group that is limited.
    pub subject: Holder,
    /// The house's other groups, but for those whose count is zero.
    pub others: Vec<Holder>,
}

impl HouseLimit {
    pub fn is_minimum(&self) -> bool {
        self.kind == LimitKind::AtLeast
    }

    /// Whether the subject's cells may hold these digits between them.
    pub fn allows(&self, content: Mask) -> bool {
        let count = (content & self.digits).len();
        match self.kind {
            LimitKind::AtMost => count <= self.subject.count,
            LimitKind::AtLeast => count >= self.subject.count,
        }
    }

    pub fn involves(&self, origin: GroupOrigin) -> bool {
        self.others.iter().chain([&self.subject]).any(|holder| holder.origin == origin)
    }

    /// Whether the other groups use up all of the digits.
    pub fn leaves_none(&self) -> bool {
        self.kind == LimitKind::AtMost && self.subject.count == 0
    }

    /// Whether a subset, or a cage's claim, says the same.
    pub(super) fn has_a_simpler_name(&self) -> bool {
        let others_are_cells = self.others.iter().all(|other| other.cells.len() == 1);
        match self.kind {
            LimitKind::AtMost => self.digits.len() == 1 || (others_are_cells && self.leaves_none()),
            LimitKind::AtLeast => others_are_cells && self.subject.cells.len() == 1,
        }
    }
}
