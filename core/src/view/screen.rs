//! What every screen has.

use calcudoku_engine::draw::Theme;

use super::board::BoardScreenView;
use super::control::Control;
use super::effect::Effect;
use super::page::PageView;

/// All that a shell shows.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct AppView {
    /// The one on top.
    pub screen: Screen,
    /// Stays the same for as long as one screen is shown, so a shell can keep its scroll position.
    pub screen_id: String,
    /// How many screens lie under this one; 0 on a tab's own.
    pub depth: i32,
    /// The way back, or none where system Back should leave the app.
    pub back: Option<Control>,
    /// Shown at depth 0.
    pub tabs: Vec<Control>,
    /// The index of the tab that this screen is, or lies on. A shortcut may change it with no view at depth 0.
    pub tab: i32,
    /// A dialog over it.
    pub dialog: Option<DialogView>,
    /// For the session's `palette`.
    pub theme: Theme,
    /// Each is carried out once, in order.
    pub effects: Vec<Effect>,
}

/// The two kinds of screen.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and UniFFI takes it by value")]
pub enum Screen {
    /// One that scrolls.
    Page {
        /// Its contents.
        page: PageView,
    },
    /// One with a board.
    Board {
        /// Its contents.
        screen: BoardScreenView,
    },
}

/// A dialog. Closing it any other way is `Action::Dismiss`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DialogView {
    /// Its first line.
    pub title: String,
    /// May be empty.
    pub text: String,
    /// The one that backs out comes last.
    pub answers: Vec<Control>,
    /// Work is under way. A shell shows this only if it lasts a third of a second, and then with a spinner.
    pub busy: bool,
}
