//! What is counted of one solved game.

use std::ops::Not;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::header::GameLabel;
use super::journal::Journal;
use crate::game::GameStats;

pub(super) const FORMAT: u32 = 1;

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
    pub(super) fn of(journal: &Journal, at: i64, date: Option<Date>) -> Self {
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
