//! Solved trays, only ever compared within one kind and size.

use std::cmp::Reverse;

use calcudoku_engine::puzzle::Level;

use super::{PageContext, pictures};
use crate::daily;
use crate::game::clock_text;
use crate::store::{Group, IMPORTED, Solved};
use crate::view::{Block, ChartPoint, ChartTick, Intent, Page, Panel, TimesChart, Wording};
use crate::words::phrase;

/// More points than this run together on a phone.
const CHARTED: usize = 50;
const TICK_SECONDS: [u64; 10] = [5, 10, 15, 30, 60, 120, 300, 600, 1200, 1800];

impl PageContext<'_> {
    /// Every kind and size, the one that was solved last first.
    pub(super) fn statistics(&self) -> Vec<Panel> {
        let (words, summary) = (self.words, self.store.results.summary());
        let mut groups: Vec<_> = summary.groups().collect();
        if groups.is_empty() {
            return vec![Panel::plain(vec![self.quiet(phrase!("statistics-none-yet"))])];
        }
        groups.sort_by_key(|(.., group)| Reverse(group.last_at));
        let solved: usize = groups.iter().map(|(.., group)| group.solved).sum();
        let facts = vec![
            words.fact(phrase!("statistics-solved"), solved.to_string()),
            words.fact(phrase!("daily-streak"), daily::streak(&summary.days(), self.today).to_string()),
        ];
        let entry = |(variant, size, group): (&str, u8, Group)| {
            let detail = match group.best_ms {
                Some(best) => phrase!("statistics-group-best", solved = group.solved, best = clock_text(best)),
                None => phrase!("statistics-group", solved = group.solved),
            };
            let control = words.control(self.kind_name(variant, size), Page::Times(variant.to_owned(), size, None));
            Block::Entry {
                control,
                detail: detail.say(words),
                picture: (variant != IMPORTED).then(|| pictures::of_kind(variant)),
            }
        };
        vec![Panel::plain(vec![Block::Facts { facts }]), Panel::plain(groups.into_iter().map(entry).collect())]
    }

    pub(super) fn times(&self, variant: &str, size: u8, level: Option<Level>) -> Vec<Panel> {
        let option = |option: Option<Level>| {
            let show = Intent::Swap(Page::Times(variant.to_owned(), size, option));
            self.words.control(option.map_or(phrase!("all-levels"), Level::name), show).selected_if(option == level)
        };
        let options = [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).map(option).collect();
        let counts = |result: &&Solved| {
            (result.tray.variant.as_str(), result.tray.size) == (variant, size)
                && (level.is_none() || result.tray.level == level)
        };
        let results: Vec<&Solved> = self.store.results.all().iter().filter(counts).collect();
        let filter = Block::Dropdown { label: phrase!("level").say(self.words), options };
        vec![Panel::plain(self.summary(&results)), Panel::plain(vec![filter])]
    }

    fn summary(&self, results: &[&Solved]) -> Vec<Block> {
        let Some(latest) = results.last() else { return vec![self.quiet(phrase!("statistics-none-here"))] };
        let mut times: Vec<u64> = results.iter().map(|result| result.elapsed_ms).collect();
        times.sort_unstable();
        let median = u64::midpoint(times[(times.len() - 1) / 2], times[times.len() / 2]);
        let best = results.iter().filter(|result| result.counts_for_best()).map(|result| result.elapsed_ms).min();
        let facts = vec![
            self.words.fact(phrase!("statistics-solved"), results.len().to_string()),
            self.words.fact(
                phrase!("statistics-best"),
                best.map_or(phrase!("statistics-no-best").say(self.words), clock_text),
            ),
            self.words.fact(phrase!("statistics-median"), clock_text(median)),
            self.words.fact(phrase!("statistics-latest"), clock_text(latest.elapsed_ms)),
        ];
        let chart = self.chart(&results[results.len().saturating_sub(CHARTED)..]);
        vec![Block::Facts { facts }, Block::Times { chart }, self.quiet(phrase!("statistics-best-note"))]
    }

    fn chart(&self, results: &[&Solved]) -> TimesChart {
        let times = results.iter().map(|result| result.elapsed_ms);
        let (fastest, slowest) = (times.clone().min().unwrap_or(0), times.max().unwrap_or(0));
        let top = slowest.div_ceil(1000).max(1);
        let step =
            TICK_SECONDS.into_iter().find(|step| top <= step * 4).unwrap_or(top.div_ceil(4).next_multiple_of(3600));
        let tick =
            |seconds: u64| ChartTick { seconds: seconds as f32, label: clock_text(seconds.saturating_mul(1000)) };
        let point = |result: &&Solved| ChartPoint {
            seconds: result.elapsed_ms as f32 / 1000.0,
            hinted: !result.counts_for_best(),
        };
        let spoken = phrase!(
            "chart-spoken",
            count = results.len(),
            fastest = clock_text(fastest),
            slowest = clock_text(slowest)
        );
        TimesChart {
            points: results.iter().map(point).collect(),
            ticks: (0..=top.div_ceil(step)).map(|index| tick(index * step)).collect(),
            legend: phrase!("chart-legend", count = results.len()).say(self.words),
            spoken: spoken.say(self.words),
        }
    }
}
