//! What crosses the boundary: an action in, a view out.

mod action;
mod build;
mod error;
mod ids;
mod intent;
mod layout;
mod mix;
mod page;
mod screen;
mod tray;
mod workbench;

pub use action::*;
pub(crate) use build::Wording;
pub(crate) use error::Fault;
pub use error::GameError;
pub(crate) use intent::{
    Booklet, DraftIntent, DraftRule, DraftText, DraftTool, Export, Gesture, Intent, Page, Pick, RecordFilter,
    ScanIntent, Selecting,
};
pub use layout::*;
pub(crate) use mix::{MixIntent, MixPage, MixSection};
pub use page::*;
pub use screen::*;
pub use tray::*;
pub use workbench::*;
