//! Grades a puzzle by running the techniques, easiest first. A *round* runs one technique over the whole board.
//!
//! Every graded technique is monotone: whatever it deduces from some candidates, its level still deduces from fewer.
//! So each level ends in the same place whatever the order of steps, and grading, hints and a player all agree.

use crate::logic::deductions::findings::Findings;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Level, Mask, Puzzle};

/// Work is counted in eighths of a microsecond.
const WORK_PER_MICROSECOND: usize = 8;
/// The work of looking at one unit, for each level.
const WORK_PER_UNIT: [usize; 4] = [1, 4, 10, 40];
/// The work of each candidate that a chain supposes.
const WORK_PER_SUPPOSITION: usize = 100;
/// The work of setting up each cell.
const WORK_PER_CELL: usize = 4;
/// A board is nearly empty until it has a number for so many cells.
const CELLS_PER_OPENING_NUMBER: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub solved: bool,
    /// The level of the hardest technique used.
    pub level: Level,
    /// What each cell could still hold when the ladder ended.
    pub candidates: Vec<Mask>,
    /// The filled cells, earliest first.
    pub order: Vec<Cell>,
    /// A *hurdle* is a round that needed [`Limits::hurdle`] or a harder technique. For each, how many cells were filled
    /// before it.
    pub hurdles: Vec<usize>,
    /// Whether a round above the gentle level placed no number while the board was nearly empty.
    pub has_slow_start: bool,
    /// The rounds that found something, each weighed by its level.
    pub weight: u32,
    /// Roughly how many microseconds the grade itself cost.
    pub work: usize,
}

impl Grade {
    /// How many numbers were placed between the first hurdle and the last.
    pub fn spread(&self) -> usize {
        self.hurdles.first().zip(self.hurdles.last()).map_or(0, |(first, last)| last - first)
    }

    /// Whether a number was placed at the first hurdle, or after it.
    pub fn has_cleared_a_hurdle(&self) -> bool {
        self.hurdles.first().is_some_and(|&filled| filled < self.order.len())
    }
}

/// What a grade looks out for, and where it gives up though the ladder could go on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// No harder technique is tried.
    pub ceiling: Technique,
    /// No technique of a higher level is tried until a number has been placed.
    pub opening: Level,
    /// The easiest technique whose rounds are listed as hurdles.
    pub hurdle: Option<Technique>,
    /// How many rounds above the gentle level may pass with no number placed.
    pub longest_wait: usize,
    /// Whether chains start only from cells with two candidates, and must stay fewer than the other expert rounds.
    pub rations_chains: bool,
}

impl Limits {
    pub fn up_to(level: Level) -> Self {
        Self {
            ceiling: *Technique::of_level(level).end(),
            opening: level,
            hurdle: None,
            longest_wait: usize::MAX,
            rations_chains: false,
        }
    }

    fn is_hurdle(self, technique: Technique) -> bool {
        self.hurdle.is_some_and(|easiest| technique >= easiest)
    }
}

/// In about microseconds.
pub(super) fn work_of_units(technique: Technique, units: usize) -> usize {
    units * WORK_PER_UNIT[technique.level() as usize] / WORK_PER_MICROSECOND
}

/// Runs the ladder no higher than `ceiling`, without wording anything. A solved puzzle has just one answer.
///
/// Only graded techniques are used, so hints finish whatever this solves, in whatever order the player fills the board.
pub(crate) fn grade(puzzle: &Puzzle, ceiling: Level) -> Grade {
    grade_within(puzzle, Limits::up_to(ceiling))
}

pub(crate) fn grade_within(puzzle: &Puzzle, limits: Limits) -> Grade {
    grade_from(State::new(puzzle, puzzle.givens(), &[]), limits)
}

pub(in crate::logic) fn grade_from(state: State, limits: Limits) -> Grade {
    Grader::new(state, limits).finish()
}

/// The level of a puzzle from elsewhere, or none if it is beyond the ladder.
pub fn level(puzzle: &Puzzle) -> Option<Level> {
    let mut grader = Grader::new(State::new(puzzle, puzzle.givens(), &[]), Limits::up_to(Level::Expert));
    grader.findings = Findings::for_hints();
    let grade = grader.finish();
    grade.solved.then_some(grade.level)
}

/// Whether no one step of a level, wherever it is taken, leaves a puzzle that the easier levels finish.
pub(crate) fn needs_two_steps(puzzle: &Puzzle, level: Level) -> bool {
    let easier = Limits::up_to(Level::ALL[level as usize - 1]);
    let mut stuck = Grader::new(State::new(puzzle, puzzle.givens(), &[]), easier);
    stuck.run();
    for technique in Technique::ALL.iter().filter(|technique| technique.level() == level) {
        for unit in technique.units(&stuck.state) {
            let mut step = Findings::for_hints();
            technique.finder()(&stuck.state, unit, &mut step);
            if !step.is_empty() && stuck.finishes_after(step) {
                return false;
            }
        }
    }
    true
}

struct Grader<'a> {
    state: State<'a>,
    ladder: Ladder,
    /// Findings for hints bring in the techniques that are not graded.
    findings: Findings,
    limits: Limits,
    level: Level,
    hurdles: Vec<usize>,
    weight: u32,
    work: usize,
    has_placed: bool,
    /// The rounds above the gentle level since the last number.
    idle_rounds: usize,
    has_slow_start: bool,
    /// The expert rounds that were not chains, less those that were.
    chain_credit: isize,
}

impl<'a> Grader<'a> {
    fn new(state: State<'a>, limits: Limits) -> Self {
        Self {
            work: WORK_PER_CELL * state.layout.len(),
            state,
            ladder: Ladder::default(),
            findings: Findings::default(),
            limits,
            level: Level::Gentle,
            hurdles: Vec::new(),
            weight: 0,
            has_placed: false,
            idle_rounds: 0,
            has_slow_start: false,
            chain_credit: 0,
        }
    }

    fn run(&mut self) {
        while !self.state.is_finished() && self.idle_rounds <= self.limits.longest_wait {
            if !self.climb() {
                break;
            }
        }
    }

    fn finish(mut self) -> Grade {
        self.run();
        Grade {
            solved: self.state.is_solved(),
            level: self.level,
            hurdles: self.hurdles,
            has_slow_start: self.has_slow_start,
            weight: self.weight,
            work: self.work / WORK_PER_MICROSECOND,
            order: self.state.fill_order().to_vec(),
            candidates: self.state.into_masks(),
        }
    }

    /// Whether it could go on to the end if it were given a step.
    fn finishes_after(&self, mut step: Findings) -> bool {
        let mut rest = Self { ladder: self.ladder.clone(), ..Self::new(self.state.clone(), self.limits) };
        step.apply(&mut rest.state);
        rest.run();
        rest.state.is_finished()
    }

    /// Goes up the ladder once, and returns whether anything was found. Every gentle technique has its turn, and a
    /// harder one or a hurdle runs only if all before it are stuck.
    fn climb(&mut self) -> bool {
        let mut has_found = false;
        for &technique in &Technique::ALL[..=self.limits.ceiling as usize] {
            let waits_its_turn = technique.level() > Level::Gentle || self.limits.is_hurdle(technique);
            if (has_found && waits_its_turn) || (!self.has_placed && technique.level() > self.limits.opening) {
                break;
            }
            if (technique.is_graded() || self.findings.is_for_hints) && self.round(technique) {
                has_found = true;
            }
        }
        has_found
    }

    /// Runs a technique wherever something has changed, and returns whether it found anything.
    fn round(&mut self, technique: Technique) -> bool {
        if technique == Technique::Chain {
            if self.limits.rations_chains && self.chain_credit < 2 {
                return false;
            }
            self.prepare_chains();
        }
        let find = technique.finder();
        let work_per_unit = WORK_PER_UNIT[technique.level() as usize];
        let filled_before = self.state.fill_order().len();
        let has_found = self.ladder.sweep(&mut self.state, technique, |state, unit| {
            find(state, unit, &mut self.findings);
            self.findings.apply(state);
            self.work += work_per_unit;
        });
        self.findings.wanted = None;
        if has_found {
            self.record_round(technique, filled_before);
        }
        has_found
    }

    /// Chooses the candidates that chains may start from, and charges for them.
    fn prepare_chains(&mut self) {
        let is_rationed = self.limits.rations_chains;
        let cells = self.state.layout.cells().map(|cell| (cell, self.state.candidates(cell)));
        let starts: Vec<_> = cells.filter(|(_, digits)| !is_rationed || digits.len() == 2).collect();
        self.work += WORK_PER_SUPPOSITION * starts.iter().map(|(_, digits)| digits.len()).sum::<usize>();
        self.findings.wanted = is_rationed.then_some(starts);
    }

    /// Counts a round that found something.
    fn record_round(&mut self, technique: Technique, filled_before: usize) {
        let level = technique.level();
        self.level = self.level.max(level);
        self.weight += technique.weight();
        if self.limits.is_hurdle(technique) {
            self.hurdles.push(filled_before);
        }
        if self.state.fill_order().len() > filled_before {
            self.has_placed = true;
            self.idle_rounds = 0;
        } else if level > Level::Gentle {
            self.idle_rounds += 1;
            self.has_slow_start |= filled_before * CELLS_PER_OPENING_NUMBER < self.state.layout.len();
        }
        if level == Level::Expert {
            self.chain_credit += if technique == Technique::Chain { -1 } else { 1 };
        }
    }
}
