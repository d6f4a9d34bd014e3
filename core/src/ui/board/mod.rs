//! What the screens with a board share: a game in play, the lessons, the editor and a replay.

mod camera;
mod keys;
mod labels;
mod parts;
mod pointer;
mod typing;

pub use camera::{Camera, new_picture_name};
pub use keys::{Letter, digit_on_keypad};
pub use labels::{Labels, cage_state, kept_cage_state};
pub use parts::{number_entries, writing};
pub use pointer::{BoardInput, PointerEvent, Select, Selecting, Trail};
pub use typing::{Typed, Typist};
