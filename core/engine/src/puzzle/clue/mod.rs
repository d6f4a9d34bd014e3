//! Clues other than cages. A kind is one [`Declaration`], and nothing else in the engine tells the kinds apart.

mod declaration;
mod kinds;
mod lower;
mod placed;
mod shape;
#[cfg(test)]
mod tests;

pub use declaration::{Absence, Appearance, ClueExample, Declaration, FPuzzles, Hue, Setting, Takes, Words};
pub use kinds::ClueKind;
pub(super) use lower::lower;
pub use placed::Clue;
pub use shape::Shape;
