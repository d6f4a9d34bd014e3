//! A board as shapes with roles. The same drawing makes the screen, the SVG and the PDF.
//! The square in row `r` and column `c`, from 0, spans `c..c + 1` across and `r..r + 1` down.

// Each group uses no group below it.

// Shapes, colours and geometry.
mod colour;
mod extent;
mod figure;
mod ink;
mod outline;
mod square_set;
mod theme;

// What a picture shows, and where.
mod lettering;
mod plan;
mod scene;

// The parts of a board.
mod badge;
mod board;
mod clue;
mod contents;
mod corner_marks;
mod fills;
mod hint;
mod kept;
mod lines;
mod marks;
mod obstacles;
mod play;
mod signs;
mod target;
mod tints;
mod wood;

// Whole pictures.
mod card;
mod cover;
mod excerpt;
mod map;
mod miniature;
mod tenth_box;
mod whole;

// What moves, and what follows the view.
mod cue;
mod edge_targets;
mod motion;

#[cfg(test)]
mod own_marks_tests;
#[cfg(test)]
pub(crate) mod specimens;
#[cfg(test)]
mod tests;

pub use badge::draw_badge;
pub use card::{CardText, card};
pub use colour::Colour;
pub use cover::cover;
pub use cue::Cue;
pub use edge_targets::EdgeTargets;
pub(crate) use excerpt::excerpt;
pub use figure::{Drawing, Figure, Frame, Layers, Photo, Point};
pub use ink::Ink;
pub use map::map;
pub use miniature::{MiniatureStyle, miniature, small};
pub use motion::{Keyframe, Motion, Sprite};
pub use plan::CageStyle;
pub use scene::{HintScene, Scene};
pub use signs::known_signs;
pub(crate) use tenth_box::tenth_box_panel;
pub use tenth_box::{EnlargedTenthBox, tenth_box_inset};
pub use theme::{Palette, Theme};
pub use whole::{fixed, is_crowded, layers, still};
pub(crate) use whole::{for_paper, for_paper_with_targets, has_wrapped_cage};
