//! How the record names and dates a solved puzzle.

use crate::screens::common::names::{headline, players_variant_name};
use crate::store::{Bookmark, GameResult};
use crate::ui::Ui;
use crate::words::{Phrase, date_name, phrase};

pub fn bookmark<M>(ui: &Ui<'_, M>, id: &str) -> Bookmark {
    ui.store.bookmarks.value.get(id).cloned().unwrap_or_default()
}

/// The player's name for it, or else its title, or else its kind.
pub fn solved_name<M>(ui: &Ui<'_, M>, result: &GameResult, title: &str) -> String {
    let label = &result.label;
    match (bookmark(ui, &label.id).name.as_str(), title) {
        ("", "") => ui.say(players_variant_name(ui.settings(), &label.variant, label.size)),
        ("", name) | (name, _) => headline(name),
    }
}

/// The year is left out while it is this one.
pub fn solved_on<M>(ui: &Ui<'_, M>, result: &GameResult) -> Phrase {
    let date = result.date(ui.utc_offset);
    if date.year() == ui.today.year() {
        return date_name(date);
    }
    // A year is a name, not an amount.
    phrase!("date-and-year", date = date_name(date), year = date.year().to_string())
}
