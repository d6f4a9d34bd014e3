//! A game on a board: the selection, the keys, hints, and what is being said. Lessons use it too.

mod arithmetic;
mod asides;
mod broken_cage;
mod combinations;
mod cues;
mod explanation;
mod hints;
mod inset;
mod kept;
mod keypad;
mod keys;
mod look_up;
mod message;
mod moves;
mod panel;
mod pointer;
mod reason;
mod reason_card;
mod reason_lines;
mod remark;
mod said;
mod selecting;
mod selection;
mod state;
mod sums;
mod trial;
mod update;
mod view;

pub use message::{Edit, HintMessage, KeptMessage, Message, Number, TrialMessage};
pub use pointer::place_of;
pub use reason::Reason;
pub use remark::Remark;
pub use state::GameBoard;
