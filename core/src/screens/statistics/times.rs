//! The times of one kind and size. Times are never compared across kinds or sizes.

use std::cmp::Reverse;

use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::Level;
use calcudoku_engine::sorting::sort_by_key;
use serde::{Deserialize, Serialize};

use super::chart::chart;
use crate::game::clock_text;
use crate::screens::common::names::{level_filters, players_variant_name};
use crate::store::{GameResult, Store};
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, Pictogram, Screen};
use crate::words::phrase;

pub struct Times {
    variant: Variant,
    size: u8,
    /// None for every level.
    level: Option<Level>,
    shows_filters: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowFilters(bool),
    SetVariant(Variant, u8),
    SetLevel(Option<Level>),
}

impl Times {
    /// At the level that was solved last.
    pub fn new(variant: Variant, size: u8, store: &Store) -> Self {
        let mut labels = store.results.all().iter().map(|result| &result.label);
        let level = labels.rfind(|label| label.variant == variant && label.size == size).and_then(|label| label.level);
        Self { variant, size, level, shows_filters: false }
    }

    /// Of the tray that was solved last. None until one has been.
    pub fn of_latest(store: &Store) -> Option<Self> {
        let label = &store.results.all().last()?.label;
        Some(Self::new(label.variant.clone(), label.size, store))
    }

    pub fn card(&self, ui: &Ui<'_, Message>) -> Panel {
        let results: Vec<&GameResult> = ui.store.results.all().iter().filter(|result| self.includes(result)).collect();
        let mut blocks = if self.shows_filters { self.filters(ui) } else { Vec::new() };
        blocks.extend(summary(ui, &results));
        let filter = ui.button(phrase!("choose-times"), Message::ShowFilters(!self.shows_filters));
        Panel {
            detail: ui.say(self.level.map_or(phrase!("all-levels"), Level::name)),
            shortcuts: vec![filter.showing(Pictogram::Filter).selected_if(self.shows_filters)],
            // It stays the same card when its heading changes.
            id: Self::NAME.to_owned(),
            ..ui.panel(players_variant_name(ui.settings(), &self.variant, self.size), blocks)
        }
    }

    fn includes(&self, result: &GameResult) -> bool {
        let label = &result.label;
        label.variant == self.variant && label.size == self.size && (self.level.is_none() || label.level == self.level)
    }

    /// The kind that was solved last comes first.
    fn filters(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let mut groups: Vec<_> = ui.store.results.summary().groups().collect();
        sort_by_key(&mut groups, |(.., group)| Reverse(group.last_at));
        let kinds = groups.into_iter().map(|(variant, size, _)| {
            let name = players_variant_name(ui.settings(), variant, size);
            let is_shown = *variant == self.variant && size == self.size;
            ui.button(name, Message::SetVariant(variant.clone(), size)).selected_if(is_shown)
        });
        let level = |(name, level)| ui.button(name, Message::SetLevel(level)).selected_if(level == self.level);
        vec![ui.dropdown(phrase!("kind-of-tray"), kinds), ui.dropdown(phrase!("level"), level_filters().map(level))]
    }
}

impl Lifecycle for Times {}

impl ScreenModel for Times {
    type Message = Message;
    const NAME: &str = "times";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::ShowFilters(on) => self.shows_filters = on,
            Message::SetVariant(variant, size) => {
                *self = Self { shows_filters: self.shows_filters, ..Self::new(variant, size, &cx.store) };
            }
            Message::SetLevel(level) => self.level = level,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        ui.page(phrase!("statistics"), vec![self.card(ui)])
    }
}

fn summary(ui: &Ui<'_, Message>, results: &[&GameResult]) -> Vec<Block> {
    let Some(latest) = results.last() else { return vec![ui.quiet(phrase!("statistics-none-here"))] };
    let mut times: Vec<u64> = results.iter().map(|result| result.elapsed_ms).collect();
    times.sort_unstable();
    let median = u64::midpoint(times[(times.len() - 1) / 2], times[times.len() / 2]);
    let best = results.iter().filter(|result| result.counts_for_best()).map(|result| result.elapsed_ms).min();
    let facts = vec![
        ui.fact(phrase!("statistics-solved"), results.len().to_string()),
        ui.fact(phrase!("statistics-best"), best.map_or(ui.say(phrase!("statistics-no-best")), clock_text)),
        ui.fact(phrase!("statistics-median"), clock_text(median)),
        ui.fact(phrase!("statistics-latest"), clock_text(latest.elapsed_ms)),
    ];
    vec![Block::Facts { facts }, Block::Times { chart: chart(ui, results) }]
}
