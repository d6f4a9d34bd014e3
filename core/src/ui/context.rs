//! All that a screen may change besides itself.

use std::any::Any;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use calcudoku_engine::draw::{Cue, Drawing, Palette};
use calcudoku_engine::print::Paper;
use calcudoku_engine::{Cancel, Language};
use jiff::civil::Date;
use jiff::tz::Offset;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::background::{DailyPuzzles, NextPuzzle, Rating};
use super::dialog::{Confirmation, Dialog, DialogKind};
use super::jobs::{Jobs, Priority, Ticket};
use super::route::Route;
use super::screen::{AnyScreen, ScreenModel};
use crate::store::{Backup, GameLabel, Store, Troubles};
use crate::time::Time;
use crate::view::{Action, Effect, Haptic, Outcome};
use crate::words::{Phrase, phrase};

pub struct Context {
    pub store: Store,
    /// Files for sharing and printing go here.
    pub scratch_folder: PathBuf,
    pub time: Box<dyn Time>,
    rng: Pcg64,
    pub language: Language,
    pub utc_offset: Offset,
    /// That of the phone's country.
    pub usual_paper: Paper,
    pub is_in_foreground: bool,
    pub has_keyboard: bool,
    /// They go out with the next view.
    pub effects: Vec<Effect>,
    /// What the board of the next view shows in motion.
    pub cue: Option<Cue>,
    /// The first is shown.
    pub dialogs: Vec<Dialog>,
    pub jobs: Jobs<Outcome<Completion>>,
    pub next_puzzle: Option<NextPuzzle>,
    pub rating: Option<Rating>,
    pub daily_puzzles: DailyPuzzles,
    pub deferred: VecDeque<Deferred>,
    awaited_picture: Option<AwaitedPicture>,
}

/// What is to be done with the picture that a shell is drawing.
struct AwaitedPicture {
    id: i64,
    then: Box<UsePixels>,
}

/// A change to the stack of screens. The app makes it as soon as the screen that asked has returned.
pub enum Deferred {
    Go(Route),
    Show(Box<dyn AnyScreen>),
    /// Closes the screen at the depth that this finds, and all above it.
    Close(Box<FindScreen>),
    /// A message for the topmost screen that has its type.
    Send(Box<dyn Any + Send>),
    Restore(Box<Backup>),
}

type FindScreen = dyn FnOnce(&[Box<dyn AnyScreen>]) -> Option<usize> + Send;
type UsePixels = dyn FnOnce(Vec<u8>, &mut Context) + Send;
type Change = dyn FnOnce(&mut Context) -> Outcome + Send;

/// What a finished job does, back on the app's side.
pub struct Completion(Box<Change>);

impl Completion {
    pub fn new(change: impl FnOnce(&mut Context) + Send + 'static) -> Self {
        Self::fallible(|cx| {
            change(cx);
            Ok(())
        })
    }

    pub fn fallible(change: impl FnOnce(&mut Context) -> Outcome + Send + 'static) -> Self {
        Self(Box::new(change))
    }

    /// Hands the result to the screen that started the job, as one of its messages.
    pub fn send(message: impl Any + Send) -> Self {
        Self::new(|cx| cx.send(message))
    }

    pub fn apply(self, cx: &mut Context) -> Outcome {
        self.0(cx)
    }
}

impl Context {
    pub fn new(store: Store, scratch_folder: &Path, time: Box<dyn Time>, seed: u64) -> Self {
        Self {
            store,
            scratch_folder: scratch_folder.to_owned(),
            time,
            rng: Pcg64::seed_from_u64(seed),
            language: Language::default(),
            utc_offset: Offset::UTC,
            usual_paper: Paper::default(),
            is_in_foreground: true,
            has_keyboard: false,
            effects: Vec::new(),
            cue: None,
            dialogs: Vec::new(),
            jobs: Jobs::new(),
            next_puzzle: None,
            rating: None,
            daily_puzzles: DailyPuzzles::default(),
            deferred: VecDeque::new(),
            awaited_picture: None,
        }
    }

    /// In milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.time.wall().as_millisecond()
    }

    pub fn today(&self) -> Date {
        self.utc_offset.to_datetime(self.time.wall()).date()
    }

    /// A job takes its seed before it starts, so that the order in which threads run changes nothing.
    pub fn random(&mut self) -> u64 {
        self.rng.next_u64()
    }

    pub fn go(&mut self, route: Route) {
        self.deferred.push_back(Deferred::Go(route));
    }

    pub fn show(&mut self, screen: impl AnyScreen) {
        self.deferred.push_back(Deferred::Show(Box::new(screen)));
    }

    /// Closes the lowest screen that `is_closed`, and all above it.
    pub fn close_from(&mut self, is_closed: fn(&dyn AnyScreen) -> bool) {
        self.close(move |screens| screens.iter().position(|screen| is_closed(&**screen)));
    }

    /// Closes the screen on top, if it is an `S`.
    pub fn close_top<S: ScreenModel>(&mut self) {
        self.close(|screens| screens.last()?.is::<S>().then(|| screens.len() - 1));
    }

    pub fn close(&mut self, find: impl FnOnce(&[Box<dyn AnyScreen>]) -> Option<usize> + Send + 'static) {
        self.deferred.push_back(Deferred::Close(Box::new(find)));
    }

    pub fn send(&mut self, message: impl Any + Send) {
        self.deferred.push_back(Deferred::Send(Box::new(message)));
    }

    pub fn start_job(
        &mut self,
        priority: Priority,
        task: impl FnOnce(&Cancel) -> Outcome<Completion> + Send + 'static,
    ) -> Ticket {
        self.effects.push(Effect::Work);
        self.jobs.add(priority, Box::new(task))
    }

    /// Starts a job that the player waits for.
    pub fn wait_for(&mut self, title: Phrase, task: impl FnOnce(&Cancel) -> Outcome<Completion> + Send + 'static) {
        self.start_job(Priority::Blocking(title), task);
    }

    /// Has the shell draw a picture of this width, since only a shell has fonts for every script.
    pub fn draw(
        &mut self,
        drawing: Drawing,
        palette: Palette,
        width: usize,
        then: impl FnOnce(Vec<u8>, &mut Self) + Send + 'static,
    ) {
        let id = self.random() as i64;
        let height = (width as f32 * drawing.bounds.height / drawing.bounds.width).round() as i32;
        self.effects.push(Effect::Draw { id, drawing, palette, width: width as i32, height });
        self.awaited_picture = Some(AwaitedPicture { id, then: Box::new(then) });
    }

    /// A picture that a later one has replaced is dropped.
    pub fn take_picture(&mut self, id: i64, pixels: Vec<u8>) {
        if let Some(awaited) = self.awaited_picture.take_if(|awaited| awaited.id == id) {
            (awaited.then)(pixels, self);
        }
    }

    /// The player's choice, or else the usual one.
    pub fn paper(&self) -> Paper {
        self.store.settings.value.preferences.paper.unwrap_or(self.usual_paper)
    }

    pub fn tell(&mut self, title: Phrase, paragraphs: Vec<Phrase>) {
        self.dialogs.push(Dialog { title, paragraphs, kind: DialogKind::Message });
    }

    pub fn tell_failure(&mut self, cause: Phrase) {
        self.tell(phrase!("did-not-work"), vec![cause]);
    }

    /// Asks the player, whose yes sends `action`.
    pub fn confirm(&mut self, Confirmation { title, text, yes }: Confirmation, action: Action) {
        let kind = DialogKind::Confirm { label: yes, action };
        self.dialogs.insert(0, Dialog { title, paragraphs: vec![text], kind });
    }

    pub fn announce(&mut self, text: &Phrase) {
        self.effects.push(Effect::Announce { text: text.say(self.language) });
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        if self.store.settings.value.preferences.haptics {
            self.effects.push(Effect::Vibrate { haptic });
        }
    }

    /// Reads waiting games whole, as they must be before they are shown or changed, and tells of any trouble.
    pub fn load_games(&mut self, is_wanted: impl Fn(&GameLabel) -> bool) {
        let Troubles { lasting, unread } = self.store.open_journals(is_wanted);
        let paragraphs = [lasting, unread].concat();
        if !paragraphs.is_empty() {
            self.tell(phrase!("stored-trouble"), paragraphs);
        }
    }
}
