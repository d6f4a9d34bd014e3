//! Print a booklet: of new trays of a kind or a mix, of the favourites, or of a pasted list.

use calcudoku_engine::generator::{Kind, Request, Variant};
use calcudoku_engine::puzzle::Level;
use serde::{Deserialize, Serialize};

use super::contents::{Contents, favourites};
use super::printing::{self, Destination, PrintJob, PrintOptions};
use crate::screens::common::names::{players_variant_name, tidy_name, with_level};
use crate::screens::common::start;
use crate::store::LONGEST_NAME;
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, Control, Outcome, Panel, Screen};
use crate::words::phrase;

pub struct BookletPage {
    contents: Contents,
    /// The mix that it was opened with stays on offer, even if it is not kept.
    first_mix: Option<Variant>,
    /// How many new trays it has.
    count: u8,
    /// None until the player types, and the title then follows the contents.
    title: Option<String>,
    options: PrintOptions,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ChooseNew(Request),
    ChooseFavourites,
    SetCount(u8),
    SetTitle(String),
    Options(printing::Message),
    Print(Destination),
}

impl BookletPage {
    pub fn new(contents: Contents) -> Self {
        let first_mix = contents.request().map(Request::variant).filter(|variant| variant.mix().is_some());
        let options = PrintOptions { per_page: 2, has_name_line: false, has_answers: true };
        Self { contents, first_mix, count: 12, title: None, options }
    }

    fn print(&self, destination: Destination, cx: &mut Context) {
        let usual = self.contents.name(&cx.store.settings.value).say(cx.language);
        let name = match &self.title {
            Some(title) if !title.is_empty() => title.clone(),
            _ => with_level(&usual, self.contents.request().map(Request::level), cx.language),
        };
        let job = PrintJob { title: self.title.clone().unwrap_or(usual), name, options: self.options, destination };
        let sheets = self.contents.sheets(self.count, cx);
        job.start(cx, sheets);
    }

    fn contents_blocks(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        match &self.contents {
            Contents::New(request) => {
                let mut blocks = vec![self.sources(ui)];
                blocks.extend(start::size_and_level(ui, request, Message::ChooseNew));
                blocks.push(
                    ui.choice(phrase!("booklet-trays"), counts(ui, [4, 6, 12, 24], self.count, Message::SetCount)),
                );
                blocks
            }
            Contents::Favourites => {
                vec![self.sources(ui), ui.quiet(phrase!("booklet-holds", count = favourites(ui.store).len()))]
            }
            Contents::Listed(sheets) => vec![ui.quiet(phrase!("booklet-holds", count = sheets.len()))],
        }
    }

    /// The favourites, the player's mixes, and every kind.
    fn sources(&self, ui: &Ui<'_, Message>) -> Block {
        let settings = ui.settings();
        let chosen = self.contents.request();
        let option = |label, request: Request| {
            let is_chosen = chosen.is_some_and(|chosen| chosen.variant() == request.variant());
            let request = chosen.filter(|_| is_chosen).cloned().unwrap_or(request);
            ui.button(label, Message::ChooseNew(request)).selected_if(is_chosen)
        };
        let mut options = Vec::new();
        if chosen.is_none() || !favourites(ui.store).is_empty() {
            options.push(
                ui.button(phrase!("booklet-favourites"), Message::ChooseFavourites).selected_if(chosen.is_none()),
            );
        }
        let unkept = self.first_mix.iter().filter(|variant| !settings.mixes.contains_key(variant));
        for variant in unkept.chain(settings.mixes.keys()) {
            let Some(mix) = variant.mix() else { continue };
            let level = settings.picks.get(variant).map_or(Level::Medium, |&(_, level)| level);
            let request = Request::at_nearest_level(mix.clone(), level);
            options.push(option(players_variant_name(settings, variant, mix.size()), request));
        }
        options.extend(Kind::all().iter().map(|kind| option(kind.name(), start::usual_request(kind, settings))));
        ui.dropdown(phrase!("kind-of-tray"), options)
    }
}

fn counts<M>(ui: &Ui<'_, M>, counts: [u8; 4], chosen: u8, message: fn(u8) -> M) -> [Control; 4] {
    counts.map(|count| Control::new(count.to_string(), ui.action(message(count))).selected_if(count == chosen))
}

impl Lifecycle for BookletPage {}

impl ScreenModel for BookletPage {
    type Message = Message;
    const NAME: &str = "booklet";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::ChooseNew(request) => self.contents = Contents::New(request),
            Message::ChooseFavourites => self.contents = Contents::Favourites,
            Message::SetCount(count) => self.count = count,
            Message::SetTitle(text) => self.title = Some(tidy_name(&text, LONGEST_NAME)),
            Message::Options(message) => self.options.update(message, cx),
            Message::Print(destination) => self.print(destination, cx),
        }
        Ok(())
    }

    fn with_text(field: Message, text: String) -> Option<Message> {
        matches!(field, Message::SetTitle(_)).then_some(Message::SetTitle(text))
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let options_ui = ui.nested(Message::Options);
        let title = self.title.clone().unwrap_or_else(|| ui.say(self.contents.name(ui.settings())));
        let per_page = counts(&options_ui, [1, 2, 4, 6], self.options.per_page, printing::Message::PerPage);
        let mut pages = ui.name_field(phrase!("booklet-title"), &title, LONGEST_NAME, Message::SetTitle(String::new()));
        pages.extend([ui.choice(phrase!("booklet-per-page"), per_page), ui.quiet(phrase!("print-fewer"))]);
        pages.extend(self.options.blocks(&options_ui, true));
        pages.push(printing::destinations(&ui.nested(Message::Print)));
        let panels = vec![Panel::plain(self.contents_blocks(ui)), Panel::plain(pages).in_second_column()];
        ui.page(phrase!("print-a-booklet"), panels)
    }
}
