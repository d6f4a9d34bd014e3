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
const FIRST_EXPERT: Technique = Technique::Parity;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub solved: bool,
    /// The level of the hardest technique used.
    pub level: Level,
    /// The level of the hardest technique used up to the last placement.
    pub level_placed: Level,
    /// What each cell could still hold when the ladder ended.
    pub candidates: Vec<Mask>,
    /// The filled cells, earliest first.
    pub order: Vec<Cell>,
    /// Whether two or more steps need the ceiling's level. It is false unless [`Limits::counts_steps`] is set.
    pub needs_it_twice: bool,
    /// Like an explanation's effort, but it counts rounds in place of steps.
    pub effort: u32,
    /// Roughly how many microseconds the grade itself cost.
    pub work: usize,
}

/// Where a grade gives up, though the ladder could go on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// No harder technique is tried.
    pub ceiling: Level,
    /// How many rounds above the gentle level may place nothing.
    pub idle_rounds: usize,
    /// The grade stops once its effort is above this.
    pub effort: u32,
    /// The expert techniques are not tried while the board has more candidates than this.
    pub candidates_for_expert: usize,
    /// Whether chains start only from cells with two candidates, and must stay fewer than the other expert rounds.
    pub rations_chains: bool,
    /// Whether to find out `Grade::needs_it_twice`.
    pub counts_steps: bool,
}

impl Limits {
    pub fn up_to(ceiling: Level) -> Self {
        Self {
            ceiling,
            idle_rounds: usize::MAX,
            effort: u32::MAX,
            candidates_for_expert: usize::MAX,
            rations_chains: false,
            counts_steps: false,
        }
    }
}

/// Runs the ladder no higher than `ceiling`, without wording anything. A solved puzzle has just one answer.
///
/// Only graded techniques are used, so hints finish whatever this solves, in whatever order the player fills the board.
pub(crate) fn grade(puzzle: &Puzzle, ceiling: Level) -> Grade {
    grade_within(puzzle, Limits::up_to(ceiling))
}

pub(crate) fn grade_within(puzzle: &Puzzle, limits: Limits) -> Grade {
    Grader::new(State::new(puzzle, puzzle.givens(), &[]), limits).finish(Technique::is_graded)
}

/// The level of a puzzle from elsewhere, or none if it is beyond the ladder.
pub fn level(puzzle: &Puzzle) -> Option<Level> {
    let grade = Grader::new(State::new(puzzle, puzzle.givens(), &[]), Limits::up_to(Level::Expert)).finish(|_| true);
    grade.solved.then_some(grade.level)
}

pub(super) fn effort_of_step(level: Level) -> u32 {
    [1, 3, 8, 20][level as usize]
}

/// The position in which the ceiling's level was first needed, and each step of that level that was found there.
struct Hurdle {
    filled_count: usize,
    ruled_out: Vec<Mask>,
    steps: Vec<Findings>,
}

impl Hurdle {
    fn at(state: &State) -> Self {
        let ruled_out = state.layout.cells().map(|cell| state.layout.all_digits() - state.mask(cell)).collect();
        Self { filled_count: state.fill_order().len(), ruled_out, steps: Vec::new() }
    }

    fn add_step(&mut self, findings: &Findings) {
        let mut step = Findings::default();
        step.placements.clone_from(&findings.placements);
        step.eliminations.clone_from(&findings.eliminations);
        self.steps.push(step);
    }
}

struct Grader<'a> {
    state: State<'a>,
    ladder: Ladder,
    findings: Findings,
    limits: Limits,
    level: Level,
    level_placed: Level,
    first_hurdle: Option<Hurdle>,
    /// Whether the ceiling's level was needed again after a later number.
    has_second_hurdle: bool,
    effort: u32,
    work: usize,
    idle_rounds: usize,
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
            level_placed: Level::Gentle,
            first_hurdle: None,
            has_second_hurdle: false,
            effort: 0,
            idle_rounds: 0,
            chain_credit: 0,
        }
    }

    fn finish(mut self, is_allowed: fn(Technique) -> bool) -> Grade {
        while !self.state.is_finished()
            && self.idle_rounds <= self.limits.idle_rounds
            && self.effort <= self.limits.effort
        {
            if !self.climb(is_allowed) {
                break;
            }
        }
        let solved = self.state.is_solved();
        let needs_it_twice = self.has_second_hurdle || (solved && self.first_hurdle_takes_two_steps());
        Grade {
            solved,
            level: self.level,
            level_placed: self.level_placed,
            needs_it_twice,
            effort: self.effort,
            work: self.work / WORK_PER_MICROSECOND,
            order: self.state.fill_order().to_vec(),
            candidates: self.state.into_masks(),
        }
    }

    /// Goes up the ladder once, and returns whether anything was found. Every gentle technique has its turn, and a
    /// harder one runs only if all before it are stuck.
    fn climb(&mut self, is_allowed: fn(Technique) -> bool) -> bool {
        let mut has_found = false;
        for &technique in Technique::ALL {
            let ceiling = if has_found { Level::Gentle } else { self.limits.ceiling };
            if technique.level() > ceiling || (technique == FIRST_EXPERT && self.has_too_many_candidates()) {
                break;
            }
            if is_allowed(technique) && self.round(technique) {
                has_found = true;
            }
        }
        has_found
    }

    fn has_too_many_candidates(&self) -> bool {
        let candidates = self.state.layout.cells().map(|cell| self.state.candidates(cell).len());
        candidates.sum::<usize>() > self.limits.candidates_for_expert
    }

    /// Whether none of the steps at the first hurdle would, by itself, leave an easier puzzle.
    fn first_hurdle_takes_two_steps(&mut self) -> bool {
        let Some(hurdle) = self.first_hurdle.take().filter(|hurdle| hurdle.steps.len() > 1) else { return false };
        let mut numbers = self.state.numbers().to_vec();
        for &cell in &self.state.fill_order()[hurdle.filled_count..] {
            numbers[cell] = None;
        }
        let at_hurdle = State::new(self.state.puzzle, &numbers, &hurdle.ruled_out);
        let easier = Limits::up_to(Level::ALL[self.level as usize - 1]);
        for mut step in hurdle.steps {
            let mut state = at_hurdle.clone();
            step.apply(&mut state);
            let rest = Grader::new(state, easier).finish(Technique::is_graded);
            self.work += WORK_PER_MICROSECOND * rest.work;
            if rest.solved {
                return false;
            }
        }
        true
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
        let level = technique.level();
        let filled_before = self.state.fill_order().len();
        let tracks_hurdles = self.limits.counts_steps && level == self.limits.ceiling && level > Level::Gentle;
        let has_found = self.ladder.sweep(&mut self.state, technique, |state, unit| {
            find(state, unit, &mut self.findings);
            if tracks_hurdles && !self.has_second_hurdle && !self.findings.is_empty() {
                let hurdle = self.first_hurdle.get_or_insert_with(|| Hurdle::at(state));
                self.has_second_hurdle = filled_before > hurdle.filled_count;
                hurdle.add_step(&self.findings);
            }
            self.findings.apply(state);
            self.work += WORK_PER_UNIT[level as usize];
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
        self.effort += effort_of_step(level);
        if self.state.fill_order().len() > filled_before {
            self.level_placed = self.level;
        } else if level > Level::Gentle {
            self.idle_rounds += 1;
        }
        if level == Level::Expert {
            self.chain_credit += if technique == Technique::Chain { -1 } else { 1 };
        }
    }
}
