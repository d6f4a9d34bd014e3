//! Where time comes from. It is handed to the app, so that a test can bring its own.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jiff::Timestamp;

/// A source of time for [`App::open_with`](crate::App::open_with).
pub trait Time: Send + 'static {
    /// Only ever runs forward, whatever the phone's time is set to.
    fn steady(&self) -> Duration;
    /// What the phone's clock shows.
    fn wall(&self) -> Timestamp;
}

/// The system's time, counted from this instant.
impl Time for Instant {
    fn steady(&self) -> Duration {
        self.elapsed()
    }

    fn wall(&self) -> Timestamp {
        Timestamp::now()
    }
}

/// Time that stands still until it is moved. Its clones move with it.
#[derive(Clone, Debug)]
pub struct ManualTime(Arc<Mutex<Reading>>);

#[derive(Debug)]
struct Reading {
    steady: Duration,
    wall: Timestamp,
}

impl ManualTime {
    /// It starts at so many milliseconds since 1970.
    pub fn at(unix_ms: i64) -> Self {
        let wall = Timestamp::from_millisecond(unix_ms).unwrap_or_default();
        Self(Arc::new(Mutex::new(Reading { steady: Duration::ZERO, wall })))
    }

    /// Lets time pass.
    pub fn advance(&self, by: Duration) {
        let mut reading = self.reading();
        reading.steady += by;
        reading.wall = reading.wall.checked_add(by).unwrap_or(Timestamp::MAX);
    }

    /// Sets the phone's clock, while no time passes.
    pub fn set_wall(&self, wall: Timestamp) {
        self.reading().wall = wall;
    }

    fn reading(&self) -> MutexGuard<'_, Reading> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Time for ManualTime {
    fn steady(&self) -> Duration {
        self.reading().steady
    }

    fn wall(&self) -> Timestamp {
        self.reading().wall
    }
}
