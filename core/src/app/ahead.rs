//! Makes the next tray while this one is played, so that Next tray never waits.

use calcudoku_engine::generator::{Generated, Recipe};

use super::jobs::{Completion, Job};
use super::trays::random;
use super::{App, Route};
use crate::Cancel;
use crate::view::{Effect, Pick};

/// A puzzle for the next tray of one kind, size and level. It outlasts the screen that it was begun on.
pub(super) struct Ahead {
    pick: Pick,
    cancel: Cancel,
    /// Until it is taken.
    pub job: Option<Job>,
    made: Option<Generated>,
}

impl Ahead {
    pub fn ready(pick: Pick, made: Generated) -> Self {
        Self { pick, cancel: Cancel::default(), job: None, made: Some(made) }
    }
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl App {
    /// Asked for by a view, so that the work never holds up the tray that is about to be shown.
    pub(super) fn look_ahead(&mut self) {
        let Route::Tray(tray) = self.top() else { return };
        let is_new = |pick: &Pick| self.ahead.as_ref().is_none_or(|ahead| ahead.pick != *pick);
        let Some(pick) = tray.pick().filter(|pick| self.pending.is_none() && is_new(pick)) else { return };
        let (recent, cancel, wanted) = (self.store.recent.value.clone(), Cancel::default(), pick.clone());
        let job = Job::aside(cancel.clone(), move |cancel| {
            let Pick { variant, size, level } = wanted;
            // If this fails, Next tray tries again and says why.
            let made = Recipe::find(&variant, size, level)
                .and_then(|recipe| recipe.generate_new(level, random(), &recent, cancel));
            Ok(Completion::new(|app| {
                if let Some(ahead) = &mut app.ahead {
                    ahead.made = made.ok();
                }
                Ok(())
            }))
        });
        self.ahead = Some(Ahead { pick, cancel, job: Some(job), made: None });
        self.effects.push(Effect::Work);
    }

    /// The puzzle that was made ahead, if it is ready and of this kind. Any work on one is dropped.
    pub(super) fn take_ahead(&mut self, pick: &Pick) -> Option<Generated> {
        self.ahead.take().filter(|ahead| ahead.pick == *pick)?.made.take()
    }
}
