//! The sets of digits that each group could be. They tie the lanes of its bounds to each other.

mod indexed;
mod listed;
mod sets;

pub(super) use indexed::IndexedTables;
pub(super) use listed::ListedTables;
pub(super) use sets::{GroupSets, Tables};
