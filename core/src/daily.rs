//! Three puzzles for each date. They follow from the date alone, so every phone with one version makes the same.

use std::collections::BTreeSet;

use calcudoku_engine::Cancel;
use calcudoku_engine::generator::{GenerateError, Generated, Request, Variant};
use calcudoku_engine::puzzle::Level;
use calcudoku_engine::puzzle::Level::{Expert, Gentle, Hard, Medium};
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

// Each of these has an entry for each day of the week, from Monday.
const LEVELS: [Level; 7] = [Gentle, Gentle, Medium, Medium, Medium, Hard, Hard];
const TOUGH_LEVELS: [Level; 7] = [Hard, Hard, Hard, Hard, Expert, Expert, Expert];
const CALCUDOKU_SIZES: [u8; 7] = [5, 6, 5, 6, 7, 6, 7];
const KILLER_SIZES: [u8; 7] = [6, 9, 6, 9, 9, 9, 9];

/// Every other kind takes its turn. They are in an order that keeps the like ones apart.
const GUESTS: [(&str, u8); 21] = [
    ("mystery", 5),
    ("tenth-box-kropki", 9),
    ("killer-x", 6),
    ("plus-minus", 6),
    ("tenth-box-arrows", 9),
    ("killer-pro", 6),
    ("sudoku", 9),
    ("tenth-box-cages", 9),
    ("killer-jigsaw", 6),
    ("samurai-consecutive", 6),
    ("tenth-box-renban", 9),
    ("killer-times", 6),
    ("eleven", 9),
    ("tenth-box-german", 9),
    ("killer-mystery", 6),
    ("tenth-box-quads", 9),
    ("toroidal", 6),
    ("samurai-killer", 9),
    ("tenth-box-dutch", 9),
    ("killer-calcudoku", 6),
    ("tenth-box", 9),
];
/// The first guest has this day.
const FIRST_TURN: Date = date(2027, 1, 13);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DailyKind {
    Calcudoku,
    Killer,
    Guest,
}

impl DailyKind {
    pub const ALL: [Self; 3] = [Self::Calcudoku, Self::Killer, Self::Guest];

    pub fn id(self) -> &'static str {
        match self {
            Self::Calcudoku => "calcudoku",
            Self::Killer => "killer",
            Self::Guest => "guest",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub date: Date,
    pub kind: DailyKind,
    is_tough: bool,
}

impl Daily {
    /// Both tracks have the same guest.
    pub fn new(date: Date, kind: DailyKind, is_tough: bool) -> Self {
        Self { date, kind, is_tough: is_tough && kind != DailyKind::Guest }
    }

    pub fn all_on(date: Date, is_tough: bool) -> [Self; 3] {
        DailyKind::ALL.map(|kind| Self::new(date, kind, is_tough))
    }

    /// None for the daily of a version that had only one.
    pub fn with_game_id(date: Date, id: &str) -> Option<Self> {
        [false, true].into_iter().flat_map(|is_tough| Self::all_on(date, is_tough)).find(|daily| daily.game_id() == id)
    }

    /// The same on every phone, so that a daily counts once even after backups are merged.
    pub fn game_id(self) -> String {
        format!("daily-{}-{}{}", self.date, self.kind.id(), if self.is_tough { "-tough" } else { "" })
    }

    pub fn tomorrow(self) -> Option<Self> {
        Some(Self { date: self.date.tomorrow().ok()?, ..self })
    }

    pub fn request(self) -> Request {
        let day = self.date.weekday().to_monday_zero_offset() as usize;
        let (variant, size, level) = match self.kind {
            DailyKind::Guest => {
                let (variant, size) = self.guest();
                // A guest may be new to the player.
                (variant, size, LEVELS[day].min(Medium))
            }
            kind if self.is_tough => (kind.id(), 9, TOUGH_LEVELS[day]),
            DailyKind::Calcudoku => ("calcudoku", CALCUDOKU_SIZES[day], LEVELS[day]),
            DailyKind::Killer => ("killer", KILLER_SIZES[day], LEVELS[day]),
        };
        Request::new(&Variant::from(variant), size, level).expect("every daily is on offer")
    }

    pub fn generate(self, cancel: &Cancel) -> Result<Generated, GenerateError> {
        let request = self.request();
        let place = self.kind as u64 + if self.is_tough { 3 } else { 0 };
        request.recipe().generate(request.level(), seed(self.date).wrapping_mul(10).wrapping_add(place), cancel)
    }

    /// A round of the guests takes three weeks. Each round starts one guest later, so that none keeps its weekday.
    fn guest(self) -> (&'static str, u8) {
        let days = (self.date - FIRST_TURN).get_days();
        let count = GUESTS.len() as i32;
        GUESTS[(days + days.div_euclid(count)).rem_euclid(count) as usize]
    }
}

/// 20270131 for 31 January 2027.
pub(crate) fn seed(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64
}

/// That of the one daily that version 0.1.0 had for a date.
pub(crate) fn earlier_game_id(date: Date) -> String {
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
