//! The time that a game has taken.

use std::time::Duration;

/// A stopwatch over steady time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    pub elapsed: Duration,
    /// The steady time up to which `elapsed` counts.
    pub read_at: Duration,
}

impl Clock {
    pub fn advanced(self, now: Duration, running: bool) -> Self {
        let passed = if running { now.saturating_sub(self.read_at) } else { Duration::ZERO };
        Self { elapsed: self.elapsed + passed, read_at: now }
    }
}

/// "2:41", or "1:02:41" from an hour on.
pub(crate) fn clock_text(ms: u64) -> String {
    let hours = ms / 3_600_000;
    let minutes = ms / 60_000 % 60;
    let seconds = ms / 1000 % 60;
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}
