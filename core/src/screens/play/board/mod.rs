//! A game on a board: the selection, the keys, hints, and what is being said. Lessons use it too.

mod broken_cage;
mod cues;
mod explanation;
mod hints;
mod inset;
mod keypad;
mod keys;
mod message;
mod moves;
mod panel;
mod reason;
mod remark;
mod selecting;
mod selection;
mod state;
mod trial;
mod update;
mod view;
mod workbench;

pub use message::{Edit, HintMessage, Message, Number, TrialMessage, ViewChange};
pub use remark::Remark;
pub use state::GameBoard;
