//! Finds the waiting games that a page shows, and says how far each has come.

use std::ops::Range;

use crate::game::{Game, clock_text};
use crate::screens::common::names::{about_game, game_name};
use crate::store::Journal;
use crate::ui::{Context, Ui};
use crate::words::phrase;

#[derive(Default)]
pub struct Games {
    /// The ids of those that were asked for, the one that was played last first.
    ids: Vec<String>,
    /// How many there are in all. A game that has not been read yet is counted.
    pub count: usize,
}

impl Games {
    /// Reads the games at these places among the wanted ones.
    pub fn load(places: Range<usize>, is_wanted: fn(&Journal) -> bool, cx: &mut Context) -> Self {
        let mut games = Self::list(places.clone(), is_wanted, cx);
        // Reading may show that one is not wanted, or is damaged or solved. The next then takes its place.
        while games.ids.iter().any(|id| cx.store.journal(id).is_none()) {
            cx.load_games(|label| games.ids.contains(&label.id));
            games = Self::list(places.clone(), is_wanted, cx);
        }
        games
    }

    /// Reads up to so many of those that Continue could offer.
    pub fn begun(most: usize, cx: &mut Context) -> Self {
        Self::load(0..most, |journal| journal.game().is_begun(), cx)
    }

    pub fn first_id(&self) -> Option<&str> {
        self.ids.first().map(String::as_str)
    }

    fn list(places: Range<usize>, is_wanted: fn(&Journal) -> bool, cx: &Context) -> Self {
        let mut labels = cx.store.waiting_labels();
        labels.retain(|label| cx.store.journal(&label.id).is_none_or(is_wanted));
        let ids = labels.iter().skip(places.start).take(places.len()).map(|label| label.id.clone()).collect();
        Self { ids, count: labels.len() }
    }

    pub fn journals<'a, M>(&self, ui: &Ui<'a, M>) -> Vec<&'a Journal> {
        self.ids.iter().filter_map(|id| ui.store.journal(id)).collect()
    }
}

pub fn name<M>(ui: &Ui<'_, M>, journal: &Journal) -> String {
    game_name(ui.settings(), &journal.header.label.variant, journal.game().puzzle(), ui.language)
}

/// Its level and its time, over the squares that are left.
pub fn detail<M>(ui: &Ui<'_, M>, journal: &Journal) -> String {
    let about = about_game(&journal.header.label);
    let game = journal.game();
    if !game.is_begun() {
        return ui.say(phrase!("waiting-not-begun", about = about));
    }
    let time = clock_text(game.stats().elapsed_ms);
    ui.say(phrase!("waiting-detail", about = about, time = time, left = squares_left(game)))
}

/// From 0 to 1.
pub fn progress(game: &Game) -> f32 {
    let at_first = game.puzzle().givens().iter().filter(|given| given.is_none()).count();
    1.0 - squares_left(game) as f32 / at_first.max(1) as f32
}

fn squares_left(game: &Game) -> usize {
    game.numbers().iter().filter(|number| number.is_none()).count()
}
