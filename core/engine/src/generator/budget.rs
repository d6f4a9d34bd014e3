//! How long a search may go on. It counts work and never reads a clock, so a seed gives one puzzle everywhere.

use crate::Cancel;

/// Work is counted in units of about a microsecond on a desktop core.
pub(super) struct Budget<'a> {
    spent: usize,
    limit: usize,
    cancel: &'a Cancel,
}

/// The budget has run out, or the search was cancelled.
pub(super) struct OutOfBudget;

impl<'a> Budget<'a> {
    pub fn new(limit: usize, cancel: &'a Cancel) -> Self {
        Self { spent: 0, limit, cancel }
    }

    pub fn is_over(&self) -> bool {
        self.spent >= self.limit || self.cancel.is_cancelled()
    }

    pub fn is_half_spent(&self) -> bool {
        self.spent >= self.limit / 2
    }

    /// Counts some work, and leaves it to a later check to stop.
    pub fn record(&mut self, work: usize) {
        self.spent = self.spent.saturating_add(work);
    }

    /// Counts some work, and says whether to stop.
    pub fn spend(&mut self, work: usize) -> Result<(), OutOfBudget> {
        self.record(work);
        if self.is_over() { Err(OutOfBudget) } else { Ok(()) }
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    pub fn cancel(&self) -> &'a Cancel {
        self.cancel
    }
}
