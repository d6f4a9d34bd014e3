//! How a puzzle was solved: what the player did, what it visibly changed, and when.

mod moment;

mod columns;

pub(crate) use moment::{Moment, MomentKind, ReplayBoard, Timeline};
