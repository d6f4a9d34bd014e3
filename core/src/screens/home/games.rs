//! The rows of waiting games. One that is dismissed can be brought back until the player leaves the page.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::game::clock_text;
use crate::screens::common::names::{about_game, players_game_name};
use crate::screens::common::pictures;
use crate::store::Journal;
use crate::ui::{Context, Route, Ui};
use crate::view::{Block, Control, Fault, Outcome, RowView, Tone};
use crate::words::phrase;

#[derive(Default)]
pub struct GameRows {
    /// The ids of the games that are listed.
    ids: Vec<String>,
    /// How many are waiting, listed or not.
    pub count: usize,
    pub dismissed: Option<Journal>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// Gives up a game by its id, without asking, since that can be taken back.
    Dismiss(String),
    BringBack,
}

impl GameRows {
    pub fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Dismiss(id) => self.dismissed = Some(cx.store.dismiss(&id).ok_or_else(Fault::no_such_choice)?),
            Message::BringBack => cx.store.bring_back(self.dismissed.take().ok_or_else(Fault::no_such_choice)?),
        }
        Ok(())
    }

    /// Reads the games at these places among the waiting ones.
    pub fn load(&mut self, places: Range<usize>, cx: &mut Context) {
        self.list(places.clone(), cx);
        if self.ids.iter().any(|id| cx.store.journal(id).is_none()) {
            cx.load_games(|label| self.ids.contains(&label.id));
            // Reading may show that one is damaged, or solved.
            self.list(places, cx);
        }
    }

    fn list(&mut self, places: Range<usize>, cx: &Context) {
        let labels = cx.store.waiting_labels();
        self.count = labels.len();
        self.ids = labels.iter().skip(places.start).take(places.len()).map(|label| label.id.clone()).collect();
    }

    pub fn journals<'a, M>(&'a self, ui: &Ui<'a, M>) -> Vec<&'a Journal> {
        self.ids.iter().filter_map(|id| ui.store.journal(id)).collect()
    }

    /// Says which game was dismissed, and offers it back.
    pub fn dismissal(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let Some(journal) = &self.dismissed else { return Vec::new() };
        vec![
            ui.paragraph(phrase!("dismissed", name = name(ui, journal)), Tone::Normal),
            Block::buttons([ui.button(phrase!("bring-it-back"), Message::BringBack)]),
        ]
    }
}

pub fn row(ui: &Ui<'_, Message>, journal: &Journal) -> RowView {
    let label = &journal.header.label;
    let game = journal.game();
    let count_empty = |numbers: &[Option<_>]| numbers.iter().filter(|number| number.is_none()).count();
    let left = count_empty(&game.numbers());
    let at_first = count_empty(game.puzzle().givens());
    let time = clock_text(game.stats().elapsed_ms);
    let detail = phrase!("waiting-detail", about = about_game(label), time = time, left = left);
    let name = name(ui, journal);
    let dismiss = ui.button(phrase!("dismiss", name = name.as_str()), Message::Dismiss(label.id.clone()));
    let open = Control::new(name, Route::Continue(label.id.clone()).into());
    RowView {
        progress: Some(1.0 - left as f32 / at_first.max(1) as f32),
        dismiss: Some(dismiss),
        ..RowView::new(open, ui.say(detail), Some(pictures::of_game(journal)))
    }
}

fn name(ui: &Ui<'_, Message>, journal: &Journal) -> String {
    players_game_name(ui.settings(), &journal.header.label, journal.game().puzzle(), ui.language)
}
