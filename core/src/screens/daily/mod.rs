//! Today's daily with its week and streak, and a calendar of the days before.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::common::names::variant_name;
use super::common::pictures;
use crate::daily;
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, DayView, MonthView, Outcome, Panel, PanelBadge, Pictogram, RowView, Screen, WeekView};
use crate::words::{Phrase, phrase};

#[derive(Default)]
pub struct Calendar {
    /// A day of the month that is shown; none for this month.
    month: Option<Date>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowMonth(Option<Date>),
}

impl Lifecycle for Calendar {}

impl ScreenModel for Calendar {
    type Message = Message;
    const NAME: &str = "daily";

    fn update(&mut self, message: Message, _: &mut Context) -> Outcome {
        match message {
            Message::ShowMonth(month) => self.month = month,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let solved = ui.store.results.summary().days();
        let facts = vec![
            ui.fact(phrase!("daily-streak"), daily::streak(&solved, ui.today).to_string()),
            ui.fact(phrase!("daily-count"), solved.len().to_string()),
        ];
        let month = month(ui, self.month.unwrap_or(ui.today), &solved);
        let panels = vec![
            Panel::plain(vec![Block::Month { month }, ui.quiet(phrase!("daily-past-days"))]),
            Panel::plain(vec![Block::Facts { facts }]).in_second_column(),
            ui.panel(todays_name(ui), vec![todays_row(ui).into()]).in_second_column(),
        ];
        ui.page(phrase!("calendar"), panels)
    }
}

/// Today's daily with its week, for Home.
pub fn todays_card<M>(ui: &Ui<'_, M>) -> Panel {
    let solved = ui.store.results.summary().days();
    let streak = daily::streak(&solved, ui.today);
    let badge = PanelBadge {
        pictogram: Pictogram::Flame,
        text: streak.to_string(),
        spoken: ui.say(phrase!("daily-streak-spoken", days = streak)),
    };
    Panel {
        badge: (streak > 0).then_some(badge),
        shortcuts: vec![ui.link(phrase!("calendar"), Route::Calendar).showing(Pictogram::Daily)],
        ..ui.panel(todays_name(ui), vec![todays_row(ui).into(), week(ui, &solved)])
    }
}

/// The dots of this week's dailies.
fn week<M>(ui: &Ui<'_, M>, solved: &BTreeSet<Date>) -> Block {
    let monday = ui.today.saturating_sub(ui.today.weekday().to_monday_zero_offset().days());
    let days: Vec<DayView> = monday.series(1.day()).take(7).map(|date| day(ui, date, solved)).collect();
    let spoken = ui.say(phrase!("daily-week", solved = days.iter().filter(|day| day.solved).count()));
    Block::Week { week: WeekView { weekdays: weekdays(ui), days, spoken } }
}

fn todays_name<M>(ui: &Ui<'_, M>) -> Phrase {
    phrase!("daily-of-weekday", day = ui.today.weekday().to_monday_one_offset())
}

fn todays_row<M>(ui: &Ui<'_, M>) -> RowView {
    let request = daily::request(ui.today);
    let is_solved = ui.store.results.summary().has_day(ui.today);
    let journal = ui.store.journal(&daily::game_id(ui.today));
    let state = match journal {
        _ if is_solved => "solved",
        Some(journal) if journal.game().is_begun() => "begun",
        _ => "open",
    };
    let play = ui.link(variant_name(&request.variant(), request.size()), Route::Today);
    let detail = ui.say(phrase!("daily-row", level = request.level().name(), state = state));
    let picture = journal.map_or_else(|| pictures::thumbnail(&request.variant()), pictures::of_game);
    let accessory = if is_solved { Pictogram::Check } else { Pictogram::Resume };
    RowView { accessory: Some(accessory), ..RowView::new(play, detail, Some(picture)) }
}

fn weekdays<M>(ui: &Ui<'_, M>) -> Vec<String> {
    (1..=7).map(|day| ui.say(phrase!("weekday-name", day = day))).collect()
}

fn day<M>(ui: &Ui<'_, M>, date: Date, solved: &BTreeSet<Date>) -> DayView {
    let is_solved = solved.contains(&date);
    let has_come = date <= ui.today;
    let state = match (is_solved, has_come) {
        (true, _) => "solved",
        (false, true) => "open",
        (false, false) => "future",
    };
    let month = phrase!("month-name", month = date.month());
    DayView {
        number: date.day().to_string(),
        spoken: ui.say(phrase!("daily-day", day = date.day(), month = month, state = state)),
        action: (is_solved || has_come).then(|| Route::Daily(date).into()),
        solved: is_solved,
        today: date == ui.today,
    }
}

fn month(ui: &Ui<'_, Message>, within: Date, solved: &BTreeSet<Date>) -> MonthView {
    let first = within.first_of_month();
    let mut days = vec![None; first.weekday().to_monday_zero_offset() as usize];
    let dates = first.series(1.day()).take(first.days_in_month() as usize);
    days.extend(dates.map(|date| Some(day(ui, date, solved))));
    days.resize(days.len().next_multiple_of(7), None);

    // A solved day lies ahead if the phone's clock has been set back.
    let latest = solved.last().map_or(ui.today, |&last| last.max(ui.today));
    let earlier = first.yesterday().ok();
    let later = first.last_of_month().tomorrow().ok().filter(|&day| day <= latest);
    let turn = |label, to: Option<Date>| ui.button(label, Message::ShowMonth(to)).enabled_if(to.is_some());
    let name = phrase!("month-name", month = first.month());
    MonthView {
        // A year is a name, not an amount.
        title: ui.say(phrase!("month-and-year", month = name, year = first.year().to_string())),
        earlier: turn(phrase!("month-earlier"), earlier).showing(Pictogram::Back),
        later: turn(phrase!("month-later"), later).showing(Pictogram::Forward),
        weekdays: weekdays(ui),
        days,
    }
}
