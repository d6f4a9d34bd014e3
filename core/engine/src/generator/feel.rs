//! What makes a level felt: it is needed twice, the next number is never far, and the effort stays in a band.

use super::budget::Budget;
use super::draft::Draft;
use super::template::Template;
use crate::logic::{Grade, Limits, grade_within, hints_flow};
use crate::puzzle::{Level, Puzzle};

// Each table goes level by level.

/// The most steps in a row that place nothing.
const LONGEST_RUN: [usize; 4] = [10, 10, 10, 20];
/// With no more rounds than this that place nothing, hints seldom have a longer run.
const IDLE_ROUNDS: [usize; 4] = [0, 5, 7, 20];
/// Where the hints are followed, this only spares following those of a hopeless draft.
const IDLE_ROUNDS_IF_FOLLOWED: [usize; 4] = [0, 0, 16, 32];
/// From more, the expert techniques are at their slowest, and seldom reach a number within a short run.
const MOST_CANDIDATES_IF_FOLLOWED: usize = 540;
/// For each square.
const WORK_OF_FOLLOWING: [usize; 4] = [0, 0, 25, 85];
/// The most effort of a grade is one for each two squares, and this much more.
const MOST_EFFORT: [usize; 4] = [20, 50, 100, 240];
/// The work that is spent on all this for each square of the main games, and of any other.
const PATIENCE: [usize; 4] = [300, 300, 400, 4_000];
const PATIENCE_ELSEWHERE: [usize; 4] = [100, 100, 130, 660];
/// A Calcudoku this small seldom has room for two steps of a level, and is several times slower to make with them.
const SMALL: u8 = 5;
/// The limits are for one tray of up to 9 by 9, and grow with a larger one.
const USUAL_CELLS: usize = 81;

pub(super) struct Feel {
    limits: Limits,
    /// On a large and hard tray, eliminations rest on so many earlier ones that no count of rounds foretells the runs.
    follows_hints: bool,
    patience: usize,
}

impl Feel {
    pub fn new(Template { recipe, level, layout, .. }: &Template) -> Self {
        let (index, cells) = (*level as usize, layout.len());
        let kind = recipe.kind.map(|kind| kind.id);
        let is_main = matches!((kind, recipe.size()), (Some("calcudoku"), 6..=9) | (Some("killer"), 9));
        // Following would nearly double the time of a hard 6 by 6, where the rounds foretell enough.
        let follows_hints = is_main && *level >= if recipe.size() > 6 { Level::Hard } else { Level::Expert };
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
            _ if is_main => cells * PATIENCE[index],
            Some("calcudoku") if recipe.size() <= SMALL => 0,
            _ => cells * PATIENCE_ELSEWHERE[index],
        };
        Self { limits, follows_hints, patience }
    }

    /// After so much work, any puzzle of the right level will do.
    pub fn is_patient(&self, budget: &Budget) -> bool {
        budget.spent() < self.patience
    }

    /// A draft that passes a limit counts as stalled there, so that is where it is repaired.
    pub fn grade(&self, puzzle: &Puzzle, budget: &Budget) -> Grade {
        grade_within(puzzle, if self.is_patient(budget) { self.limits } else { Limits::up_to(self.limits.ceiling) })
    }

    /// For a draft that the ladder finishes at the right level. None if the budget runs out.
    pub fn is_felt(&self, draft: &Draft, grade: &Grade, budget: &mut Budget) -> Option<bool> {
        let level = self.limits.ceiling;
        if level == Level::Gentle || !self.is_patient(budget) {
            Some(true)
        } else if self.follows_hints {
            budget.spend(WORK_OF_FOLLOWING[level as usize] * draft.answer.len())?;
            Some(hints_flow(&draft.puzzle(), level, LONGEST_RUN[level as usize]))
        } else {
            Some(grade.needs_it_twice)
        }
    }
}
