//! The game as Kotlin and Swift see it: one object behind one lock. The types that cross are the core's own.
#![allow(clippy::missing_errors_doc, reason = "`GameError` documents every failure, for every method")]
#![allow(clippy::needless_pass_by_value, reason = "UniFFI hands over owned values")]

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use calcudoku_core::{
    Action, App, AppView, ClockView, Drawing, Figure, GameError, Keystroke, LONGEST_PICTURE_SIDE, LayoutNeeds,
    LayoutSpace, MAX_FILE_BYTES, ManualTime, Palette, Point, ScreenLayout, Theme, Viewport, catch_panic,
};

uniffi::setup_scaffolding!();

/// The whole game, opened on a data folder. Any thread may call it.
#[derive(uniffi::Object)]
pub struct GameSession {
    app: Mutex<App>,
}

#[uniffi::export]
impl GameSession {
    /// Files for sharing and printing go in `scratch_folder`, which the system may empty.
    #[uniffi::constructor]
    pub fn new(data_folder: String, scratch_folder: String) -> Result<Self, GameError> {
        catch_panic(|| Self { app: Mutex::new(App::open(Path::new(&data_folder), Path::new(&scratch_folder))) })
    }

    /// For tests. With the same clock, seed and actions, it shows the same views on every run.
    /// Each launch on one folder needs a seed of its own, since the ids of new games are drawn from it.
    #[uniffi::constructor]
    pub fn replayable(
        data_folder: String,
        scratch_folder: String,
        clock: Arc<ManualClock>,
        seed: i64,
    ) -> Result<Self, GameError> {
        catch_panic(|| {
            let app = App::open_with(Path::new(&data_folder), Path::new(&scratch_folder), clock.0.clone(), seed as u64);
            Self { app: Mutex::new(app) }
        })
    }

    /// Carries out an action and gives the next view. Every change is saved before this returns.
    /// An error leaves the game as it was. If the player should hear of it, the next view has a dialog about it.
    pub fn send(&self, action: Action) -> Result<AppView, GameError> {
        self.with(|app| app.act(action).map(|()| app.view().unbroken()))
    }

    /// Gives no view for a key that the game does not use, which the shell then passes on.
    pub fn key(&self, keystroke: Keystroke) -> Result<Option<AppView>, GameError> {
        self.with(|app| Ok(app.key(&keystroke)?.then(|| app.view().unbroken())))
    }

    /// The view that `Action::Back` would give, to show during a swipe back. It changes nothing.
    /// None if Back would leave the app, or stay on this screen.
    pub fn view_behind(&self) -> Result<Option<AppView>, GameError> {
        self.with(|app| Ok(app.view_behind().map(AppView::unbroken)))
    }

    /// Zooms the board by a factor around `centre` and moves it by `pan`, both in fractions of its side.
    pub fn pinch(&self, centre: Point, pan: Point, zoom: f32) -> Result<Viewport, GameError> {
        self.with(|app| app.pinch(centre, pan, zoom))
    }

    /// The targets to draw at the edge of a zoomed board, just before its marks. Ask after each view and each pinch.
    pub fn edge_targets(&self) -> Result<Vec<Figure>, GameError> {
        self.with(|app| Ok(app.edge_targets()))
    }

    /// None where no clock is shown. Ask again after each view, and when `next_tick_ms` says: every few seconds this
    /// also saves the running time.
    pub fn clock(&self) -> Result<Option<ClockView>, GameError> {
        self.with(|app| {
            app.tick();
            Ok(app.clock())
        })
    }

    /// When to call `clock` and `keeps_screen_on` again. A hidden clock ticks too.
    pub fn next_tick_ms(&self) -> Result<Option<i64>, GameError> {
        self.with(|app| Ok(app.next_tick_ms().or(app.screen_on_ms())))
    }

    /// When to send `Action::Refresh`, so that the dailies turn over at midnight. Ask after each view.
    pub fn next_day_ms(&self) -> Result<i64, GameError> {
        self.with(|app| Ok(app.next_day_ms()))
    }

    /// Whether the phone must not dim or lock by itself. Ask whenever `clock` is asked.
    pub fn keeps_screen_on(&self) -> Result<bool, GameError> {
        self.with(|app| Ok(app.screen_on_ms().is_some()))
    }

    /// A picture that the current view names. One name always means one drawing, so a shell may keep it.
    pub fn drawing(&self, picture: String) -> Result<Drawing, GameError> {
        self.with(|app| app.drawing(&picture))
    }

    /// Does one job for each `Effect::Work`. The lock is free meanwhile, so that it can be cancelled.
    pub fn work(&self) -> Result<(), GameError> {
        if let Some(job) = self.with(|app| Ok(app.take_job()))? {
            let done = job.run();
            self.with(|app| app.finish(done))?;
        }
        Ok(())
    }

    /// Where the parts of a screen with a board go. It changes only with its arguments, so a shell may keep it.
    pub fn layout(&self, needs: LayoutNeeds, space: LayoutSpace) -> Result<ScreenLayout, GameError> {
        catch_panic(|| needs.layout(space))
    }

    pub fn palette(&self, theme: Theme, system_is_dark: bool) -> Result<Palette, GameError> {
        catch_panic(|| theme.palette(system_is_dark))
    }

    /// How much of a file a shell reads for `Action::OpenFile`: one byte more than any file may hold.
    pub fn bytes_to_read(&self) -> i32 {
        MAX_FILE_BYTES as i32 + 1
    }

    /// A shell shrinks a picture for `Action::Scan` until no side has more pixels than this.
    pub fn longest_picture_side(&self) -> i32 {
        LONGEST_PICTURE_SIDE as i32
    }
}

impl GameSession {
    /// A panic that crossed the boundary would end the iPhone app.
    fn with<T>(&self, call: impl FnOnce(&mut App) -> Result<T, GameError>) -> Result<T, GameError> {
        let mut app = self.app.lock().unwrap_or_else(PoisonError::into_inner);
        catch_panic(|| call(&mut app)).or_else(|panic| catch_panic(|| app.recover()).and(Err(panic)))?
    }
}

/// A clock that stands still until a test moves it.
#[derive(uniffi::Object)]
pub struct ManualClock(ManualTime);

#[uniffi::export]
impl ManualClock {
    /// It starts at so many milliseconds since 1970.
    #[uniffi::constructor]
    pub fn new(unix_ms: i64) -> Self {
        Self(ManualTime::at(unix_ms))
    }

    pub fn advance(&self, ms: i64) {
        self.0.advance(Duration::from_millis(ms.max(0) as u64));
    }
}

/// The files that go into Android's own backup. A negative quota is none. It needs no session, and changes nothing.
#[uniffi::export]
pub fn files_for_cloud(data_folder: String, quota: i64) -> Result<Vec<String>, GameError> {
    let quota = u64::try_from(quota).unwrap_or(u64::MAX);
    let files = calcudoku_core::files_for_cloud(Path::new(&data_folder), quota);
    let files = files.map_err(|error| GameError::Internal(error.to_string()))?;
    Ok(files.iter().map(|file| file.display().to_string()).collect())
}

#[cfg(test)]
mod tests;
