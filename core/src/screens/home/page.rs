//! Home: the game to continue, today's daily, a new Calcudoku, and the player's own kinds.

use std::cmp::Reverse;

use calcudoku_engine::generator::{Kind, Variant};
use serde::{Deserialize, Serialize};

use super::games::{self, GameRows};
use crate::lesson::Lesson;
use crate::screens::common::{links, pictures, start};
use crate::screens::{daily, mixes};
use crate::store::OPENED_AT_LAUNCH;
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, Pictogram, RowView, Screen};
use crate::words::phrase;

/// Calcudoku's other sizes are behind More.
const FRONT_SIZES: [u8; 3] = [4, 5, 6];
/// What a new player is shown, and what fills the row until they have kinds of their own.
const FIRST_KINDS: [&str; 3] = ["killer", "mystery", "killer-pro"];
/// The rest are under All kinds.
const MIXES_SHOWN: usize = 3;

#[derive(Default)]
pub struct Home {
    shows_more_sizes: bool,
    games: GameRows,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Games(games::Message),
    Start(start::Message),
    ShowMoreSizes(bool),
}

impl Lifecycle for Home {
    /// Home starts at its top once it has another game to continue.
    fn instance(&self, cx: &Context) -> String {
        cx.store.settings.value.last_game.clone().unwrap_or_default()
    }

    fn prepare(&mut self, cx: &mut Context) {
        self.games.load(0..OPENED_AT_LAUNCH, cx);
    }

    fn sync(&mut self, is_on_top: bool, _: &mut Context) {
        if !is_on_top {
            self.games.dismissed = None;
        }
    }
}

impl ScreenModel for Home {
    type Message = Message;
    const NAME: &str = "home";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Games(message) => self.games.update(message, cx)?,
            Message::Start(message) => start::update(message, cx),
            Message::ShowMoreSizes(on) => self.shows_more_sizes = on,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let games_ui = ui.nested(Message::Games);
        let journals = self.games.journals(ui);
        let mut rows = journals.iter().map(|journal| games::row(&games_ui, journal));

        // The way to bring a game back stands where the game did, so that it is in sight.
        let dismissal = Panel::plain(self.games.dismissal(&games_ui));
        let was_first = match (&self.games.dismissed, journals.first()) {
            (Some(dismissed), Some(first)) => dismissed.was_played_after(first),
            _ => true,
        };

        let mut panels = Vec::new();
        if was_first {
            panels.push(dismissal.clone());
        }
        if let Some(row) = rows.next() {
            let large = RowView { control: row.control.primary(), overline: ui.say(phrase!("continue")), ..row };
            panels.push(Panel::plain(vec![large.into()]));
        }
        panels.extend(learn_to_play(ui));
        panels.push(Panel::plain(vec![daily::todays_row(ui).into()]));
        panels.push(self.new_calcudoku(ui));
        panels.push(own_kinds(ui));
        panels.push(self.other_games(ui, rows.map(Block::from).collect()));
        if !was_first {
            panels.push(dismissal);
        }
        panels.push(own_puzzles(ui));
        ui.page(phrase!("app-name"), panels)
    }
}

impl Home {
    fn new_calcudoku(&self, ui: &Ui<'_, Message>) -> Panel {
        let start_ui = ui.nested(Message::Start);
        let kind = Kind::calcudoku();
        let request = start::usual_request(kind, ui.settings());
        let is_in_front = FRONT_SIZES.contains(&request.size());

        let mut front = start::size_options(&start_ui, kind, &request, &FRONT_SIZES);
        let more = ui.button(phrase!("more-sizes"), Message::ShowMoreSizes(!self.shows_more_sizes));
        front.push(more.selected_if(!is_in_front));
        let mut blocks = vec![ui.choice(phrase!("size"), front)];
        if self.shows_more_sizes || !is_in_front {
            let rest: Vec<u8> = kind.sizes().into_iter().filter(|size| !FRONT_SIZES.contains(size)).collect();
            blocks.push(ui.choice(phrase!("other-sizes"), start::size_options(&start_ui, kind, &request, &rest)));
        }
        blocks.push(start::levels(&start_ui, kind, &request));
        blocks.extend(start::buttons(&start_ui, &request, None));
        ui.panel(phrase!("new-calcudoku"), blocks)
    }

    fn other_games(&self, ui: &Ui<'_, Message>, mut rows: Vec<Block>) -> Panel {
        if self.games.count > OPENED_AT_LAUNCH {
            let all = ui.link(phrase!("all-waiting-trays"), Route::Waiting);
            rows.push(ui.row(all, phrase!("tray-count", count = self.games.count)));
        }
        ui.panel(phrase!("waiting-trays"), rows)
    }
}

/// Only for a player who has neither had the first lesson nor started a game.
fn learn_to_play(ui: &Ui<'_, Message>) -> Option<Panel> {
    let settings = ui.settings();
    if settings.finished_lessons.contains(Lesson::FirstGame.id()) || settings.last_variant.is_some() {
        return None;
    }
    let learn = ui.link(phrase!("learn-to-play"), Route::Lesson(Lesson::MagicSquare)).showing(Pictogram::Learn);
    Some(Panel::plain(vec![ui.row(learn, phrase!("learn-to-play-detail"))]))
}

/// The one that was played last, then those that were solved most often. Calcudoku has a card of its own.
fn own_kinds(ui: &Ui<'_, Message>) -> Panel {
    let settings = ui.settings();
    let mut kinds: Vec<&Kind> = Kind::all().iter().filter(|&kind| kind != Kind::calcudoku()).collect();
    kinds.sort_by_cached_key(|&kind| {
        let variant = Variant::Kind(kind);
        let is_last = settings.last_variant.as_ref() == Some(&variant);
        let groups = ui.store.results.summary().groups().filter(|(solved, ..)| **solved == variant);
        let solved: usize = groups.map(|(.., group)| group.solved).sum();
        let place = FIRST_KINDS.iter().position(|&first| first == kind.id).unwrap_or(FIRST_KINDS.len());
        (Reverse((is_last, solved, settings.picks.contains_key(&variant))), place)
    });
    let mut tiles = Vec::new();
    for kind in kinds.into_iter().take(FIRST_KINDS.len()) {
        let picture = pictures::thumbnail(&Variant::Kind(kind));
        tiles.push(RowView::new(ui.link(kind.name(), Route::Kind(kind)), String::new(), Some(picture)));
    }
    tiles.extend(mixes::kept_mixes(ui).into_iter().take(MIXES_SHOWN));
    let all =
        ui.row(ui.link(phrase!("all-kinds"), Route::Kinds), phrase!("all-kinds-detail", count = Kind::all().len()));
    ui.panel(phrase!("your-kinds"), vec![Block::Gallery { tiles }, all, mixes::mix_your_own(ui)])
}

fn own_puzzles(ui: &Ui<'_, Message>) -> Panel {
    let scan = ui.link(phrase!("scan-a-puzzle"), Route::Scan).showing(Pictogram::Camera);
    let open = ui.link(phrase!("open-a-puzzle"), Route::Open).showing(Pictogram::Open);
    let type_in = ui.link(phrase!("type-one-in"), Route::NewDraft).showing(Pictogram::Cage);
    let rows = vec![
        ui.row(scan, phrase!("scan-detail")),
        ui.row(open, phrase!("open-detail")),
        ui.row(type_in, phrase!("type-detail")),
        links::booklet(ui, Kind::calcudoku()),
    ];
    ui.panel(phrase!("paper-and-links"), rows)
}
