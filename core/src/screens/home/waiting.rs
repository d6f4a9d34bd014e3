//! All the waiting games, a page at a time.

use serde::{Deserialize, Serialize};

use super::games::{self, GameRows};
use crate::screens::common::pager::{newer_and_older, pager, places_on};
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Outcome, Panel, Screen};
use crate::words::phrase;

#[derive(Default)]
pub struct Waiting {
    page: usize,
    games: GameRows,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Games(games::Message),
    TurnTo(usize),
}

impl Lifecycle for Waiting {
    fn instance(&self, _: &Context) -> String {
        self.page.to_string()
    }

    fn prepare(&mut self, cx: &mut Context) {
        self.games.load(places_on(self.page), cx);
    }

    fn sync(&mut self, is_on_top: bool, _: &mut Context) {
        if !is_on_top {
            self.games.dismissed = None;
        }
    }
}

impl ScreenModel for Waiting {
    type Message = Message;
    const NAME: &str = "waiting";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Games(message) => self.games.update(message, cx)?,
            Message::TurnTo(page) => self.page = page,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let games_ui = ui.nested(Message::Games);
        let rows = self.games.journals(ui).into_iter().map(|journal| games::row(&games_ui, journal).into());
        let panels = vec![
            Panel::plain(self.games.dismissal(&games_ui)),
            Panel::plain(rows.collect()),
            Panel::plain(pager(ui, newer_and_older(), self.page, self.games.count, Message::TurnTo)),
        ];
        ui.page(phrase!("waiting-trays"), panels)
    }
}
