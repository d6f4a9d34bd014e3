//! The whole view: the screen on top, with the tabs and dialog around it.

use std::mem::discriminant;

use super::{App, Asking, Route};
use crate::pages::{PAGE_ROWS, PageContext};
use crate::store::{OPENED_AT_LAUNCH, Settings};
use crate::view::{
    Action, AppView, Block, Control, DraftIntent, Effect, Intent, Notice, Page, PageView, Panel, Pictogram, Question,
    RecordFilter, Screen, Tone, Tool, TrayShape, TrayView, Wording,
};
use crate::words::{Phrase, phrase};

impl App {
    /// Hands over the effects that have built up since the last view.
    pub fn view(&mut self) -> AppView {
        self.open_listed_trays();
        self.look_ahead();
        self.look_up_effort();
        let (screen, screen_id) = match self.top() {
            Route::Page(page) => {
                (Screen::Page { page: self.page_view(page) }, page_id(page, &self.store.settings.value))
            }
            Route::Findings(findings) => {
                (Screen::Page { page: findings.view(self.words) }, findings.found[0].name.clone())
            }
            Route::Corners(_) => (self.board_screen(), "corners".to_owned()),
            Route::Review(_) => (self.board_screen(), "review".to_owned()),
            Route::Editor(_) => (self.board_screen(), "editor".to_owned()),
            // The Tenth Box has a picture of its own, but is no other screen.
            Route::Tray(tray) => {
                let picture = tray.play.camera.picture.clone();
                (self.board_screen(), picture)
            }
            Route::Lesson(lesson) => {
                let picture = lesson.camera().picture.clone();
                (self.board_screen(), picture)
            }
        };
        let (depth, preferences) = (self.routes.len() - 1, &self.store.settings.value.preferences);
        let can_go_back = depth > 0 || self.is_busy() || !matches!(self.top(), Route::Page(Page::Home { .. }));
        self.effects
            .retain(|effect| preferences.haptics || !matches!(effect, Effect::Vibrate { .. } | Effect::VibrateLightly));
        AppView {
            screen,
            screen_id: format!("{depth}/{screen_id}"),
            depth: depth as i32,
            back: can_go_back.then(|| self.words.control(phrase!("back"), Action::Back).showing(Pictogram::Back)),
            tabs: if depth == 0 && !self.locked_out { self.tabs() } else { Vec::new() },
            question: self.question(),
            theme: preferences.theme,
            effects: std::mem::take(&mut self.effects),
        }
    }

    fn open_listed_trays(&mut self) {
        let (skipped, shown) = match self.top() {
            Route::Page(Page::Home { .. }) => (0, OPENED_AT_LAUNCH),
            Route::Page(Page::Waiting(page)) => (page.saturating_mul(PAGE_ROWS), PAGE_ROWS),
            _ => return,
        };
        let listed = self.store.waiting_labels().into_iter().skip(skipped).take(shown);
        let ids: Vec<String> = listed.map(|label| label.id.clone()).collect();
        self.open_trays(|label| ids.contains(&label.id));
    }

    fn board_screen(&mut self) -> Screen {
        Screen::Tray { tray: self.board_view().expect("every other route has a board") }
    }

    pub(super) fn board_view(&mut self) -> Option<TrayView> {
        let assists = self.assists();
        let mut view = self.routes.last_mut()?.board_mut()?.view(self.words, &assists);
        let (tools, keys) = (view.tools.len() as i32, view.keys.len() as i32);
        let usual_keys = if view.guided { keys } else { view.shape.usual_keys };
        view.shape = TrayShape { guided: view.guided, tools, keys, usual_keys, ..view.shape };
        for hint in view.tools.iter_mut().filter(|control| control.tool == Some(Tool::Hint)) {
            hint.selected = self.is_finding_hint();
        }
        if let Route::Tray(tray) = self.top()
            && let Some(name) = self.store.settings.value.mix_name(&tray.label.variant)
        {
            name.clone_into(&mut view.title);
        }
        if let Some(cause) = &self.unsaved {
            view.subtitle = phrase!("not-saved", about = view.subtitle).say(self.words);
            view.notice.get_or_insert_with(|| Notice::new(cause.say(self.words), Tone::Bad, Vec::new()));
        }
        Some(view)
    }

    fn page_view(&self, page: &Page) -> PageView {
        let (words, shared) = (self.words, (*page == Page::Share).then(|| self.subject().ok()).flatten());
        let on_board = || self.routes.iter().rev().find_map(Route::board).and_then(|board| board.puzzle());
        let editor =
            self.routes.iter().find_map(|route| if let Route::Editor(editor) = route { Some(editor) } else { None });
        let context = PageContext {
            words,
            store: &self.store,
            today: self.today(),
            utc_offset: self.utc_offset,
            dismissed: self.dismissed.as_ref(),
            listing: &self.listing,
            draft: editor.map(|editor| editor.draft()),
            puzzle: shared.as_ref().map(|subject| &*subject.puzzle).or_else(on_board),
        };
        let mut view = context.page(page);
        if self.locked_out {
            let retry = Block::buttons([words.control(phrase!("try-again"), Action::Resume).primary()]);
            view.panels = vec![Panel::plain(vec![words.paragraph(phrase!("folder-in-use"), Tone::Bad), retry])];
        } else if self.routes.len() == 1 {
            view.shortcuts = context.shortcuts();
        }
        if let Some(cause) = &self.unsaved {
            view.panels.insert(0, Panel::plain(vec![words.paragraph(cause.clone(), Tone::Bad)]));
        }
        view.assign_ids();
        view
    }

    fn tabs(&self) -> Vec<Control> {
        let tab = |(label, pictogram, page): (Phrase, Pictogram, Page)| {
            let selected = matches!(self.top(), Route::Page(top) if discriminant(top) == discriminant(&page));
            self.words.control(label, Intent::Tab(page)).showing(pictogram).selected_if(selected)
        };
        let tabs = [
            (phrase!("play"), Pictogram::Play, Page::Home { more_sizes: false }),
            (phrase!("daily"), Pictogram::Daily, Page::Daily(None)),
            (phrase!("learn"), Pictogram::Learn, Page::Learn),
            (phrase!("record"), Pictogram::Record, Page::Record(RecordFilter::default())),
            (phrase!("statistics"), Pictogram::Statistics, Page::Statistics),
        ];
        tabs.map(tab).into()
    }

    pub(super) fn question(&self) -> Option<Question> {
        let words = self.words;
        let dismiss = |label| words.control(label, Action::Dismiss);
        let (title, text, answers) = match self.asking.first() {
            Some(Asking::Tell { title, text }) => (title.clone(), text.clone(), vec![dismiss(phrase!("ok"))]),
            Some(Asking::Unread(text)) => (phrase!("stored-trouble"), text.clone(), vec![dismiss(phrase!("ok"))]),
            Some(Asking::Confirm(intent)) => {
                let (title, text, yes) = match intent {
                    Intent::NewDraft(..) => {
                        (phrase!("draft-replace"), phrase!("draft-replace-text"), phrase!("draft-begin"))
                    }
                    Intent::Draft(DraftIntent::Discard(_)) => {
                        (phrase!("draft-discard-question"), phrase!("draft-discard-text"), phrase!("draft-discard-yes"))
                    }
                    _ => (phrase!("give-up-question"), phrase!("give-up-text"), phrase!("give-up-yes")),
                };
                (title, vec![text], vec![words.control(yes, intent.clone()).destructive(), dismiss(phrase!("keep-it"))])
            }
            Some(Asking::Unplayable(cause, _)) => {
                let edit = words.control(phrase!("draft-open"), Intent::Draft(DraftIntent::Accept));
                (phrase!("did-not-work"), vec![cause.clone()], vec![edit, dismiss(phrase!("ok"))])
            }
            None => (self.pending.as_ref()?.title.clone()?, Vec::new(), vec![dismiss(phrase!("cancel"))]),
        };
        let text = text.iter().map(|sentence| sentence.say(words)).collect::<Vec<_>>().join("\n\n");
        Some(Question { title: title.say(words), text, answers, busy: self.asking.is_empty() })
    }
}

/// A page of a list starts at its top, and so does each puzzle's and each kind's, and Home once it has another tray
/// to continue.
fn page_id(page: &Page, settings: &Settings) -> String {
    match page {
        Page::Home { .. } => format!("home/{}", settings.last_tray.as_deref().unwrap_or_default()),
        Page::Record(RecordFilter { page, .. }) => format!("record/{page}"),
        Page::Listed(..) | Page::Waiting(_) | Page::Solved(_) | Page::Kind(_) | Page::Notices(_) => format!("{page:?}"),
        _ => format!("{:?}", discriminant(page)),
    }
}
