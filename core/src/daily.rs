//! One puzzle for each date. It follows from the date alone, so every phone with one version makes the same.

use std::collections::BTreeSet;

use calcudoku_engine::generator::{Request, Variant};
use calcudoku_engine::puzzle::Level::{Expert, Gentle, Hard, Medium};
use jiff::civil::{Date, Weekday};

pub(crate) fn request(date: Date) -> Request {
    let sundays = [
        ("toroidal", 6, Medium),
        ("calcudoku", 7, Expert),
        ("tenth-box", 9, Medium),
        ("plus-minus", 6, Medium),
        ("samurai-consecutive", 6, Medium),
    ];
    let (variant, size, level) = match date.weekday() {
        Weekday::Monday => ("calcudoku", 5, Gentle),
        Weekday::Tuesday => ("killer", 6, Gentle),
        Weekday::Wednesday => ("mystery", 5, Medium),
        Weekday::Thursday => ("killer-pro", 6, Medium),
        Weekday::Friday => ("calcudoku", 6, Hard),
        Weekday::Saturday => ("killer", 9, Hard),
        Weekday::Sunday => sundays[(date.day() as usize - 1) / 7],
    };
    Request::new(&Variant::from(variant), size, level).expect("every daily is on offer")
}

/// 20270131 for 31 January 2027.
pub(crate) fn seed(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64
}

/// The same on every phone, so that a daily counts once even after backups are merged.
pub(crate) fn game_id(date: Date) -> String {
    format!("daily-{date}")
}

/// The unbroken run of solved days that holds today, or else yesterday, since today can still be played.
/// Days after today belong to it too, so that setting the clock back costs nothing.
pub(crate) fn streak(solved: &BTreeSet<Date>, today: Date) -> usize {
    let run = |from: Option<Date>, step: fn(Date) -> Result<Date, jiff::Error>| {
        std::iter::successors(from, |&day| step(day).ok()).take_while(|day| solved.contains(day)).count()
    };
    run(today.yesterday().ok(), Date::yesterday) + run(Some(today), Date::tomorrow)
}
