//! What happens after a panic: the player gets a screen that works, and is told.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::state::App;
use crate::screens::help::Help;
use crate::screens::home::Home;
use crate::ui::DialogKind;
use crate::view::GameError;
use crate::words::phrase;

/// Turns a panic into [`GameError::Internal`], which holds its message for the log.
///
/// # Errors
/// If `call` panics.
pub fn catch_panic<T>(call: impl FnOnce() -> T) -> Result<T, GameError> {
    let message = |panic: Box<dyn Any + Send>| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
        GameError::Internal(text.unwrap_or_default().to_owned())
    };
    catch_unwind(AssertUnwindSafe(call)).map_err(message)
}

impl App {
    /// Call this after catching a panic in any other method. It drops the work under way and takes the open game from
    /// its journal again. If that screen cannot be shown it goes to Home, or else to Help, which reads no saves.
    pub fn recover(&mut self) {
        self.cx.jobs.cancel_foreground();
        self.cx.deferred.clear();
        self.cx.dialogs.retain(|dialog| !matches!(dialog.kind, DialogKind::Confirm { .. }));
        if !self.can_show_screens() {
            // Otherwise each launch would reopen the game and fail again.
            self.cx.store.settings.value.open_game = None;
            self.cx.store.lessons.value.open = None;
            self.screens = vec![Box::new(Home::default())];
            if !self.can_show_screens() {
                self.screens = vec![Box::new(Help::default())];
            }
        }
        self.apologise();
    }

    fn can_show_screens(&mut self) -> bool {
        let attempt = catch_panic(|| {
            self.reload_screens();
            self.prepare_top();
            self.sync();
            self.top().render(&self.cx)
        });
        attempt.is_ok()
    }

    /// A fault that repeats is told once.
    pub(super) fn apologise(&mut self) {
        let title = phrase!("our-fault");
        if !self.cx.dialogs.iter().any(|dialog| dialog.title == title) {
            self.cx.tell(title, vec![phrase!("our-fault-text")]);
        }
    }
}
