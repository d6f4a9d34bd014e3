//! Choosing a size and level, and starting a game. Home, a kind's page, a mix and a booklet all have a part of it.

use calcudoku_engine::generator::{Kind, Request, Variant};
use calcudoku_engine::puzzle::Level;
use serde::{Deserialize, Serialize};

use super::names::size_name;
use crate::store::Settings;
use crate::ui::{Confirmation, Context, Route, Ui};
use crate::view::{Block, Control};
use crate::words::phrase;

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// Remembers a kind's size and level.
    Choose(Request),
    /// Asks before a waiting game, by its id, makes way for a new one.
    AskToReplace(String, Request),
}

pub fn update(message: Message, cx: &mut Context) {
    match message {
        Message::Choose(request) => cx.store.settings.value.remember(&request),
        Message::AskToReplace(id, request) => ask_to_give_up(id, Some(request), cx),
    }
}

pub fn ask_to_give_up(id: String, successor: Option<Request>, cx: &mut Context) {
    let words =
        Confirmation { title: phrase!("give-up-question"), text: phrase!("give-up-text"), yes: phrase!("give-up-yes") };
    cx.confirm(words, Route::GiveUp(id, successor).into());
}

/// The size and level last chosen for a kind. At first a Sudoku has its usual size, and any other an easy one.
pub fn usual_request(kind: &'static Kind, settings: &Settings) -> Request {
    let sizes = kind.sizes();
    if let Some(&(size, level)) = settings.picks.get(&Variant::Kind(kind))
        && sizes.contains(&size)
    {
        return Request::nearest(kind, size, level);
    }
    let least = if kind.id.starts_with("killer") || kind.id == "sudoku" { 9 } else { 4 };
    let size = sizes.into_iter().find(|&size| size >= least).unwrap_or(kind.usual_size());
    Request::nearest(kind, size, Level::Gentle)
}

/// A kind that has only one size shows no choice of sizes.
pub fn size_and_level(ui: &Ui<'_, Message>, kind: &'static Kind, chosen: &Request) -> Vec<Block> {
    let mut blocks = Vec::new();
    if kind.sizes().len() > 1 {
        blocks.push(ui.choice(phrase!("size"), size_options(ui, kind, chosen, &kind.sizes())));
    }
    blocks.push(levels(ui, kind, chosen));
    blocks
}

pub fn size_options(ui: &Ui<'_, Message>, kind: &'static Kind, chosen: &Request, sizes: &[u8]) -> Vec<Control> {
    let option = |&size: &u8| {
        let choose = Message::Choose(Request::nearest(kind, size, chosen.level()));
        ui.button(size_name(size), choose).selected_if(size == chosen.size())
    };
    sizes.iter().map(option).collect()
}

pub fn levels(ui: &Ui<'_, Message>, kind: &'static Kind, chosen: &Request) -> Block {
    let offered = kind.levels(chosen.size());
    let option = |&level: &Level| {
        let choose = Message::Choose(Request::nearest(kind, chosen.size(), level));
        ui.button(level.name(), choose).selected_if(level == chosen.level()).enabled_if(offered.contains(&level))
    };
    ui.choice(phrase!("level"), Level::ALL.iter().map(option))
}

/// Start, and New tray if a game like it is waiting. `beside` shares their row.
pub fn buttons(ui: &Ui<'_, Message>, request: &Request, beside: Option<Control>) -> Vec<Block> {
    let waiting = ui.store.waiting_like(request);
    let mut buttons = vec![ui.link(phrase!("start"), Route::Start(request.clone())).primary()];
    if let Some(label) = waiting {
        buttons.push(ui.button(phrase!("new-tray"), Message::AskToReplace(label.id.clone(), request.clone())));
    }
    buttons.extend(beside);
    let mut blocks = vec![Block::buttons(buttons)];
    if waiting.is_some() {
        blocks.push(ui.quiet(phrase!("tray-is-waiting", size = request.size())));
    }
    blocks
}
