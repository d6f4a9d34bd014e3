//! The whole view: the screen on top, with the tabs and dialog around it, and the clock beside it.

use std::time::Duration;

use calcudoku_engine::draw::Drawing;

use super::state::App;
use crate::game::{Assist, clock_text};
use crate::screens::common::pictures;
use crate::screens::play::PlayScreen;
use crate::ui::{Route, Tab};
use crate::view::{
    Action, AppView, Block, BoardScreenView, ClockView, Control, DialogView, Fault, GameError, Notice, PageView, Panel,
    Pictogram, Screen, Tone,
};
use crate::words::{Phrase, phrase};

/// After this long with no touch or key, the player has put the phone down.
const SCREEN_ON_FOR: Duration = Duration::from_mins(5);

impl App {
    /// Changes nothing, except that it hands over the effects that have built up since the last view.
    pub fn view(&mut self) -> AppView {
        let mut view = AppView { effects: std::mem::take(&mut self.cx.effects), ..self.render() };
        self.follow_marks(&mut view);
        view
    }

    /// A picture that the current view names.
    ///
    /// # Errors
    /// If there is no such picture.
    pub fn drawing(&self, picture: &str) -> Result<Drawing, GameError> {
        let of_screen = self.screens.iter().find_map(|screen| screen.drawing(picture));
        let drawing = of_screen.or_else(|| pictures::draw(&self.cx, picture));
        drawing.ok_or_else(|| Fault::no_such_choice().say(self.cx.language))
    }

    /// None where no clock is shown.
    pub fn clock(&self) -> Option<ClockView> {
        let game = self.top().downcast::<PlayScreen>()?.game();
        if self.cx.store.settings.value.preferences.assists.contains(&Assist::HideClock) {
            return None;
        }
        Some(ClockView {
            text: clock_text(game.elapsed_ms_at(self.cx.time.steady())),
            next_tick_ms: self.next_tick_ms(),
        })
    }

    /// When [`Self::tick`] is next due, while a clock runs, even a hidden one.
    pub fn next_tick_ms(&self) -> Option<i64> {
        let game = self.game()?.game();
        game.is_running().then(|| 1000 - (game.elapsed_ms_at(self.cx.time.steady()) % 1000) as i64)
    }

    /// How long it is until midnight. A shell then sends `Action::Refresh`, so that the dailies turn over.
    pub fn next_day_ms(&self) -> i64 {
        const DAY_MS: i64 = 86_400_000;
        let local_ms = self.cx.now() + 1000 * i64::from(self.cx.utc_offset.seconds());
        DAY_MS - local_ms.rem_euclid(DAY_MS)
    }

    /// For how much longer the phone's screen should be kept on, so that it neither dims while the player thinks nor
    /// burns all night. None unless a game is being played.
    pub fn screen_on_ms(&self) -> Option<i64> {
        let is_in_play = self.cx.is_in_foreground && self.top().downcast::<PlayScreen>()?.is_in_play();
        let left = (self.touched_at + SCREEN_ON_FOR).saturating_sub(self.cx.time.steady()).as_millis() as i64;
        (is_in_play && left > 0).then_some(left)
    }

    pub(super) fn render(&self) -> AppView {
        let mut screen = self.top().render(&self.cx);
        match &mut screen {
            Screen::Page { page } => self.frame_page(page),
            Screen::Board { screen } => self.frame_board(screen),
        }
        let depth = self.screens.len() - 1;
        let can_go_back = self.is_busy() || !self.shows_home();
        AppView {
            screen,
            screen_id: format!("{depth}/{}", self.top().id(&self.cx)),
            depth: depth as i32,
            back: can_go_back.then(|| self.control(&phrase!("back"), Action::Back).showing(Pictogram::Back)),
            tabs: if depth == 0 && !self.locked_out { self.tabs() } else { Vec::new() },
            tab: self.tab() as i32,
            dialog: self.dialog(),
            theme: self.cx.store.settings.value.preferences.theme,
            effects: Vec::new(),
        }
    }

    /// Adds what every tab has beside its title, and any trouble with the data folder.
    fn frame_page(&self, page: &mut PageView) {
        let warning = |text: &Phrase| Block::Paragraph { text: text.say(self.cx.language), tone: Tone::Bad };
        if self.locked_out {
            let retry = Block::buttons([self.control(&phrase!("try-again"), Action::Resume).primary()]);
            page.shortcuts.clear();
            page.panels = vec![Panel::plain(vec![warning(&phrase!("folder-in-use")), retry])];
        } else if self.screens.len() == 1 {
            page.shortcuts
                .push(self.control(&phrase!("settings"), Route::Settings.into()).showing(Pictogram::Settings));
        }
        if let Some(cause) = &self.unsaved {
            page.panels.insert(0, Panel { id: "unsaved".to_owned(), ..Panel::plain(vec![warning(cause)]) });
        }
    }

    fn frame_board(&self, view: &mut BoardScreenView) {
        let Some(cause) = &self.unsaved else { return };
        view.subtitle = phrase!("not-saved", about = view.subtitle.as_str()).say(self.cx.language);
        if view.notice.is_none() {
            view.notice = Some(Notice::new(cause.say(self.cx.language), Tone::Bad, Vec::new()));
        }
    }

    fn tabs(&self) -> Vec<Control> {
        let tabs = [
            (Tab::Home, phrase!("play"), Pictogram::Play),
            (Tab::Learn, phrase!("learn"), Pictogram::Learn),
            (Tab::You, phrase!("you"), Pictogram::Statistics),
        ];
        let control = |(tab, label, pictogram)| {
            self.control(&label, Route::Tab(tab).into()).showing(pictogram).selected_if(self.tab() == tab)
        };
        tabs.map(control).into()
    }

    fn dialog(&self) -> Option<DialogView> {
        if let Some(dialog) = self.cx.dialogs.first() {
            return Some(dialog.view(self.cx.language));
        }
        let title = self.cx.jobs.blocking()?.say(self.cx.language);
        let cancel = self.control(&phrase!("cancel"), Action::Dismiss);
        Some(DialogView { title, text: String::new(), answers: vec![cancel], busy: true })
    }

    fn control(&self, label: &Phrase, action: Action) -> Control {
        Control::new(label.say(self.cx.language), action)
    }
}
