//! One puzzle in play: moves, history, hints and the clock. It knows no files: it hands out entries to be saved.

// Each module uses only those listed before it.
mod assist;
mod clock;
mod square;

mod event;
mod marks;

mod hidden_notes;
mod position;

mod state;

// These add methods to `Game`.
mod check;
mod checkpoint;
mod fill_order;
mod keeping;
mod moves;

mod hint_effect;

mod hint;

mod timeline;

pub(crate) use assist::{Assist, Assists, Mode};
pub(crate) use clock::clock_text;
pub(crate) use event::{CageId, JournalEntry, Strike};
pub(crate) use hint::Hint;
pub(crate) use moves::Refusal;
pub(crate) use position::Position;
pub(crate) use square::Square;
pub(crate) use state::{Game, GameStats};
pub(crate) use timeline::{Moment, MomentKind, ReplayBoard, Timeline};
