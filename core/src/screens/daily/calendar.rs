//! The calendar of dailies, with the streak and the choice of track.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::daily;
use crate::screens::common::week::{day, weekdays};
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, MonthView, Outcome, Panel, Pictogram, Screen};
use crate::words::phrase;

#[derive(Default)]
pub struct Calendar {
    /// A day of the month that is shown; none for this month.
    month: Option<Date>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowMonth(Option<Date>),
    SetTough(bool),
}

impl Lifecycle for Calendar {}

impl ScreenModel for Calendar {
    type Message = Message;
    const NAME: &str = "daily";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::ShowMonth(month) => self.month = month,
            Message::SetTough(is_on) => cx.store.settings.value.preferences.tough_dailies = is_on,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let solved = ui.store.results.summary().days();
        let facts = vec![
            ui.fact(phrase!("daily-streak"), daily::streak(&solved, ui.today).to_string()),
            ui.fact(phrase!("daily-count"), solved.len().to_string()),
        ];
        let month = month(ui, self.month.unwrap_or(ui.today), solved.last().copied());
        let panels = vec![
            Panel::plain(vec![Block::Month { month }, ui.quiet(phrase!("daily-past-days"))]),
            Panel::plain(vec![tough_switch(ui, Message::SetTough)]).in_second_column(),
            Panel::plain(vec![Block::Facts { facts }]).in_second_column(),
        ];
        ui.page(phrase!("calendar"), panels)
    }
}

/// `set` is the screen's message that turns the tough track on or off.
pub fn tough_switch<M>(ui: &Ui<'_, M>, set: fn(bool) -> M) -> Block {
    let is_on = ui.settings().preferences.tough_dailies;
    let control = ui.button(phrase!("tough-dailies"), set(!is_on)).selected_if(is_on);
    Block::Setting { control, detail: ui.say(phrase!("tough-dailies-detail")) }
}

fn month(ui: &Ui<'_, Message>, within: Date, last_solved: Option<Date>) -> MonthView {
    let first = within.first_of_month();
    let mut days = vec![None; first.weekday().to_monday_zero_offset() as usize];
    let dates = first.series(1.day()).take(first.days_in_month() as usize);
    days.extend(dates.map(|date| Some(day(ui, date))));
    days.resize(days.len().next_multiple_of(7), None);

    // A solved day lies ahead if the phone's clock has been set back.
    let latest = last_solved.map_or(ui.today, |last| last.max(ui.today));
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
