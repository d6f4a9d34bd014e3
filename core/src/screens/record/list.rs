//! The record's list, newest first, a page at a time.

use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::Level;
use serde::{Deserialize, Serialize};

use super::names::{bookmark, solved_name, solved_on};
use crate::game::clock_text;
use crate::screens::common::names::{about_game, level_filters, players_variant_name};
use crate::screens::common::pager::{newer_and_older, page_of, pager};
use crate::screens::common::pictures;
use crate::store::{GameResult, Store};
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Control, Outcome, Panel, Pictogram, RowView, Screen};
use crate::words::phrase;

#[derive(Default)]
pub struct RecordPage {
    filter: Filter,
    page: usize,
    /// Those on this page.
    listed: Vec<ListedResult>,
    /// How many results pass the filter.
    count: usize,
}

#[derive(Default)]
struct Filter {
    variant_and_size: Option<(Variant, u8)>,
    level: Option<Level>,
    only_favourites: bool,
}

struct ListedResult {
    result: GameResult,
    /// None if its puzzle cannot be read.
    title: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowVariant(Option<(Variant, u8)>),
    ShowLevel(Option<Level>),
    OnlyFavourites(bool),
    TurnTo(usize),
}

impl Filter {
    fn passes(&self, result: &GameResult, store: &Store) -> bool {
        let label = &result.label;
        let is_favourite = || store.bookmarks.value.get(&label.id).is_some_and(|bookmark| bookmark.favourite);
        result.kept
            && self
                .variant_and_size
                .as_ref()
                .is_none_or(|(variant, size)| *variant == label.variant && *size == label.size)
            && self.level.is_none_or(|level| label.level == Some(level))
            && (!self.only_favourites || is_favourite())
    }
}

impl Lifecycle for RecordPage {
    fn instance(&self, _: &Context) -> String {
        self.page.to_string()
    }

    fn prepare(&mut self, cx: &mut Context) {
        let store = &cx.store;
        let newest_first = store.results.all().iter().rev();
        let results: Vec<&GameResult> = newest_first.filter(|result| self.filter.passes(result, store)).collect();
        self.count = results.len();
        self.listed.clear();
        for result in page_of(results, self.page) {
            let kept = store.record.get(result).and_then(|kept| kept.puzzle());
            let title = kept.map(|(puzzle, _)| puzzle.title().to_owned());
            self.listed.push(ListedResult { result: result.clone(), title });
        }
    }
}

impl ScreenModel for RecordPage {
    type Message = Message;
    const NAME: &str = "record";

    fn update(&mut self, message: Message, _: &mut Context) -> Outcome {
        // A new filter starts at the newest.
        self.page = 0;
        match message {
            Message::ShowVariant(variant_and_size) => self.filter.variant_and_size = variant_and_size,
            Message::ShowLevel(level) => self.filter.level = level,
            Message::OnlyFavourites(on) => self.filter.only_favourites = on,
            Message::TurnTo(page) => self.page = page,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        if !ui.store.results.all().iter().any(|result| result.kept) {
            return ui.page(phrase!("record"), vec![Panel::plain(vec![ui.quiet(phrase!("record-none-yet"))])]);
        }
        let mut rows: Vec<Block> = self.listed.iter().map(|listed| row(ui, listed).into()).collect();
        if self.count == 0 {
            rows.push(ui.quiet(phrase!("record-none-here")));
        }
        let panels = vec![
            Panel::plain(filters(ui, &self.filter)),
            Panel::plain(rows),
            Panel::plain(pager(ui, newer_and_older(), self.page, self.count, Message::TurnTo)),
        ];
        ui.page(phrase!("record"), panels)
    }
}

fn filters(ui: &Ui<'_, Message>, filter: &Filter) -> Vec<Block> {
    let variant_option = |name, shown: Option<(Variant, u8)>| {
        let is_selected = shown == filter.variant_and_size;
        ui.button(name, Message::ShowVariant(shown)).selected_if(is_selected)
    };
    let mut variants = vec![variant_option(phrase!("all-kinds"), None)];
    for (variant, size, _) in ui.store.results.summary().groups() {
        let name = players_variant_name(ui.settings(), variant, size);
        variants.push(variant_option(name, Some((variant.clone(), size))));
    }
    let level_option = |(name, level)| ui.button(name, Message::ShowLevel(level)).selected_if(level == filter.level);
    let favourites = ui.button(phrase!("only-favourites"), Message::OnlyFavourites(!filter.only_favourites));
    vec![
        ui.dropdown(phrase!("kind-of-tray"), variants),
        ui.dropdown(phrase!("level"), level_filters().map(level_option)),
        Block::switch(favourites.selected_if(filter.only_favourites)),
    ]
}

fn row(ui: &Ui<'_, Message>, ListedResult { result, title }: &ListedResult) -> RowView {
    let id = &result.label.id;
    let name = solved_name(ui, result, title.as_deref().unwrap_or_default());
    let open = Control::new(name, Route::Solved(id.clone()).into());
    let time = clock_text(result.elapsed_ms);
    let detail = phrase!("record-detail", about = about_game(&result.label), time = time, hints = result.hints);
    let mut row = RowView::new(open, ui.say(detail), title.is_some().then(|| pictures::of_solved(id)));
    let date = solved_on(ui, result);
    if bookmark(ui, id).favourite {
        row.overline = ui.say(phrase!("record-favourite-on", date = date));
        row.control.selected = true;
        row.accessories.push(Pictogram::Star);
    } else {
        row.overline = ui.say(date);
    }
    row
}
