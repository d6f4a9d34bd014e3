//! The times of one kind and size. Times are never compared across kinds or sizes.

use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::Level;
use serde::{Deserialize, Serialize};

use crate::game::clock_text;
use crate::screens::common::names::{level_filters, players_variant_name};
use crate::store::GameResult;
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, ChartPoint, ChartTick, Outcome, Panel, Screen, TimesChart};
use crate::words::phrase;

/// More points than this run together on a phone.
const CHARTED: usize = 50;
const TICK_SECONDS: [u64; 10] = [5, 10, 15, 30, 60, 120, 300, 600, 1200, 1800];

pub struct Times {
    variant: Variant,
    size: u8,
    /// None for every level.
    level: Option<Level>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowLevel(Option<Level>),
}

impl Times {
    pub fn new(variant: Variant, size: u8) -> Self {
        Self { variant, size, level: None }
    }

    fn includes(&self, result: &GameResult) -> bool {
        let label = &result.label;
        label.variant == self.variant && label.size == self.size && (self.level.is_none() || label.level == self.level)
    }
}

impl Lifecycle for Times {}

impl ScreenModel for Times {
    type Message = Message;
    const NAME: &str = "times";

    fn update(&mut self, message: Message, _: &mut Context) -> Outcome {
        match message {
            Message::ShowLevel(level) => self.level = level,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let results: Vec<&GameResult> = ui.store.results.all().iter().filter(|result| self.includes(result)).collect();
        let option = |(name, level)| ui.button(name, Message::ShowLevel(level)).selected_if(level == self.level);
        let filter = ui.dropdown(phrase!("level"), level_filters().map(option));
        let title = players_variant_name(ui.settings(), &self.variant, self.size);
        ui.page(title, vec![Panel::plain(summary(ui, &results)), Panel::plain(vec![filter])])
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
    let chart = chart(ui, &results[results.len().saturating_sub(CHARTED)..]);
    vec![Block::Facts { facts }, Block::Times { chart }, ui.quiet(phrase!("statistics-best-note"))]
}

fn chart(ui: &Ui<'_, Message>, results: &[&GameResult]) -> TimesChart {
    let times = results.iter().map(|result| result.elapsed_ms);
    let fastest = times.clone().min().unwrap_or(0);
    let slowest = times.max().unwrap_or(0);
    let point = |result: &&GameResult| ChartPoint {
        seconds: result.elapsed_ms as f32 / 1000.0,
        hinted: !result.counts_for_best(),
    };
    let spoken =
        phrase!("chart-spoken", count = results.len(), fastest = clock_text(fastest), slowest = clock_text(slowest));
    TimesChart {
        points: results.iter().map(point).collect(),
        ticks: ticks(slowest.div_ceil(1000).max(1)),
        legend: ui.say(phrase!("chart-legend", count = results.len())),
        spoken: ui.say(spoken),
    }
}

/// From 0 to just past `top_seconds`, in at most four round steps.
fn ticks(top_seconds: u64) -> Vec<ChartTick> {
    let whole_hours = top_seconds.div_ceil(4).next_multiple_of(3600);
    let step = TICK_SECONDS.into_iter().find(|step| top_seconds <= step * 4).unwrap_or(whole_hours);
    let tick = |seconds: u64| ChartTick { seconds: seconds as f32, label: clock_text(seconds.saturating_mul(1000)) };
    (0..=top_seconds.div_ceil(step)).map(|index| tick(index * step)).collect()
}
