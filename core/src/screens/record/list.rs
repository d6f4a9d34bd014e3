//! The record's list, newest first, a page at a time.

use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::{Level, Puzzle};
use serde::{Deserialize, Serialize};

use super::names::{bookmark, solved_name, when_and_level};
use crate::game::clock_text;
use crate::screens::common::names::{level_filters, players_variant_name};
use crate::screens::common::pager::{newer_and_older, page_of, pager};
use crate::screens::common::pictures;
use crate::store::{GameResult, Store};
use crate::ui::{Route, Ui};
use crate::view::{Block, Control, Panel, Pictogram, RowView};
use crate::words::phrase;

#[derive(Default)]
pub struct RecordList {
    filter: Filter,
    shows_filters: bool,
    pub page: usize,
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
    /// None if it cannot be read.
    puzzle: Option<Puzzle>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// Hiding the filters also lifts them, so that none is in force unseen.
    ShowFilters(bool),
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

impl RecordList {
    pub fn load(&mut self, store: &Store) {
        let newest_first = store.results.all().iter().rev();
        let results: Vec<&GameResult> = newest_first.filter(|result| self.filter.passes(result, store)).collect();
        self.count = results.len();
        self.listed.clear();
        for result in page_of(results, self.page) {
            let kept = store.record.get(result).and_then(|kept| kept.puzzle());
            let puzzle = kept.map(|(puzzle, _)| puzzle);
            self.listed.push(ListedResult { result: result.clone(), puzzle });
        }
    }

    pub fn update(&mut self, message: Message) {
        // A new filter starts at the newest.
        self.page = 0;
        match message {
            Message::ShowFilters(on) => {
                self.shows_filters = on;
                self.filter = Filter { only_favourites: self.filter.only_favourites, ..Filter::default() };
            }
            Message::ShowVariant(variant_and_size) => self.filter.variant_and_size = variant_and_size,
            Message::ShowLevel(level) => self.filter.level = level,
            Message::OnlyFavourites(on) => self.filter.only_favourites = on,
            Message::TurnTo(page) => self.page = page,
        }
    }

    pub fn card(&self, ui: &Ui<'_, Message>) -> Panel {
        if !ui.store.results.all().iter().any(|result| result.kept) {
            return ui.panel(phrase!("record"), vec![ui.quiet(phrase!("record-none-yet"))]);
        }
        let mut blocks = if self.shows_filters { filters(ui, &self.filter) } else { Vec::new() };
        blocks.extend(self.listed.iter().map(|listed| row(ui, listed).into()));
        if self.count == 0 {
            blocks.push(ui.quiet(phrase!("record-none-here")));
        }
        blocks.extend(pager(ui, newer_and_older(), self.page, self.count, Message::TurnTo));

        let only_favourites = self.filter.only_favourites;
        if only_favourites && self.count > 0 {
            let print = ui.link(phrase!("print-favourites"), Route::FavouritesBooklet).showing(Pictogram::Print);
            blocks.push(Block::buttons([print]));
        }
        let favourites = ui.button(phrase!("only-favourites"), Message::OnlyFavourites(!only_favourites));
        let filter = ui.button(phrase!("record-filter"), Message::ShowFilters(!self.shows_filters));
        Panel {
            detail: ui.say(phrase!("record-count", count = self.count)),
            shortcuts: vec![
                favourites.showing(Pictogram::Star).selected_if(only_favourites),
                filter.showing(Pictogram::Filter).selected_if(self.shows_filters),
            ],
            ..ui.panel(phrase!("record"), blocks)
        }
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
    vec![
        ui.dropdown(phrase!("kind-of-tray"), variants),
        ui.dropdown(phrase!("level"), level_filters().map(level_option)),
    ]
}

fn row(ui: &Ui<'_, Message>, ListedResult { result, puzzle }: &ListedResult) -> RowView {
    let id = &result.label.id;
    let is_favourite = bookmark(ui, id).favourite;
    let name = solved_name(ui, &result.label, puzzle.as_ref());
    let open = Control::new(name, Route::Solved(id.clone()).into()).selected_if(is_favourite);
    let detail = phrase!("record-detail", about = when_and_level(ui, result), hints = result.hints);
    RowView {
        overline: if is_favourite { ui.say(phrase!("favourite")) } else { String::new() },
        accessory: is_favourite.then_some(Pictogram::Star),
        value: clock_text(result.elapsed_ms),
        ..RowView::new(open, ui.say(detail), puzzle.is_some().then(|| pictures::of_solved(id)))
    }
}
