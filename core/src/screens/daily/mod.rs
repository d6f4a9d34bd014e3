//! Today's daily, the streak, and a calendar of the days before.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::common::names::request_name;
use super::common::pictures;
use crate::daily;
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, DayView, MonthView, Outcome, Panel, Pictogram, RowView, Screen, Tone};
use crate::words::phrase;

#[derive(Default)]
pub struct Daily {
    /// A day of the month that is shown; none for this month.
    month: Option<Date>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowMonth(Option<Date>),
}

impl Lifecycle for Daily {}

impl ScreenModel for Daily {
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
        let button = if solved.contains(&ui.today) {
            ui.link(phrase!("daily-solved"), Route::Daily(ui.today))
        } else {
            ui.link(phrase!("daily-play"), Route::Today).primary()
        };
        let today = vec![ui.paragraph(request_name(&daily::request(ui.today)), Tone::Normal), Block::buttons([button])];
        let facts = vec![
            ui.fact(phrase!("daily-streak"), daily::streak(&solved, ui.today).to_string()),
            ui.fact(phrase!("daily-count"), solved.len().to_string()),
        ];
        let month = month(ui, self.month.unwrap_or(ui.today), &solved);
        let panels = vec![
            ui.panel(phrase!("daily-today"), today),
            Panel::plain(vec![Block::Facts { facts }]),
            Panel::plain(vec![Block::Month { month }, ui.quiet(phrase!("daily-past-days"))]),
        ];
        ui.page(phrase!("daily"), panels)
    }
}

/// Today's daily with its week, for Home.
pub fn todays_row<M>(ui: &Ui<'_, M>) -> RowView {
    let request = daily::request(ui.today);
    let solved = ui.store.results.summary().days();
    let state = if solved.contains(&ui.today) { "solved" } else { "open" };
    let streak = daily::streak(&solved, ui.today);
    let detail = phrase!("daily-row", about = request_name(&request), state = state, streak = streak);
    let picture = match ui.store.journal(&daily::game_id(ui.today)) {
        Some(journal) => pictures::of_game(journal),
        None => pictures::thumbnail(&request.variant()),
    };
    let monday = ui.today.saturating_sub(ui.today.weekday().to_monday_zero_offset().days());
    RowView {
        week: monday.series(1.day()).take(7).map(|date| day(ui, date, &solved)).collect(),
        ..RowView::new(ui.link(phrase!("todays-daily"), Route::Today), ui.say(detail), Some(picture))
    }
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
        weekdays: (1..=7).map(|day| ui.say(phrase!("weekday-name", day = day))).collect(),
        days,
    }
}
