//! The rule model. A [`Description`] is a puzzle as JSON has it; [`Puzzle::new`] is the one place where it becomes a
//! valid [`Puzzle`]. Rules are data: houses and peers are lists of cells, and clues are lowered to constraints.

mod answer;
mod builder;
mod cage;
mod clue;
mod combination;
mod constraint;
mod description;
mod error;
mod error_words;
mod house;
mod json;
mod kept_cage;
mod layout;
mod level;
mod limits;
mod mask;
mod model;
mod names;
mod orientation;
mod place;
mod place_name;
#[cfg(test)]
pub(crate) mod random;
#[cfg(test)]
pub(crate) mod samples;
mod shorthand;
mod spec;
mod status;
#[cfg(test)]
mod tests;
mod texts;
mod total;
mod validate;

pub use builder::PuzzleBuilder;
pub use cage::{Cage, Op};
pub(crate) use clue::{Appearance, FPuzzles, Hue, Setting, Trim};
pub use clue::{Clue, ClueKind, Shape, Takes};
pub(crate) use combination::Combination;
pub(crate) use constraint::{Constraint, Form, Partners, Source};
pub use description::{CageDescription, ClueDescription, Description};
pub use error::PuzzleError;
pub use house::{House, HouseFamily, HouseKind};
pub use kept_cage::KeptCage;
pub use layout::{Layout, PeerReason};
pub use level::Level;
pub use limits::{FORMAT, MAX_PUZZLE_BYTES, MAX_TARGET};
pub use mask::{Digit, MAX_WIDTH, Mask};
pub(crate) use model::Parts;
pub use model::Puzzle;
pub(crate) use names::UnmarkedWords;
pub use orientation::Orientation;
pub use place::{Cell, Place};
pub use shorthand::{squares, with_example_clue};
pub(crate) use spec::LayoutSpec;
pub use spec::{ChessMove, Diagonal, usual_boxes};
pub use status::Status;
pub(crate) use texts::escaped;
pub use texts::{safe_to_show, without_overrides};
