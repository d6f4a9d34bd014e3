//! How long a search may go on. It counts work and never reads a clock, so a seed gives one puzzle everywhere.

use crate::Cancel;

pub(super) struct Budget<'a> {
    /// In units of about a microsecond on a desktop core.
    spent: usize,
    limit: usize,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn new(limit: usize, cancel: &'a Cancel) -> Self {
        Self { spent: 0, limit, cancel }
    }

    /// None once it has run out, or is cancelled.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.spent = self.spent.saturating_add(work);
        (self.spent < self.limit && !self.cancel.is_cancelled()).then_some(())
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    pub fn cancel(&self) -> &'a Cancel {
        self.cancel
    }
}
