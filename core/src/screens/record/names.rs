//! How the record names and dates a solved puzzle.

use calcudoku_engine::puzzle::Puzzle;
use jiff::civil::Date;

use crate::screens::common::names::{game_name, headline, level_name, players_variant_name};
use crate::store::{Bookmark, GameLabel, GameResult};
use crate::ui::Ui;
use crate::words::{Phrase, date_name, phrase};

pub fn bookmark<M>(ui: &Ui<'_, M>, id: &str) -> Bookmark {
    ui.store.bookmarks.value.get(id).cloned().unwrap_or_default()
}

/// The player's name for it, or else its title, or else its kind.
pub fn solved_name<M>(ui: &Ui<'_, M>, label: &GameLabel, puzzle: Option<&Puzzle>) -> String {
    match (bookmark(ui, &label.id).name.as_str(), puzzle) {
        ("", Some(puzzle)) => game_name(ui.settings(), &label.variant, puzzle, ui.language),
        ("", None) => players_variant_name(ui.settings(), &label.variant, label.size).say(ui.language),
        (name, _) => headline(name),
    }
}

/// One date, and the level. A daily has its own date, whenever it was solved.
pub fn when_and_level<M>(ui: &Ui<'_, M>, result: &GameResult) -> Phrase {
    let label = &result.label;
    let level = level_name(label.level);
    if let Some(date) = label.daily {
        return phrase!("record-daily", date = day_name(ui, date), level = level);
    }
    let about = if label.again { phrase!("tray-again", level = level) } else { level };
    phrase!("record-solved-on", date = day_name(ui, result.date(ui.utc_offset)), about = about)
}

/// The year is left out while it is this one.
fn day_name<M>(ui: &Ui<'_, M>, date: Date) -> Phrase {
    if date == ui.today {
        phrase!("today")
    } else if ui.today.yesterday().ok() == Some(date) {
        phrase!("yesterday")
    } else if date.year() == ui.today.year() {
        date_name(date)
    } else {
        // A year is a name, not an amount.
        phrase!("date-and-year", date = date_name(date), year = date.year().to_string())
    }
}
