//! Choosing a size and level, and starting a game. Home, a kind's page, a mix and a booklet all have a part of it.

use calcudoku_engine::generator::{Kind, Request, Variant};
use calcudoku_engine::puzzle::Level;
use serde::{Deserialize, Serialize};

use super::names::size_name;
use crate::store::Settings;
use crate::ui::{Confirmation, Context, Route, Ui};
use crate::view::{Block, Control, HeroView, Panel};
use crate::words::{Phrase, phrase};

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

/// Makes the next new tray like this one.
pub fn note_as_last_played(request: &Request, settings: &mut Settings) {
    let variant = request.variant();
    // There is no end to the mixes that are tried once, so only a kept one's level is among the picks.
    if variant.mix().is_none() || settings.mixes.contains_key(&variant) {
        settings.remember(request);
    }
    if variant.mix().is_some() {
        settings.last_mix = Some((variant.clone(), request.level()));
    }
    settings.last_variant = Some(variant);
}

/// None until a mix has been played.
pub fn last_mix(settings: &Settings) -> Option<Request> {
    let (variant, level) = settings.last_mix.as_ref()?;
    Some(Request::at_nearest_level(variant.mix()?.clone(), *level))
}

/// A tray like the one that was played last, or at first an easy Calcudoku.
pub fn like_the_last(settings: &Settings) -> Request {
    let request = match &settings.last_variant {
        Some(Variant::Kind(kind)) => Some(usual_request(kind, settings)),
        Some(Variant::Mix { .. }) => last_mix(settings),
        _ => None,
    };
    request.unwrap_or_else(|| usual_request(Kind::calcudoku(), settings))
}

pub fn kinds<M>(ui: &Ui<'_, M>, chosen: &Kind, choose: fn(&'static Kind) -> M) -> Block {
    let option = |kind: &'static Kind| ui.button(kind.name(), choose(kind)).selected_if(kind == chosen);
    ui.dropdown(phrase!("kind-of-tray"), Kind::all().iter().map(option))
}

/// A mix, or a kind that has only one size, shows no choice of sizes.
pub fn size_and_level<M>(ui: &Ui<'_, M>, chosen: &Request, choose: fn(Request) -> M) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(kind) = chosen.variant().kind().filter(|kind| kind.sizes().len() > 1) {
        let option = |&size: &u8| {
            let request = Request::nearest(kind, size, chosen.level());
            ui.button(size_name(size), choose(request)).selected_if(size == chosen.size())
        };
        blocks.push(ui.choice(phrase!("size"), kind.sizes().iter().map(option)));
    }
    let offered = chosen.recipe().levels();
    let option = |&level: &Level| {
        let request = Request::at_nearest_level(chosen.recipe().clone(), level);
        ui.button(level.name(), choose(request))
            .selected_if(level == chosen.level())
            .enabled_if(offered.contains(&level))
    };
    blocks.push(ui.choice(phrase!("level"), Level::ALL.iter().map(option)));
    blocks
}

pub fn button<M>(ui: &Ui<'_, M>, request: &Request) -> Control {
    ui.link(phrase!("start"), Route::Start(request.clone())).primary()
}

/// New tray, where Start would bring back a game. One that was never begun is as good as new.
pub fn replace_button(ui: &Ui<'_, Message>, request: &Request) -> Option<Control> {
    let id = &ui.store.waiting_like(request)?.id;
    let is_begun = ui.store.journal(id).is_none_or(|journal| journal.game().is_begun());
    is_begun.then(|| ui.button(phrase!("new-tray"), Message::AskToReplace(id.clone(), request.clone())))
}

/// Reads the game that Start would bring back, so that a view can tell whether it was begun.
pub fn prepare(request: &Request, cx: &mut Context) {
    if let Some(id) = cx.store.waiting_like(request).map(|label| label.id.clone()) {
        cx.load_games(|label| label.id == id);
    }
}

/// A kind's or a mix's picture with Start. Where Start would bring a game back, the words say so in place of `detail`.
pub fn hero(ui: &Ui<'_, Message>, request: &Request, picture: String, detail: Phrase) -> Panel {
    let replace = replace_button(ui, request);
    let title = phrase!("kind-and-level", kind = size_name(request.size()), level = request.level().name());
    let hero = HeroView {
        picture,
        title: ui.say(title),
        detail: ui.say(if replace.is_some() { phrase!("tray-is-waiting") } else { detail }),
        control: button(ui, request),
        more_text: if replace.is_some() { ui.say(phrase!("new-tray-short")) } else { String::new() },
        more: replace,
    };
    Panel::plain(vec![Block::Hero { hero }])
}
