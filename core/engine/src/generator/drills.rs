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

/// Where drills are quickly found, the one with the shortest reason is taken of so many.
const COMPARED: usize = 3;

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
        let mut found = Vec::new();
        for attempt in 0.. {
            let is_enough = found.len() == COMPARED || (!found.is_empty() && drills.work > work / 4);
            if is_enough || drills.work > work {
                break;
            }
            let pacing = Pacing::unjudged(level, template.layout.len());
            let budget = Budget::new(work - drills.work, cancel);
            let mut search = DraftSearch::new(&template, pacing, derived_seed(seed, attempt), budget);
            let Ok(FinishedPuzzle { puzzle, answer }) = search.run() else { break };
            drills.work += search.budget.spent();
            found.extend(drills.find(&puzzle, &answer));
        }
        found.into_iter().min_by_key(|drill| drill.step.length())
    }
}
