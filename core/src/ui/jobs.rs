//! The one queue of slow work. A job runs away from the app, on any thread, so that the app can go on and cancel it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use calcudoku_engine::Cancel;

use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The player waits, behind a dialog with this title.
    Blocking(Phrase),
    /// The player plays on, and soon sees the result.
    Quiet,
    /// Nobody is waiting. It runs after the others, and outlasts its screen.
    Background,
}

pub type Task<T> = Box<dyn FnOnce(&Cancel) -> T + Send>;

/// Lets whoever started a job watch it or cancel it.
#[derive(Clone, Debug, Default)]
pub struct Ticket {
    pub cancel: Cancel,
    finished: Arc<AtomicBool>,
}

impl Ticket {
    pub fn is_pending(&self) -> bool {
        !self.cancel.is_cancelled() && !self.finished.load(Ordering::Relaxed)
    }

    pub fn finish(&self) {
        self.finished.store(true, Ordering::Relaxed);
    }
}

struct QueuedJob<T> {
    priority: Priority,
    ticket: Ticket,
    /// None once a thread has taken it.
    task: Option<Task<T>>,
}

/// At most one job is in the foreground, that is, not [`Priority::Background`]. A new one cancels it, and so does
/// leaving its screen.
pub struct Jobs<T>(Vec<QueuedJob<T>>);

impl<T> Jobs<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn add(&mut self, priority: Priority, task: Task<T>) -> Ticket {
        if priority != Priority::Background {
            self.cancel_foreground();
        }
        self.0.retain(|job| job.ticket.is_pending());
        let ticket = Ticket::default();
        self.0.push(QueuedJob { priority, ticket: ticket.clone(), task: Some(task) });
        ticket
    }

    /// The most urgent job that has not been taken yet.
    pub fn take(&mut self) -> Option<(Task<T>, Ticket)> {
        self.0.retain(|job| job.ticket.is_pending());
        let waiting = self.0.iter_mut().filter(|job| job.task.is_some());
        let job = waiting.min_by_key(|job| job.priority == Priority::Background)?;
        Some((job.task.take()?, job.ticket.clone()))
    }

    pub fn cancel_foreground(&mut self) {
        if let Some(job) = self.foreground() {
            job.ticket.cancel.cancel();
        }
        // A task that was never taken may hold a whole photo.
        self.0.retain(|job| job.ticket.is_pending());
    }

    pub fn has_foreground(&self) -> bool {
        self.foreground().is_some()
    }

    /// The title of the job that the player is waiting for.
    pub fn blocking(&self) -> Option<&Phrase> {
        match &self.foreground()?.priority {
            Priority::Blocking(title) => Some(title),
            Priority::Quiet | Priority::Background => None,
        }
    }

    fn foreground(&self) -> Option<&QueuedJob<T>> {
        self.0.iter().find(|job| job.priority != Priority::Background && job.ticket.is_pending())
    }
}
