//! The solved games, a line each.

use std::collections::HashSet;
use std::ops::Not;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use once_cell::unsync::OnceCell;
use serde::{Deserialize, Serialize};

use super::latest::Latest;
use super::log::Log;
use super::{GameLabel, Journal, Summary, line};
use crate::game::GameStats;

const FILE: &str = "results.jsonl";
const SUMMARY: &str = "summary.jsonl";
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    format: u32,
    #[serde(rename = "tray")]
    pub label: GameLabel,
    /// Orders the results. It counts milliseconds since 1970, but never goes back when the phone's clock does.
    pub(super) at: i64,
    /// The local day on which it was solved. Read it through [`Self::date`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    pub elapsed_ms: u64,
    pub refusals: u32,
    pub hints: u32,
    /// Whether its puzzle went into the record. Those solved before there was one did not.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub kept: bool,
}

impl GameResult {
    fn of(journal: &Journal, at: i64, date: Option<Date>) -> Self {
        let GameStats { elapsed_ms, refusals, hints } = journal.game().stats();
        let label = GameLabel { fingerprint: None, ..journal.header.label.clone() };
        Self { format: FORMAT, label, at, date, elapsed_ms, refusals, hints, kept: true }
    }

    /// Where the day was not kept, it is worked out for the phone's present time zone.
    pub fn date(&self, utc_offset: Offset) -> Date {
        let at = Timestamp::from_millisecond(self.at).unwrap_or_default();
        self.date.unwrap_or_else(|| utc_offset.to_datetime(at).date())
    }

    pub fn stats(&self) -> GameStats {
        GameStats { elapsed_ms: self.elapsed_ms, refusals: self.refusals, hints: self.hints }
    }

    pub fn counts_for_best(&self) -> bool {
        self.hints == 0 && !self.label.again
    }
}

#[derive(Debug)]
pub(crate) struct Results {
    pub(super) log: Log,
    /// Opening only checks the sums, so that years of results do not delay the first screen.
    parsed: OnceCell<Vec<GameResult>>,
    pub(super) summary: Latest<Summary>,
}

impl Results {
    pub(super) fn unread(data_folder: &Path) -> Self {
        let summary = Latest::new(Log::empty(data_folder, Path::new(SUMMARY)));
        Self { log: Log::empty(data_folder, Path::new(FILE)), parsed: OnceCell::new(), summary }
    }

    /// Takes the file's results if it can be read, and adds those that were only in memory.
    pub(super) fn read_again(&mut self, data_folder: &Path) {
        let meanwhile = self.all().to_vec();
        let log = Log::open(data_folder, Path::new(FILE), FORMAT, |line| line::check(line).is_some());
        *self = Self { log, parsed: OnceCell::new(), summary: Latest::open(data_folder, Path::new(SUMMARY)) };
        let covers = (self.log.text().len(), crc32fast::hash(self.log.text()));
        if !self.summary.value.is_of(covers) {
            let mut summary = Summary::new();
            self.all().iter().for_each(|result| summary.add(result));
            summary.covers = covers;
            self.summary.value = summary;
        }
        if !meanwhile.is_empty() {
            self.merge(meanwhile);
        }
    }

    pub fn summary(&self) -> &Summary {
        &self.summary.value
    }

    /// The ids of the solved games, which every launch needs.
    pub(super) fn ids(&self) -> impl Iterator<Item = &[u8]> {
        self.log.lines().filter_map(line::id)
    }

    /// Oldest first.
    pub fn all(&self) -> &[GameResult] {
        self.parsed.get_or_init(|| {
            let mut results = parse(self.log.text());
            results.sort_by_key(|result| result.at);
            results
        })
    }

    pub fn find(&self, id: &str) -> Option<&GameResult> {
        self.all().iter().rfind(|result| result.label.id == id)
    }

    /// For a game that has no result yet. It takes no longer for there being many.
    pub(super) fn add(&mut self, journal: &Journal, now: i64, today: Date) {
        let at = self.summary().groups().map(|(.., group)| group.last_at.saturating_add(1)).fold(now, i64::max);
        self.push(GameResult::of(journal, at, Some(today)));
    }

    /// For a game whose result could not be saved at the time. Its file tells when that was.
    pub(super) fn add_late(&mut self, journal: &Journal) {
        self.push(GameResult::of(journal, journal.last_written(), None));
        self.parsed.take();
    }

    /// Keeps those whose games have no result yet, and counts them.
    pub(super) fn merge(&mut self, incoming: Vec<GameResult>) -> usize {
        let mut held: HashSet<String> = self.all().iter().map(|result| result.label.id.clone()).collect();
        let before = held.len();
        incoming.into_iter().filter(|result| held.insert(result.label.id.clone())).for_each(|result| self.push(result));
        if let Some(results) = self.parsed.get_mut() {
            results.sort_by_key(|result| result.at);
        }
        held.len() - before
    }

    fn push(&mut self, result: GameResult) {
        let (length, crc) = self.summary().covers;
        self.log.append(&result);
        let mut hasher = crc32fast::Hasher::new_with_initial(crc);
        hasher.update(&self.log.text()[length..]);
        self.summary.value.covers = (self.log.text().len(), hasher.finalize());
        self.summary.value.add(&result);
        if let Some(results) = self.parsed.get_mut() {
            results.push(result);
        }
    }
}

/// Of several lines for one game, as a sync tool may leave, the first stands.
pub(super) fn parse(text: &[u8]) -> Vec<GameResult> {
    let mut seen = HashSet::new();
    let mut results = Vec::new();
    for line in line::split(text) {
        if let Some(result) = line::read(line)
            && seen.insert(line::id(line))
        {
            results.push(result);
        }
    }
    results
}
