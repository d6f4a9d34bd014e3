//! What Home and a result need to know of all the results, so that neither has to parse them.

use std::collections::{BTreeMap, BTreeSet};

use calcudoku_engine::generator::Variant;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameResult;

/// Raise it when results come to be counted differently, so that every summary is made again.
const REVISION: u32 = 1;

/// Its file is only a cache. Whenever it does not match the results, it is made again from them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    #[serde(default)]
    revision: u32,
    /// The length and CRC-32 of the text that it sums up.
    pub(super) covers: (usize, u32),
    /// By kind, then by size.
    groups: BTreeMap<Variant, BTreeMap<u8, ResultGroup>>,
    /// The first and last day of each unbroken run of solved dailies.
    runs: BTreeMap<Date, Date>,
}

/// The results of one kind and size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ResultGroup {
    pub solved: usize,
    pub best_ms: Option<u64>,
    pub last_at: i64,
}

impl Summary {
    pub(super) fn new() -> Self {
        Self { revision: REVISION, ..Self::default() }
    }

    pub(super) fn is_of(&self, text: (usize, u32)) -> bool {
        self.revision == REVISION && self.covers == text
    }

    pub(super) fn add(&mut self, result: &GameResult) {
        let group = self.groups.entry(result.label.variant.clone()).or_default().entry(result.label.size).or_default();
        let time = result.counts_for_best().then_some(result.elapsed_ms);
        group.solved = group.solved.saturating_add(1);
        group.best_ms = group.best_ms.into_iter().chain(time).min();
        group.last_at = group.last_at.max(result.at);
        if let Some(day) = result.label.daily.filter(|&day| !self.has_day(day)) {
            let before = self.runs.range(..day).next_back().filter(|(_, last)| last.tomorrow().ok() == Some(day));
            let first = before.map_or(day, |(&first, _)| first);
            let last = day.tomorrow().ok().and_then(|next| self.runs.remove(&next)).unwrap_or(day);
            self.runs.insert(first, last);
        }
    }

    /// Each with its kind and size.
    pub fn groups(&self) -> impl Iterator<Item = (&Variant, u8, ResultGroup)> {
        self.groups.iter().flat_map(|(kind, sizes)| sizes.iter().map(move |(&size, &group)| (kind, size, group)))
    }

    pub fn best_ms(&self, variant: &Variant, size: u8) -> Option<u64> {
        self.groups.get(variant)?.get(&size)?.best_ms
    }

    pub fn has_day(&self, day: Date) -> bool {
        self.runs.range(..=day).next_back().is_some_and(|(_, &last)| day <= last)
    }

    /// The dates of the solved dailies.
    pub fn days(&self) -> BTreeSet<Date> {
        let run = |(&first, &last): (&Date, &Date)| {
            std::iter::successors(Some(first), |day| day.tomorrow().ok()).take_while(move |&day| day <= last)
        };
        self.runs.iter().flat_map(run).collect()
    }
}
