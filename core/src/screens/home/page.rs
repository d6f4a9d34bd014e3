//! Home: the game to continue, today's dailies, a new tray like the last, and the next lesson.

use calcudoku_engine::generator::{Kind, Variant};
use serde::{Deserialize, Serialize};

use super::games::{self, Games};
use crate::course::LessonRequest;
use crate::screens::common::names::{about_draft, players_request_name};
use crate::screens::common::{course, pictures, start};
use crate::screens::daily::{self, DailyMaker};
use crate::screens::kinds;
use crate::store::{EditorDraft, OPENED_AT_LAUNCH};
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, HeroView, Outcome, PageView, Panel, PanelPlace, Pictogram, RowView, Screen, StarterView};
use crate::words::phrase;

#[derive(Default)]
pub struct Home {
    begun: Games,
    dailies: DailyMaker,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Start(start::Message),
    DismissInvitation,
}

impl Lifecycle for Home {
    /// Where large text makes Home scroll, it starts at its top once it has another game to continue.
    fn instance(&self, cx: &Context) -> String {
        cx.store.settings.value.last_game.clone().unwrap_or_default()
    }

    fn prepare(&mut self, cx: &mut Context) {
        self.begun = Games::begun(OPENED_AT_LAUNCH, cx);
        start::prepare(&start::like_the_last(&cx.store.settings.value), cx);
        let today = cx.today();
        cx.load_games(|label| label.daily == Some(today));
    }

    fn sync(&mut self, is_on_top: bool, cx: &mut Context) {
        self.dailies.sync(is_on_top.then(|| cx.today()), cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.dailies.sync(None, cx);
    }
}

impl ScreenModel for Home {
    type Message = Message;
    const NAME: &str = "home";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Start(message) => start::update(message, cx),
            Message::DismissInvitation => cx.store.settings.value.learning.has_declined = true,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let all_kinds = ui.link(phrase!("all-kinds"), Route::Kinds).showing(Pictogram::Kinds);
        let mut hero = self.game_to_continue(ui);
        let mut links = Vec::new();
        match course::invitation(ui.store) {
            Some(request) if hero.is_none() => hero = Some(invitation_hero(ui, request)),
            Some(request) => links.push(invitation_row(ui, request)),
            None => {}
        }
        links.extend(next_lesson(ui));
        links.extend(unfinished_draft(ui));
        links.push(ui.row(all_kinds, phrase!("all-kinds-detail")));
        let mut panels = match hero {
            Some(hero) => vec![Panel::plain(vec![hero]), daily::todays_card(ui).in_second_column()],
            None => vec![daily::todays_card(ui)],
        };
        panels.extend([
            Panel::plain(vec![new_tray(&ui.nested(Message::Start))]),
            Panel { id: "links".to_owned(), ..Panel::plain(links).in_second_column() },
            Panel { place: PanelPlace::Spare, ..kinds::twists(ui) },
        ]);
        let page = PageView {
            accented: ui.say(phrase!("app-name-accented")),
            shortcuts: vec![ui.link(phrase!("add-a-puzzle"), Route::AddPuzzle).showing(Pictogram::Add)],
            ..PageView::new(ui.say(phrase!("app-name")), panels)
        };
        Screen::Page { page }
    }
}

impl Home {
    fn game_to_continue(&self, ui: &Ui<'_, Message>) -> Option<Block> {
        let journal = *self.begun.journals(ui).first()?;
        // The games beyond those that have been read may not have been begun.
        let more_text = match self.begun.count - 1 {
            0 => String::new(),
            others if others < OPENED_AT_LAUNCH => format!("+{others}"),
            _ => format!("{}+", OPENED_AT_LAUNCH - 1),
        };
        let hero = HeroView {
            picture: pictures::of_game(journal),
            title: games::name(ui, journal),
            detail: games::detail(ui, journal),
            control: ui.link(phrase!("continue"), Route::Continue(journal.id().to_owned())),
            more: Some(ui.link(phrase!("all-waiting-trays"), Route::Waiting).showing(Pictogram::Record)),
            more_text,
        };
        Some(Block::Hero { hero })
    }
}

fn invitation_hero(ui: &Ui<'_, Message>, request: LessonRequest) -> Block {
    let hero = HeroView {
        picture: pictures::thumbnail(&Variant::Kind(Kind::calcudoku())),
        title: ui.say(phrase!("new-to-this")),
        detail: ui.say(phrase!("learn-to-play-detail")),
        control: ui.link(phrase!("learn-to-play"), Route::Lesson(request)),
        more: Some(ui.button(phrase!("learn-to-play-dismiss"), Message::DismissInvitation)),
        more_text: String::new(),
    };
    Block::Hero { hero }
}

/// For when a game has taken the invitation's place at the top.
fn invitation_row(ui: &Ui<'_, Message>, request: LessonRequest) -> Block {
    let link = ui.link(phrase!("learn-to-play"), Route::Lesson(request)).showing(Pictogram::Learn);
    let dismiss = ui.button(phrase!("learn-to-play-dismiss"), Message::DismissInvitation);
    RowView { dismiss: Some(dismiss), ..RowView::new(link, ui.say(phrase!("learn-to-play-detail")), None) }.into()
}

/// While the invitation stands, only hints bring a second lesson to Home.
fn next_lesson(ui: &Ui<'_, Message>) -> Option<Block> {
    let is_invited = course::invitation(ui.store).is_some();
    let request = course::next_lesson(ui.store).filter(|request| !is_invited || request.path.is_none())?;
    Some(RowView { detail: String::new(), ..course::next_lesson_row(ui, request) }.into())
}

fn new_tray(ui: &Ui<'_, start::Message>) -> Block {
    let request = start::like_the_last(ui.settings());
    let choices = request.variant().kind().map_or_else(|| Route::Mix(request.clone()), Route::Kind);
    let replace = start::replace_button(ui, &request);
    let starter = StarterView {
        title: ui.say(phrase!("a-new-tray")),
        choice: ui.link(players_request_name(ui.settings(), &request), choices),
        start: start::button(ui, &request),
        note: if replace.is_some() { ui.say(phrase!("tray-is-waiting")) } else { String::new() },
        replace,
    };
    Block::Starter { starter }
}

/// The puzzle that is being typed in, or else the latest scan or copy that has not been played.
fn unfinished_draft(ui: &Ui<'_, Message>) -> Option<Block> {
    let is_unfinished = |draft: &&EditorDraft| draft.work() > 0 && ui.settings().played_draft != Some(draft.checksum());
    let (draft, route) = if let Some(typed) = ui.store.draft.value.as_ref().filter(is_unfinished) {
        (typed, Route::Draft)
    } else {
        let other = ui.store.other_drafts.value.first()?;
        (other, Route::EditCopy(Box::new(other.clone())))
    };
    Some(ui.row(ui.link(phrase!("draft-continue"), route).showing(Pictogram::Cage), about_draft(draft)))
}
