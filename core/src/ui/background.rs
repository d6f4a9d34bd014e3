//! What is worked out in the background, and outlasts the screen that asked for it.

use calcudoku_engine::generator::{Generated, Request, Standing};

use super::jobs::Ticket;
use crate::daily::Daily;

/// This holds today's on both tracks, and another day's.
const MOST_DAILIES: usize = 9;

/// The dailies that were made for their cards, so that opening one never waits either.
#[derive(Default)]
pub struct DailyPuzzles(Vec<(Daily, Generated)>);

impl DailyPuzzles {
    pub fn add(&mut self, daily: Daily, made: Generated) {
        self.0.insert(0, (daily, made));
        self.0.truncate(MOST_DAILIES);
    }

    pub fn get(&self, game_id: &str) -> Option<&Generated> {
        self.0.iter().find(|(daily, _)| daily.game_id() == game_id).map(|(_, made)| made)
    }
}

/// How hard the puzzle that was shown last is within its level. Finding that out means solving it.
pub struct Rating {
    pub game_id: String,
    /// None until it is found.
    pub standing: Option<Standing>,
}

/// The puzzle that is made while another is played, so that **Next tray** never waits.
pub struct NextPuzzle {
    pub request: Request,
    /// Dropping this cancels it.
    pub job: Ticket,
    pub made: Option<Generated>,
}

impl NextPuzzle {
    pub fn ready(made: Generated) -> Self {
        Self { request: made.request.clone(), job: Ticket::default(), made: Some(made) }
    }

    pub fn is_for(&self, request: &Request) -> bool {
        let ours = &self.request;
        ours.variant() == request.variant() && ours.size() == request.size() && ours.level() == request.level()
    }
}

impl Drop for NextPuzzle {
    fn drop(&mut self) {
        self.job.cancel.cancel();
    }
}
