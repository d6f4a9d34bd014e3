//! The trays of one day of the calendar.

use jiff::civil::Date;

use super::card::{picture, state};
use super::making::DailyMaker;
use crate::daily::{Daily, earlier_game_id};
use crate::screens::common::names::{level_name, variant_name};
use crate::store::GameLabel;
use crate::ui::{Context, Lifecycle, NoMessage, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, Pictogram, RowView, Screen};
use crate::words::{date_name, phrase};

pub struct DayPage {
    date: Date,
    maker: DailyMaker,
}

impl DayPage {
    pub fn new(date: Date) -> Self {
        Self { date, maker: DailyMaker::default() }
    }

    /// Those of the player's track, and any others that have been begun or solved.
    fn trays(&self, ui: &Ui<'_, NoMessage>) -> Vec<(GameLabel, Route)> {
        let is_tough = ui.settings().preferences.tough_dailies;
        let mut dailies = Daily::all_on(self.date, is_tough).to_vec();
        for other in Daily::all_on(self.date, !is_tough) {
            if !dailies.contains(&other) && state(ui.store, &other.game_id()) != "open" {
                dailies.push(other);
            }
        }
        let id = earlier_game_id(self.date);
        let label = match ui.store.journal(&id) {
            Some(journal) => Some(&journal.header.label),
            // Finding a result reads them all, so ask first whether there is one.
            None if ui.store.results.has(&id) => ui.store.results.find(&id).map(|result| &result.label),
            None => None,
        };
        let earlier = label.map(|label| (label.clone(), Route::EarlierDaily(self.date)));
        let labelled = |daily: Daily| (GameLabel::of(daily.game_id(), &daily.request()), Route::Daily(daily));
        earlier.into_iter().chain(dailies.into_iter().map(labelled)).collect()
    }
}

impl Lifecycle for DayPage {
    fn instance(&self, _: &Context) -> String {
        self.date.to_string()
    }

    fn prepare(&mut self, cx: &mut Context) {
        cx.load_games(|label| label.daily == Some(self.date));
    }

    fn sync(&mut self, is_on_top: bool, cx: &mut Context) {
        self.maker.sync(is_on_top.then_some(self.date), cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.maker.sync(None, cx);
    }
}

impl ScreenModel for DayPage {
    type Message = NoMessage;
    const NAME: &str = "day";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, ui: &Ui<'_, NoMessage>) -> Screen {
        let rows = self.trays(ui).into_iter().map(|(label, route)| row(ui, &label, route)).collect();
        ui.page(date_name(self.date), vec![Panel::plain(rows), Panel::plain(vec![ui.quiet(phrase!("daily-any-one"))])])
    }
}

fn row(ui: &Ui<'_, NoMessage>, label: &GameLabel, route: Route) -> Block {
    let state = state(ui.store, &label.id);
    let play = ui.link(variant_name(&label.variant, label.size), route);
    let detail = ui.say(phrase!("daily-row", level = level_name(label.level), state = state));
    let accessory = if state == "solved" { Pictogram::Check } else { Pictogram::Resume };
    RowView { accessory: Some(accessory), ..RowView::new(play, detail, picture(ui, &label.id)) }.into()
}
