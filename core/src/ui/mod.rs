//! What every screen is made with: the traits that it implements, the `Context` that it changes, and the `Ui` that
//! builds its view.

mod background;
pub mod board;
mod builder;
mod context;
mod dialog;
mod jobs;
mod panel;
mod route;
mod screen;
mod token;

pub use background::{NextPuzzle, Rating};
pub use builder::Ui;
pub use context::{Completion, Context, Deferred};
pub use dialog::{Confirmation, Dialog, DialogKind};
pub use jobs::{Priority, Task, Ticket};
pub(crate) use route::{Route, Tab};
pub use screen::{AnyScreen, Lifecycle, NoMessage, ScreenModel};
pub use token::Token;
