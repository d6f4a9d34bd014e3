//! The bounds of a well-formed puzzle.

/// The newest format. Every earlier one is read too.
pub const FORMAT: i64 = 2;
/// The most that one puzzle's text may hold, also after unpacking.
pub const MAX_PUZZLE_BYTES: usize = 1_000_000;
/// The furthest that a target may lie from zero.
pub const MAX_TARGET: i64 = 1_000_000_000_000_000;
/// This is more than a dot on every edge and a quad on every corner of the largest board.
pub(super) const MAX_CLUES: usize = 2000;
pub(super) const MAX_CELLS_PER_CLUE: usize = 100;
pub(super) const MAX_GRIDS: usize = 5;
/// The most rows or columns of a whole board.
pub(super) const MAX_SPAN: usize = 21;
