use crate::puzzle::Cell;

/// Where a group of cells comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroupOrigin {
    /// A cell that shares a house with no other empty cell of its cage.
    Cell(Cell),
    Cage(usize),
    /// An index into `State::kept_cages`.
    Kept(usize),
    /// A drawn cage that has a kept cage inside it, and is filled so that both make their totals.
    Split {
        cage: usize,
        kept: usize,
    },
}
