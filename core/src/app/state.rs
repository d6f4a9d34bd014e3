//! The app's state, and the one way that it changes.

use std::path::Path;
use std::time::{Duration, Instant};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::screens::home::Home;
use crate::screens::play::PlayScreen;
use crate::store::{Durability, Store};
use crate::time::Time;
use crate::ui::{AnyScreen, Context};
use crate::view::{Fault, GameError, Outcome};
use crate::words::Phrase;

/// The whole game, opened on a data folder. A program shows each view, and sends back the action of what was tapped.
///
/// ```
/// use calcudoku_core::{Action, App, Screen};
///
/// let folder = tempfile::tempdir()?;
/// let mut app = App::open(folder.path(), folder.path());
/// let puzzle = r#"{"format": 1, "values": [1, 2, 3], "givens": {"r1c1": 1, "r2c2": 3}}"#;
/// app.act(Action::OpenText { text: puzzle.into() })?;
/// app.work()?;
/// app.act(Action::Enter { square: 1, value: 2 })?;
///
/// let Screen::Board { screen } = app.view().screen else { panic!("the puzzle is open") };
/// let undo = screen.tools.into_iter().find(|tool| tool.label == "Undo").unwrap();
/// app.act(undo.action)?;
/// assert_eq!(app.game_report()?.numbers[1], None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct App {
    pub(crate) cx: Context,
    /// A tab's own screen, then what lies over it. At most one is a game in play.
    pub(super) screens: Vec<Box<dyn AnyScreen>>,
    /// Another process has the folder, so nothing has been read from it.
    pub(crate) locked_out: bool,
    /// Why saving fails, while it does.
    pub(crate) unsaved: Option<Phrase>,
    /// The steady time of the last touch or key.
    pub(super) touched_at: Duration,
}

impl App {
    /// Always opens. What was wrong with the folder is told in the first view.
    /// Files for sharing and printing go in `scratch_folder`.
    ///
    /// # Panics
    /// If the system has no random numbers.
    pub fn open(data_folder: &Path, scratch_folder: &Path) -> Self {
        let seed = SysRng.try_next_u64().expect("the system has random numbers");
        Self::open_with(data_folder, scratch_folder, Instant::now(), seed)
    }

    /// As [`Self::open`], with time and chance handed in, so that the same actions always give the same views.
    /// Each launch on one folder needs a seed of its own, since the ids of new games are drawn from it.
    pub fn open_with(data_folder: &Path, scratch_folder: &Path, time: impl Time, seed: u64) -> Self {
        let mut app = Self {
            cx: Context::new(Store::unread(data_folder), scratch_folder, Box::new(time), seed),
            screens: vec![Box::new(Home::default())],
            locked_out: true,
            unsaved: None,
            touched_at: Duration::ZERO,
        };
        app.read_folder();
        app.prepare_top();
        app
    }

    /// Brings the clock up to date, makes a change, follows the routes that it asked for, and saves.
    pub(super) fn transact(&mut self, change: impl FnOnce(&mut Self) -> Outcome) -> Result<(), GameError> {
        if self.locked_out {
            self.read_folder();
        }
        self.sync();
        let changed = change(self);
        let followed = self.run_deferred();
        self.prepare_top();
        self.sync();
        self.save(Durability::Flushed);
        changed.and(followed).map_err(|fault| fault.say(self.cx.language))
    }

    /// A transaction for something that the player did, which needs the data folder.
    pub(crate) fn play(&mut self, change: impl FnOnce(&mut Self) -> Outcome) -> Result<(), GameError> {
        self.touched_at = self.cx.time.steady();
        self.transact(|app| if app.locked_out { Err(Fault::folder_in_use()) } else { change(app) })
    }

    pub(super) fn prepare_top(&mut self) {
        let (top, cx) = self.top_mut();
        top.prepare(cx);
    }

    pub(crate) fn top(&self) -> &dyn AnyScreen {
        &**self.screens.last().expect("there is always a tab")
    }

    pub(crate) fn top_mut(&mut self) -> (&mut dyn AnyScreen, &mut Context) {
        (&mut **self.screens.last_mut().expect("there is always a tab"), &mut self.cx)
    }

    /// The game in play, which may lie under other screens.
    pub(crate) fn game(&self) -> Option<&PlayScreen> {
        self.screens.iter().find_map(|screen| screen.downcast())
    }
}
