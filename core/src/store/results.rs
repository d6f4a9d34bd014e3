//! The solved games, a line each.

use std::collections::HashSet;
use std::path::Path;

use calcudoku_engine::sorting::sort_by_key;
use jiff::civil::Date;
use once_cell::unsync::OnceCell;
use rustc_hash::FxHashSet;

use super::journal::Journal;
use super::latest::Latest;
use super::line;
use super::log::Log;
use super::result::{FORMAT, GameResult};
use super::summary::{Summary, TextDigest};

const FILE: &str = "results.jsonl";
const SUMMARY: &str = "summary.jsonl";

#[derive(Debug)]
pub(crate) struct Results {
    pub(super) log: Log,
    /// The results are parsed only when they are needed, so that years of them do not delay the first screen.
    parsed: OnceCell<Vec<GameResult>>,
    ids: OnceCell<FxHashSet<String>>,
    pub(super) summary: Latest<Summary>,
}

impl Results {
    pub(super) fn unread(data_folder: &Path) -> Self {
        let summary = Latest::unread(data_folder, SUMMARY);
        Self { log: Log::empty(data_folder, Path::new(FILE)), parsed: OnceCell::new(), ids: OnceCell::new(), summary }
    }

    /// Takes the file's results if it can be read, and adds those that were only in memory.
    pub(super) fn read_again(&mut self, data_folder: &Path) {
        let meanwhile = self.all().to_vec();
        let log = Log::open(data_folder, Path::new(FILE), FORMAT);
        *self =
            Self { log, parsed: OnceCell::new(), ids: OnceCell::new(), summary: Latest::open(data_folder, SUMMARY) };
        // A summary is only ever made of whole lines, so a text that matches it needs no other check.
        if !self.has_current_summary() {
            self.log.drop_damaged_lines(line::is_whole);
            if !self.has_current_summary() {
                self.summary.value = Summary::of(self.all(), TextDigest::of(self.log.text()));
            }
        }
        if !meanwhile.is_empty() {
            self.merge(meanwhile);
        }
    }

    fn has_current_summary(&self) -> bool {
        self.summary().is_of(TextDigest::of(self.log.text()))
    }

    pub fn summary(&self) -> &Summary {
        &self.summary.value
    }

    /// Whether a game is solved. Every launch asks, so nothing of a line is read but its id.
    pub fn has(&self, id: &str) -> bool {
        let ids = || self.log.lines().filter_map(|line| line::peek(line, &["tray", "id"])).collect();
        self.ids.get_or_init(ids).contains(id)
    }

    /// Oldest first.
    pub fn all(&self) -> &[GameResult] {
        self.parsed.get_or_init(|| {
            let mut results = parse(self.log.text());
            sort_by_key(&mut results, |result| result.at);
            results
        })
    }

    #[cfg(test)]
    pub fn are_parsed(&self) -> bool {
        self.parsed.get().is_some()
    }

    pub fn find(&self, id: &str) -> Option<&GameResult> {
        self.all().iter().rfind(|result| result.label.id == id)
    }

    /// For a game that has no result yet. The time that this takes does not grow with the results.
    pub(super) fn add(&mut self, journal: &Journal, now: i64, today: Date) {
        let at = self.summary().groups().map(|(.., group)| group.last_at.saturating_add(1)).fold(now, i64::max);
        self.push(GameResult::of(journal, at, Some(today)));
    }

    /// For a game whose result could not be saved at the time. Its journal's file tells when that was.
    pub(super) fn add_late(&mut self, journal: &Journal) {
        self.push(GameResult::of(journal, journal.last_written(), None));
        self.parsed.take();
    }

    /// Adds the results whose games have no result yet, and counts them.
    pub(super) fn merge(&mut self, incoming: Vec<GameResult>) -> usize {
        let mut held: HashSet<String> = self.all().iter().map(|result| result.label.id.clone()).collect();
        let before = held.len();
        for result in incoming {
            if held.insert(result.label.id.clone()) {
                self.push(result);
            }
        }
        if let Some(results) = self.parsed.get_mut() {
            sort_by_key(results, |result| result.at);
        }
        held.len() - before
    }

    fn push(&mut self, result: GameResult) {
        self.log.append(&result);
        self.summary.value.covers.extend_to(self.log.text());
        self.summary.value.add(&result);
        if let Some(ids) = self.ids.get_mut() {
            ids.insert(result.label.id.clone());
        }
        if let Some(results) = self.parsed.get_mut() {
            results.push(result);
        }
    }
}

/// Reads lines that are known to be whole. Of several for one game, as a sync tool may leave, the first stands.
pub(super) fn parse(text: &[u8]) -> Vec<GameResult> {
    let mut seen = HashSet::new();
    let mut results = Vec::new();
    for result in line::split(text).filter_map(line::read_whole::<GameResult>) {
        if seen.insert(result.label.id.clone()) {
            results.push(result);
        }
    }
    results
}
