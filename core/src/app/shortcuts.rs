//! Where the shortcuts on the app's icon lead, from whatever is open.

use super::state::App;
use crate::screens::daily;
use crate::screens::home::Games;
use crate::screens::play::PlayScreen;
use crate::ui::{DialogKind, Route, Tab};
use crate::view::{LauncherShortcut, Outcome};

impl App {
    pub(super) fn follow_shortcut(&mut self, shortcut: LauncherShortcut) -> Outcome {
        self.read_unread();
        // A question about the screen that is being left could no longer be answered.
        self.cx.dialogs.retain(|dialog| matches!(dialog.kind, DialogKind::Message | DialogKind::Unread));
        let (id, route) = match shortcut {
            LauncherShortcut::Daily => {
                let daily = daily::next_today(&self.cx);
                (daily.game_id(), Route::Daily(daily))
            }
            LauncherShortcut::LastGame => match Games::begun(1, &mut self.cx).first_id() {
                Some(id) => (id.to_owned(), Route::Continue(id.to_owned())),
                None => return self.follow(Route::Tab(Tab::Home)),
            },
        };
        let is_wanted = |game: &PlayScreen| game.label.id == id;
        if let Some(depth) = self.screens.iter().position(|screen| screen.downcast().is_some_and(is_wanted)) {
            // It stays as it was left, with its selection and its pause.
            self.close_from(depth + 1);
            return Ok(());
        }
        self.show_tab(Tab::Home);
        self.follow(route)
    }
}
