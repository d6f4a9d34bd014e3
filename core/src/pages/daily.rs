use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{PageContext, pictures};
use crate::boards::kind_name;
use crate::daily;
use crate::view::{Action, Block, DayView, Intent, MonthView, Page, Panel, Pictogram, Tone, TrayRow, Wording};
use crate::words::phrase;

fn play(date: Date) -> Action {
    Action::Daily { date: date.to_string() }
}

impl PageContext<'_> {
    pub(super) fn daily(&self, month: Date) -> Vec<Panel> {
        let (words, offer) = (self.words, daily::offer(self.today));
        let solved = self.store.results.summary().days();
        let button = if solved.contains(&self.today) {
            words.control(phrase!("daily-solved"), play(self.today))
        } else {
            words.control(phrase!("daily-play"), Intent::Today).primary()
        };
        let about = phrase!("kind-and-level", kind = kind_name(offer.variant, offer.size), level = offer.level.name());
        let facts = vec![
            words.fact(phrase!("daily-streak"), daily::streak(&solved, self.today).to_string()),
            words.fact(phrase!("daily-count"), solved.len().to_string()),
        ];
        vec![
            words.panel(phrase!("daily-today"), vec![words.paragraph(about, Tone::Normal), Block::buttons([button])]),
            Panel::plain(vec![Block::Facts { facts }]),
            Panel::plain(vec![
                Block::Month { month: self.month(month, &solved) },
                self.quiet(phrase!("daily-past-days")),
            ]),
        ]
    }

    /// Today's daily, with its week.
    pub(super) fn daily_row(&self) -> TrayRow {
        let (words, offer, solved) = (self.words, daily::offer(self.today), self.store.results.summary().days());
        let about = phrase!("kind-and-level", kind = kind_name(offer.variant, offer.size), level = offer.level.name());
        let state = if solved.contains(&self.today) { "solved" } else { "open" };
        let detail = phrase!("daily-row", about = about, state = state, streak = daily::streak(&solved, self.today));
        let picture = self
            .store
            .journal(&daily::tray_id(self.today))
            .map_or_else(|| pictures::of_kind(offer.variant), pictures::of_tray);
        let monday = self.today.saturating_sub(jiff::Span::new().days(self.today.weekday().to_monday_zero_offset()));
        let week = std::iter::successors(Some(monday), |date| date.tomorrow().ok()).take(7);
        TrayRow {
            week: week.map(|date| self.day(date, &solved)).collect(),
            ..TrayRow::new(words.control(phrase!("todays-daily"), Intent::Today), detail.say(words), Some(picture))
        }
    }

    fn day(&self, date: Date, solved: &BTreeSet<Date>) -> DayView {
        let (is_solved, has_come) = (solved.contains(&date), date <= self.today);
        let state = match (is_solved, has_come) {
            (true, _) => "solved",
            (false, true) => "open",
            (false, false) => "future",
        };
        let month = phrase!("month-name", month = date.month());
        DayView {
            number: date.day().to_string(),
            spoken: phrase!("daily-day", day = date.day(), month = month, state = state).say(self.words),
            action: (is_solved || has_come).then(|| play(date)),
            solved: is_solved,
            today: date == self.today,
        }
    }

    fn month(&self, within: Date, solved: &BTreeSet<Date>) -> MonthView {
        let (words, first) = (self.words, within.first_of_month());
        let name = phrase!("month-name", month = first.month());
        let mut days = vec![None; first.weekday().to_monday_zero_offset() as usize];
        let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
        days.extend(dates.take(first.days_in_month() as usize).map(|date| Some(self.day(date, solved))));
        days.resize(days.len().next_multiple_of(7), None);
        let (earlier, later) = (first.yesterday().ok(), first.last_of_month().tomorrow().ok());
        let latest = solved.last().map_or(self.today, |&last| last.max(self.today));
        let turn =
            |label, to: Option<Date>| words.control(label, Intent::Swap(Page::Daily(to))).enabled_if(to.is_some());
        MonthView {
            // A year is a name, not an amount.
            title: phrase!("month-and-year", month = name.clone(), year = first.year().to_string()).say(words),
            earlier: turn(phrase!("month-earlier"), earlier).showing(Pictogram::Back),
            later: turn(phrase!("month-later"), later.filter(|&day| day <= latest)).showing(Pictogram::Forward),
            weekdays: (1..=7).map(|day| phrase!("weekday-name", day = day).say(words)).collect(),
            days,
        }
    }
}
