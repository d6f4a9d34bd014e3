//! How a puzzle should feel to solve. One rule serves every kind and mix: its hints take two steps of its level, and
//! never go long without placing a number.
//!
//! For a while the search also holds out for a *good shape*: an easy way in, and insights that are spread out.

use std::ops::RangeInclusive;

use super::budget::{Budget, OutOfBudget};
use crate::logic::{Grade, Limits, LongRun, Technique, grade_within, has_plain_clues, needs_two_steps, rehearse};
use crate::puzzle::{Level, Puzzle};

// Each table has an entry for each level, easiest first.

/// The most hints in a row that place no number.
const LONGEST_RUN: [usize; 4] = [10, 10, 10, 20];
/// A grade that waits more rounds than this for a number gives up, since the hints would nearly always drag.
const LONGEST_WAIT: [usize; 4] = [0, 1, 8, 18];
/// The work that is spent on a good shape, times the square of the number of cells. A medium puzzle has one unasked.
const WORK_FOR_GOOD_SHAPE: [usize; 4] = [0, 0, 2, 12];
/// The work of rehearsing one hint, for each cell.
const WORK_PER_HINT: [usize; 4] = [1, 1, 2, 12];

/// Hints seldom take two steps where a grade takes one round, so such drafts are rehearsed only after so much work.
const WORK_BEFORE_LONG_SHOTS: usize = 30_000;
/// A board this small has room for only one step of a level, and none for a long run.
const CELLS_OF_TINY_BOARD: usize = 16;
/// Insights are spread out if a number is placed between the first and the last for every so many cells.
const CELLS_PER_NUMBER_BETWEEN: usize = 12;

/// What is thought of a draft that the ladder finishes.
pub(super) enum Verdict {
    Paced,
    TooEasy,
    Drags(LongRun),
}

pub(super) struct Pacing {
    /// The puzzle needs one of these, and nothing harder.
    wanted: RangeInclusive<Technique>,
    level: Level,
    cells: usize,
    is_judged: bool,
}

impl Pacing {
    pub fn new(wanted: RangeInclusive<Technique>, cells: usize) -> Self {
        Self { level: wanted.end().level(), wanted, cells, is_judged: true }
    }

    /// Any puzzle of the level will do.
    pub fn unjudged(level: Level, cells: usize) -> Self {
        Self { is_judged: false, ..Self::new(Technique::of_level(level), cells) }
    }

    /// Whether one technique is asked for, and not a whole level.
    fn wants_one_technique(&self) -> bool {
        self.wanted.start() == self.wanted.end()
    }

    /// How many of the hints must use a wanted technique.
    fn fewest_steps(&self) -> usize {
        if self.level == Level::Gentle || self.cells <= CELLS_OF_TINY_BOARD || self.wants_one_technique() {
            1
        } else {
            2
        }
    }

    /// A larger board has more room for a good shape, and each of its drafts costs more.
    pub fn seeks_good_shape(&self, budget: &Budget) -> bool {
        self.is_judged
            && self.fewest_steps() > 1
            && budget.spent() < WORK_FOR_GOOD_SHAPE[self.level as usize] * self.cells * self.cells
    }

    /// A draft that passes a limit counts as stalled there, so that is where it is repaired.
    pub fn grade(&self, puzzle: &Puzzle, budget: &Budget) -> Grade {
        let limits = Limits {
            ceiling: *self.wanted.end(),
            opening: if self.seeks_good_shape(budget) { Level::Medium } else { self.level },
            // Every puzzle needs the easiest technique, or a harder one.
            hurdle: Some(*self.wanted.start()).filter(|&easiest| easiest > Technique::ALL[0]),
            longest_wait: LONGEST_WAIT[self.level as usize],
            rations_chains: true,
        };
        grade_within(puzzle, limits)
    }

    /// Whether a draft that the ladder finishes needs a wanted technique.
    pub fn is_hard_enough(&self, grade: &Grade) -> bool {
        *self.wanted.start() == Technique::ALL[0] || !grade.hurdles.is_empty()
    }

    pub fn has_spread_insights(&self, grade: &Grade) -> bool {
        grade.spread() * CELLS_PER_NUMBER_BETWEEN >= self.cells
    }

    /// Judges a draft that is hard enough. Its hints cost as much as dozens of grades, so they are asked last.
    pub fn judge(&self, puzzle: &Puzzle, grade: &Grade, budget: &mut Budget) -> Result<Verdict, OutOfBudget> {
        let is_long_shot = self.fewest_steps() > 1 && grade.hurdles.len() < 2;
        if !self.is_judged || (self.is_brisk(puzzle, grade) && self.needs_enough_steps(puzzle, grade, budget)?) {
            Ok(Verdict::Paced)
        } else if is_long_shot && budget.spent() < WORK_BEFORE_LONG_SHOTS {
            Ok(Verdict::TooEasy)
        } else {
            self.judge_by_hints(puzzle, budget)
        }
    }

    /// Among cages and givens, steps up to medium all but never make a long run. The exception is a nearly empty board,
    /// where one step can rest on a dozen cages whose notes the hints must write first.
    fn is_brisk(&self, puzzle: &Puzzle, grade: &Grade) -> bool {
        let has_short_waits = self.level <= Level::Medium && !grade.has_slow_start;
        has_plain_clues(puzzle) && (has_short_waits || self.cells <= CELLS_OF_TINY_BOARD)
    }

    /// Whether the hints must take enough steps of the level, whichever way they go.
    fn needs_enough_steps(&self, puzzle: &Puzzle, grade: &Grade, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        if self.fewest_steps() == 1 {
            return Ok(!self.wants_one_technique());
        }
        budget.spend(2 * grade.work)?;
        Ok(needs_two_steps(puzzle, self.level))
    }

    fn judge_by_hints(&self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Verdict, OutOfBudget> {
        let has_enough_steps = |techniques: &[Technique]| {
            techniques.iter().filter(|technique| self.wanted.contains(technique)).count() >= self.fewest_steps()
        };
        // Any later hint may yet go past the one technique that is asked for.
        let has_seen_enough = |techniques: &[Technique]| has_enough_steps(techniques) && !self.wants_one_technique();
        let rehearsal = rehearse(puzzle, LONGEST_RUN[self.level as usize], has_seen_enough, budget.cancel());
        budget.spend(rehearsal.techniques.len() * self.cells * WORK_PER_HINT[self.level as usize])?;
        let stays_within = rehearsal.techniques.iter().all(|technique| technique <= self.wanted.end());
        Ok(match rehearsal.long_run {
            Some(run) => Verdict::Drags(run),
            None if stays_within && has_enough_steps(&rehearsal.techniques) => Verdict::Paced,
            None => Verdict::TooEasy,
        })
    }
}
