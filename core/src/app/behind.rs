//! The screen where Back leads, which Android shows under the finger before the player lets go.

use super::state::App;
use crate::screens::home::Home;
use crate::view::AppView;

impl App {
    /// The view that `Action::Back` would give. Nothing is closed, started or saved, and it has no effects.
    /// None if Back would leave the app, or stay on this screen.
    pub fn view_behind(&mut self) -> Option<AppView> {
        if self.has_dialog() || self.top().has_overlay() || self.shows_home() {
            return None;
        }
        let top = self.screens.pop()?;
        let depth = self.screens.len();
        if depth == 0 {
            self.screens.push(Box::new(Home::default()));
        }
        // A page may be out of date, and only reads to catch up. A board never is, and would start jobs.
        if self.top_mut().0.camera().is_none() {
            self.prepare_top();
        }
        let view = self.render();
        self.screens.truncate(depth);
        self.screens.push(top);
        Some(view)
    }
}
