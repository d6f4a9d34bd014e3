//! What Home and a result need to know of all the results, so that neither has to parse them.

use std::collections::{BTreeMap, BTreeSet};

use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::Level;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::result::GameResult;

/// Raise it when results come to be counted differently, so that every summary is made again.
const REVISION: u32 = 2;

/// The summary's file is only a cache. Whenever it does not match the results, it is made again from them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    #[serde(default)]
    revision: u32,
    /// The text of the results that it sums up.
    pub(super) covers: TextDigest,
    /// By kind, then by size.
    groups: BTreeMap<Variant, BTreeMap<u8, ResultGroup>>,
    /// The first and last day of each unbroken run of solved dailies.
    runs: BTreeMap<Date, Date>,
}

/// The length and the CRC-32 of a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TextDigest(usize, u32);

impl TextDigest {
    pub fn of(text: &[u8]) -> Self {
        Self(text.len(), crc32fast::hash(text))
    }

    /// Follows a text that has grown at its end, and reads only the new part.
    pub fn extend_to(&mut self, text: &[u8]) {
        let Self(length, crc) = *self;
        let mut hasher = crc32fast::Hasher::new_with_initial(crc);
        hasher.update(&text[length..]);
        *self = Self(text.len(), hasher.finalize());
    }
}

/// The results of one kind and size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ResultGroup {
    pub solved: usize,
    pub best_ms: Option<u64>,
    pub last_at: i64,
    /// The level of the latest.
    #[serde(default)]
    pub last_level: Option<Level>,
    /// How many of the latest, in a row, were of that level and could set a best time.
    #[serde(default)]
    pub clean_in_a_row: usize,
}

impl Summary {
    pub(super) fn of(results: &[GameResult], covers: TextDigest) -> Self {
        let mut summary = Self { revision: REVISION, covers, ..Self::default() };
        for result in results {
            summary.add(result);
        }
        summary
    }

    pub(super) fn is_of(&self, text: TextDigest) -> bool {
        self.revision == REVISION && self.covers == text
    }

    pub(super) fn add(&mut self, result: &GameResult) {
        let group = self.groups.entry(result.label.variant.clone()).or_default().entry(result.label.size).or_default();
        group.solved = group.solved.saturating_add(1);
        if result.counts_for_best() && group.best_ms.is_none_or(|best| result.elapsed_ms < best) {
            group.best_ms = Some(result.elapsed_ms);
        }
        let before = if group.last_level == result.label.level { group.clean_in_a_row } else { 0 };
        group.clean_in_a_row = if result.counts_for_best() { before.saturating_add(1) } else { 0 };
        group.last_level = result.label.level;
        group.last_at = group.last_at.max(result.at);
        if let Some(day) = result.label.daily {
            self.add_day(day);
        }
    }

    /// Joins the day to any run that ends the day before, and any that starts the day after.
    fn add_day(&mut self, day: Date) {
        if self.has_day(day) {
            return;
        }
        let first = match self.runs.range(..day).next_back() {
            Some((&first, last)) if last.tomorrow().ok() == Some(day) => first,
            _ => day,
        };
        let last = day.tomorrow().ok().and_then(|next| self.runs.remove(&next)).unwrap_or(day);
        self.runs.insert(first, last);
    }

    /// Each group with its kind and size.
    pub fn groups(&self) -> impl Iterator<Item = (&Variant, u8, ResultGroup)> {
        self.groups.iter().flat_map(|(kind, sizes)| sizes.iter().map(move |(&size, &group)| (kind, size, group)))
    }

    pub fn group(&self, variant: &Variant, size: u8) -> Option<&ResultGroup> {
        self.groups.get(variant)?.get(&size)
    }

    pub fn best_ms(&self, variant: &Variant, size: u8) -> Option<u64> {
        self.group(variant, size)?.best_ms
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
