//! Days as Home, the calendar and a result show them.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::ui::{Route, Ui};
use crate::view::{DayView, WeekView};
use crate::words::phrase;

/// The week that holds a date.
pub fn of<M>(ui: &Ui<'_, M>, date: Date) -> WeekView {
    let monday = date.saturating_sub(date.weekday().to_monday_zero_offset().days());
    let days: Vec<DayView> = monday.series(1.day()).take(7).map(|date| day(ui, date)).collect();
    let spoken = ui.say(phrase!("daily-week", solved = days.iter().filter(|day| day.solved).count()));
    WeekView { weekdays: weekdays(ui), days, spoken }
}

pub fn weekdays<M>(ui: &Ui<'_, M>) -> Vec<String> {
    (1..=7).map(|day| ui.say(phrase!("weekday-name", day = day))).collect()
}

/// A day is solved once any of its trays is.
pub fn day<M>(ui: &Ui<'_, M>, date: Date) -> DayView {
    let is_solved = ui.store.results.summary().has_day(date);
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
        action: (is_solved || has_come).then(|| Route::Day(date).into()),
        solved: is_solved,
        today: date == ui.today,
    }
}
