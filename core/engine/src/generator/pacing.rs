//! What is asked of a puzzle beyond its level: the level is needed twice, the next number is never far off, and the
//! effort stays below a bound. A search asks for this only until it has spent a set amount of work.

use super::budget::{Budget, OutOfBudget};
use super::draft::DraftPuzzle;
use super::template::Template;
use crate::logic::{Grade, Limits, grade_within, hints_flow};
use crate::puzzle::{Level, Puzzle};

// Each table has an entry for each level, easiest first.

/// The most hints in a row that place no number.
const LONGEST_RUN: [usize; 4] = [10, 10, 10, 20];
/// With no more rounds of the ladder than this that place nothing, hints seldom have a longer run.
const IDLE_ROUNDS: [usize; 4] = [0, 5, 7, 20];
/// Where the hints are followed, this looser limit only saves following those of a hopeless draft.
const IDLE_ROUNDS_IF_FOLLOWED: [usize; 4] = [0, 0, 16, 32];
/// The work of following the hints, for each cell.
const WORK_OF_FOLLOWING: [usize; 4] = [0, 0, 25, 85];
/// A grade's effort may be one for each two cells, and this much more.
const MOST_EFFORT: [usize; 4] = [20, 50, 100, 240];
/// The work, for each cell, that is spent on the pacing of Calcudoku 6 to 9 and Killer 9.
const PATIENCE_FOR_MAIN_KINDS: [usize; 4] = [300, 300, 400, 4_000];
/// The work, for each cell, that is spent on the pacing of anything else.
const PATIENCE_FOR_OTHERS: [usize; 4] = [100, 100, 130, 660];

/// With more candidates than this, the expert techniques are at their slowest, and seldom reach a number soon.
const MOST_CANDIDATES_IF_FOLLOWED: usize = 540;
/// A Calcudoku this small seldom has room for two steps of a level, and is several times slower to make with them.
const LARGEST_UNPACED_CALCUDOKU: u8 = 5;
/// The limits are for one grid of up to 9 by 9, and grow with a larger board.
const USUAL_CELLS: usize = 81;

pub(super) struct Pacing {
    limits: Limits,
    /// Whether the hints' plans are played through. In a large, hard puzzle each elimination rests on so many
    /// earlier ones that no count of rounds predicts the runs.
    follows_hints: bool,
    /// The work after which any puzzle of the right level will do.
    patience: usize,
}

impl Pacing {
    pub fn new(Template { recipe, level, layout, .. }: &Template) -> Self {
        let index = *level as usize;
        let cells = layout.len();
        let kind = recipe.kind.map(|kind| kind.id);
        let is_main_kind = matches!((kind, recipe.size()), (Some("calcudoku"), 6..=9) | (Some("killer"), 9));
        // Following would nearly double the time of a hard 6 by 6, where the rounds predict well enough.
        let easiest_followed = if recipe.size() > 6 { Level::Hard } else { Level::Expert };
        let follows_hints = is_main_kind && *level >= easiest_followed;
        let scaled = |limit: usize| limit * cells.max(USUAL_CELLS) / USUAL_CELLS;
        let limits = Limits {
            ceiling: *level,
            idle_rounds: scaled(if follows_hints { IDLE_ROUNDS_IF_FOLLOWED[index] } else { IDLE_ROUNDS[index] }),
            effort: (cells / 2 + scaled(MOST_EFFORT[index])) as u32,
            candidates_for_expert: if follows_hints { MOST_CANDIDATES_IF_FOLLOWED } else { usize::MAX },
            rations_chains: true,
            counts_steps: !follows_hints,
        };
        let patience = match kind {
            _ if is_main_kind => cells * PATIENCE_FOR_MAIN_KINDS[index],
            Some("calcudoku") if recipe.size() <= LARGEST_UNPACED_CALCUDOKU => 0,
            _ => cells * PATIENCE_FOR_OTHERS[index],
        };
        Self { limits, follows_hints, patience }
    }

    pub fn is_still_sought(&self, budget: &Budget) -> bool {
        budget.spent() < self.patience
    }

    /// A draft that passes a limit counts as stalled there, so that is where it is repaired.
    pub fn grade(&self, puzzle: &Puzzle, budget: &Budget) -> Grade {
        let limits = if self.is_still_sought(budget) { self.limits } else { Limits::up_to(self.limits.ceiling) };
        grade_within(puzzle, limits)
    }

    /// Whether a draft that the ladder finishes at the right level is paced well enough.
    pub fn accepts(&self, draft: &DraftPuzzle, grade: &Grade, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let level = self.limits.ceiling;
        if level == Level::Gentle || !self.is_still_sought(budget) {
            Ok(true)
        } else if self.follows_hints {
            budget.spend(WORK_OF_FOLLOWING[level as usize] * draft.answer.len())?;
            Ok(hints_flow(&draft.puzzle(), level, LONGEST_RUN[level as usize]))
        } else {
            Ok(grade.needs_it_twice)
        }
    }
}
