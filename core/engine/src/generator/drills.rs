//! Makes puzzles of one recipe until one has a drill for a technique.

use super::budget::Budget;
use super::pacing::Pacing;
use super::recipe::Recipe;
use super::request::Request;
use super::rng::derived_seed;
use super::search::{DraftSearch, FinishedPuzzle};
use super::template::Template;
use crate::Cancel;
use crate::logic::{Drill, DrillSearch, Technique};

impl Recipe {
    /// None if no drill turns up within so much `work`, in the units of a search's budget. Only a moment of each
    /// puzzle is played, so no work goes into its pacing.
    pub fn drill(&self, technique: Technique, seed: u64, work: usize, cancel: &Cancel) -> Option<Drill> {
        // One look for these can take seconds.
        if technique == Technique::LargeKeptCage {
            return None;
        }
        let level = Request::at_nearest_level(self.clone(), technique.level()).level();
        let template = Template::of(self, level);
        // Work is counted as if there were cages, and givens alone take a quarter of the time.
        let work = if template.has_only_givens() { 4 * work } else { work };
        let mut drills = DrillSearch::new(technique, work);
        for attempt in 0.. {
            let budget = Budget::new(work.checked_sub(drills.work)?, cancel);
            let pacing = Pacing::unjudged(level, template.layout.len());
            let mut search = DraftSearch::new(&template, pacing, derived_seed(seed, attempt), budget);
            let FinishedPuzzle { puzzle, answer } = search.run().ok()?;
            drills.work += search.budget.spent();
            if let Some(drill) = drills.find(&puzzle, &answer) {
                return Some(drill);
            }
        }
        None
    }
}
