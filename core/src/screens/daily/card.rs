//! Today's trays on Home, and how far any daily has come.

use crate::daily::{self, Daily, DailyKind};
use crate::screens::common::names::{request_name, size_name};
use crate::screens::common::{pictures, week};
use crate::store::{GameLabel, Store};
use crate::ui::{Context, Route, Ui};
use crate::view::{Block, DailyTile, Panel, PanelBadge, Pictogram};
use crate::words::phrase;

pub fn todays_card<M>(ui: &Ui<'_, M>) -> Panel {
    let streak = daily::streak(&ui.store.results.summary().days(), ui.today);
    let badge = PanelBadge {
        pictogram: Pictogram::Flame,
        text: streak.to_string(),
        spoken: ui.say(phrase!("daily-streak-spoken", days = streak)),
    };
    let tiles = Daily::all_on(ui.today, ui.settings().preferences.tough_dailies).map(|daily| tile(ui, daily)).into();
    let heading = phrase!("daily-of-weekday", day = ui.today.weekday().to_monday_one_offset());
    Panel {
        badge: (streak > 0).then_some(badge),
        shortcuts: vec![ui.link(phrase!("calendar"), Route::Calendar).showing(Pictogram::Daily)],
        ..ui.panel(heading, vec![Block::Dailies { tiles }, Block::Week { week: week::of(ui, ui.today) }])
    }
}

fn tile<M>(ui: &Ui<'_, M>, daily: Daily) -> DailyTile {
    let id = daily.game_id();
    let request = daily.request();
    let title = phrase!("daily-kind", kind = daily.kind.id());
    let detail = match request.variant().kind() {
        Some(kind) if daily.kind == DailyKind::Guest => kind.name(),
        _ => phrase!("kind-and-level", kind = size_name(request.size()), level = request.level().name()),
    };
    let spoken =
        phrase!("daily-spoken", kind = daily.kind.id(), tray = request_name(&request), state = state(ui.store, &id));
    // A tile has room only for the name of the series in "Tenth Box: Dots".
    let detail = ui.say(detail);
    DailyTile {
        control: ui.link(spoken, Route::Daily(daily)),
        picture: picture(ui, &id),
        title: ui.say(title),
        detail: detail.split(':').next().unwrap_or_default().to_owned(),
        solved: ui.store.results.has(&id),
    }
}

/// Chooses the variant of a message.
pub(super) fn state(store: &Store, game_id: &str) -> &'static str {
    match store.journal(game_id) {
        Some(journal) if journal.game().is_begun() => "begun",
        _ if store.results.has(game_id) => "solved",
        _ => "open",
    }
}

/// None while it is being made.
pub(super) fn picture<M>(ui: &Ui<'_, M>, game_id: &str) -> Option<String> {
    match ui.store.journal(game_id) {
        Some(journal) => Some(pictures::of_game(journal)),
        None if ui.store.results.has(game_id) => Some(pictures::of_solved(game_id)),
        None => ui.daily_puzzles.get(game_id).map(|_| pictures::of_daily(game_id)),
    }
}

/// The one of today's that was played last, or else the first that is not solved, or else the first.
pub fn next_today(cx: &Context) -> Daily {
    let all = Daily::all_on(cx.today(), cx.store.settings.value.preferences.tough_dailies);
    let with_id = |label: &&GameLabel| all.into_iter().find(|daily| daily.game_id() == label.id);
    let waiting = cx.store.waiting_labels().iter().filter(|label| label.daily.is_some()).find_map(with_id);
    waiting.or_else(|| all.into_iter().find(|daily| !cx.store.results.has(&daily.game_id()))).unwrap_or(all[0])
}
