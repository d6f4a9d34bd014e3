//! Hands slow work to a caller's thread, and takes its result back.

use std::iter;

use super::recovery::catch_panic;
use super::state::App;
use crate::ui::{Completion, Task, Ticket};
use crate::view::{GameError, Outcome};

/// Work from [`App::take_job`].
pub struct Job {
    task: Task<Outcome<Completion>>,
    ticket: Ticket,
}

/// Its outcome, for [`App::finish`].
pub struct Done {
    /// The outer error is a panic.
    outcome: Result<Outcome<Completion>, GameError>,
    ticket: Ticket,
}

impl Job {
    /// Does the work. A panic in it becomes an error of [`App::finish`].
    pub fn run(self) -> Done {
        let outcome = catch_panic(|| (self.task)(&self.ticket.cancel));
        Done { outcome, ticket: self.ticket }
    }
}

impl App {
    /// The most urgent job that [`Effect::Work`](crate::Effect::Work) has announced and nobody has taken.
    pub fn take_job(&mut self) -> Option<Job> {
        let (task, ticket) = self.cx.jobs.take()?;
        Some(Job { task, ticket })
    }

    /// Does nothing if the job was cancelled meanwhile.
    ///
    /// # Errors
    /// If the work failed, as for a puzzle with several answers. The next view says so too.
    pub fn finish(&mut self, done: Done) -> Result<(), GameError> {
        if !done.ticket.is_pending() {
            return Ok(());
        }
        done.ticket.finish();
        if done.outcome.is_err() {
            self.apologise();
        }
        let completion = done.outcome?;
        self.transact(|app| app.complete(completion))
    }

    /// Does the jobs that are waiting here and now, for a caller that can wait. Any that those start are left.
    ///
    /// # Errors
    /// The first that [`Self::finish`] gives.
    pub fn work(&mut self) -> Result<(), GameError> {
        let jobs: Vec<Job> = iter::from_fn(|| self.take_job()).collect();
        let mut outcome = Ok(());
        for job in jobs {
            outcome = outcome.and(self.finish(job.run()));
        }
        outcome
    }

    /// Nobody is there to catch a job's error, so the player is told, unless the job has done that itself.
    fn complete(&mut self, completion: Outcome<Completion>) -> Outcome {
        let dialogs_before = self.cx.dialogs.len();
        let applied = completion.and_then(|completion| completion.apply(&mut self.cx));
        let outcome = applied.and(self.run_deferred());
        if let Err(fault) = &outcome {
            let mut new_dialogs = self.cx.dialogs.iter().skip(dialogs_before);
            if !new_dialogs.any(|dialog| dialog.paragraphs.contains(&fault.cause)) {
                self.cx.tell_failure(fault.cause.clone());
            }
        }
        outcome
    }

    /// Whether the player is waiting for a job.
    pub(super) fn is_busy(&self) -> bool {
        self.cx.jobs.blocking().is_some()
    }
}
