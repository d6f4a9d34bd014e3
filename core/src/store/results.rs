//! The solved trays, a line each.

use std::collections::HashSet;
use std::path::Path;

use once_cell::unsync::OnceCell;
use serde::{Deserialize, Serialize};

use super::Label;
use super::line::{self, FORMAT};
use super::log::Log;
use crate::game::Tally;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Solved {
    format: u32,
    pub tray: Label,
    /// Milliseconds since 1970, but later than the result before it, even if the phone's time was set back.
    pub at: i64,
    pub elapsed_ms: u64,
    pub refusals: u32,
    pub hints: u32,
}

impl Solved {
    pub fn tally(&self) -> Tally {
        Tally { elapsed_ms: self.elapsed_ms, refusals: self.refusals, hints: self.hints }
    }
}

#[derive(Debug)]
pub(crate) struct Results {
    pub(super) log: Log,
    /// Opening only checks the sums, so that years of results do not delay the first screen.
    parsed: OnceCell<Vec<Solved>>,
}

impl Results {
    pub(super) fn new(log: Log) -> Self {
        Self { log, parsed: OnceCell::new() }
    }

    pub(super) fn open(data_folder: &Path, name: &Path) -> Self {
        Self::new(Log::open(data_folder, name, |line| line::check(line).is_some()))
    }

    /// Oldest first.
    pub fn all(&self) -> &[Solved] {
        self.parsed.get_or_init(|| {
            let mut results: Vec<Solved> = self.log.lines().filter_map(line::read).collect();
            results.sort_by_cached_key(|result| result.at);
            results
        })
    }

    pub fn find(&self, id: &str) -> Option<&Solved> {
        self.all().iter().find(|result| result.tray.id == id)
    }

    pub(super) fn add(&mut self, tray: Label, Tally { elapsed_ms, refusals, hints }: Tally, now: i64) {
        let at = self.all().last().map_or(now, |last| now.max(last.at.saturating_add(1)));
        self.merge(vec![Solved { format: FORMAT, tray, at, elapsed_ms, refusals, hints }]);
    }

    /// Keeps those whose trays have no result yet, and counts them.
    pub(super) fn merge(&mut self, mut incoming: Vec<Solved>) -> usize {
        let mut missing: HashSet<String> = incoming.iter().map(|result| result.tray.id.clone()).collect();
        for result in self.all() {
            missing.remove(&result.tray.id);
        }
        incoming.retain(|result| missing.remove(&result.tray.id));
        let results = self.parsed.get_mut().expect("`all` has parsed them");
        for result in &incoming {
            self.log.append(result);
            results.push(result.clone());
        }
        results.sort_by_cached_key(|result| result.at);
        incoming.len()
    }
}
