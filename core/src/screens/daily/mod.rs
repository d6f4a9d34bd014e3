//! The day's three trays, with the week and the streak, and a calendar of the days before.

mod calendar;
mod card;
mod day;
mod making;

pub use calendar::{Calendar, tough_switch};
pub use card::{next_today, todays_card};
pub use day::DayPage;
pub use making::DailyMaker;
