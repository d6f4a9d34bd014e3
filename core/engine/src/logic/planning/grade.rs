//! Runs the techniques, easiest first.
//!
//! Every graded technique is monotone: whatever it deduces from some candidates, its level still deduces from fewer.
//! So each level ends in the same place whatever the order of steps, and grading, hints and a player all agree.

use super::guide::Guide;
use crate::Cancel;
use crate::logic::deductions::findings::Findings;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Level, Mask, Puzzle};

/// What it costs to look at one unit, level by level, in eighths of a microsecond.
const WORK: [usize; 4] = [1, 4, 10, 40];
/// The same for each candidate that a chain supposes.
const WORK_OF_SUPPOSING: usize = 100;
const FIRST_EXPERT: Technique = Technique::Parity;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub solved: bool,
    /// The hardest rung used.
    pub level: Level,
    /// The hardest rung used on the way to its last number.
    pub level_placed: Level,
    /// Where the ladder ended.
    pub candidates: Vec<Mask>,
    /// The cells that have a number, as they got it.
    pub order: Vec<Cell>,
    /// Whether the ceiling's level is needed for two steps or more. It is looked into only if the limits ask.
    pub needs_it_twice: bool,
    /// Like an explanation's, but it counts rounds: each runs one technique over the whole tray.
    pub effort: u32,
    /// What the grade itself cost, in about microseconds.
    pub work: usize,
}

/// Where a grade gives up, though the ladder could go on.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub ceiling: Level,
    /// The most rounds above the gentle ones that place nothing.
    pub idle_rounds: usize,
    pub effort: u32,
    /// The expert techniques are not tried while the tray has more candidates than this.
    pub candidates_for_expert: usize,
    /// Whether a chain has to place a number, and to leave chains fewer than the other expert rounds.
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
/// It uses only the graded techniques, so hints finish whatever it solves, in whatever order the player fills the tray.
pub fn grade(puzzle: &Puzzle, ceiling: Level) -> Grade {
    grade_within(puzzle, Limits::up_to(ceiling))
}

pub fn grade_within(puzzle: &Puzzle, limits: Limits) -> Grade {
    Run::new(State::new(puzzle, puzzle.givens(), &[]), limits).finish(Technique::is_graded)
}

/// The level of a puzzle from elsewhere, or none if it is beyond the ladder.
pub fn level(puzzle: &Puzzle) -> Option<Level> {
    let grade = Run::new(State::new(puzzle, puzzle.givens(), &[]), Limits::up_to(Level::Expert)).finish(|_| true);
    grade.solved.then_some(grade.level)
}

/// Follows the hints, and says whether they take two steps of a level, and at most `longest` in a row that place
/// nothing. It costs several grades.
pub fn hints_flow(puzzle: &Puzzle, level: Level, longest: usize) -> bool {
    let (mut state, mut guide) = (State::new(puzzle, puzzle.givens(), &[]), Guide::default());
    let (mut run, mut of_level, cancel) = (0, 0, Cancel::default());
    // A tray that is more than a third full seldom has a long run left.
    while run <= longest
        && (of_level < 2 || 3 * state.order().len() <= state.layout.len())
        && let Some(step) = guide.next(&state, &cancel)
    {
        match step.does.place {
            Some((cell, digit)) => state.place(cell, digit),
            None => step.does.remove.pairs().for_each(|(cell, mask)| state.remove(cell, mask)),
        }
        run = match step.does.place {
            Some(_) => 0,
            // Hints seldom take fewer steps than their plan has.
            None if run == 0 && guide.steps_planned() > longest => return false,
            None => run + 1,
        };
        of_level += usize::from(step.technique.level() == level);
    }
    run <= longest && of_level >= 2
}

pub(crate) fn effort_of_step(level: Level) -> u32 {
    [1, 3, 8, 20][level as usize]
}

/// Where the ceiling's level was first needed, and each step of that level that was then found.
struct Hurdle {
    placed: usize,
    ruled_out: Vec<Mask>,
    steps: Vec<Findings>,
}

impl Hurdle {
    fn at(state: &State) -> Self {
        let ruled_out = state.layout.cells().map(|cell| state.layout.all_digits() - state.mask(cell)).collect();
        Self { placed: state.order().len(), ruled_out, steps: Vec::new() }
    }

    fn add(&mut self, findings: &Findings) {
        let mut step = Findings::default();
        step.placements.clone_from(&findings.placements);
        step.removals.clone_from(&findings.removals);
        self.steps.push(step);
    }
}

struct Run<'a> {
    state: State<'a>,
    ladder: Ladder,
    findings: Findings,
    limits: Limits,
    level: Level,
    level_placed: Level,
    first: Option<Hurdle>,
    /// Whether that level was needed again for a later number.
    has_second: bool,
    effort: u32,
    work: usize,
    idle_rounds: usize,
    /// The expert rounds that were no chains, less those that were.
    chains_earned: isize,
}

impl<'a> Run<'a> {
    fn new(state: State<'a>, limits: Limits) -> Self {
        Self {
            work: 4 * state.layout.len(),
            state,
            ladder: Ladder::default(),
            findings: Findings::default(),
            limits,
            level: Level::Gentle,
            level_placed: Level::Gentle,
            first: None,
            has_second: false,
            effort: 0,
            idle_rounds: 0,
            chains_earned: 0,
        }
    }

    fn finish(mut self, allowed: fn(Technique) -> bool) -> Grade {
        let (mut progress, limits) = (true, self.limits);
        while progress
            && !self.state.is_finished()
            && self.idle_rounds <= limits.idle_rounds
            && self.effort <= limits.effort
        {
            progress = false;
            for &technique in Technique::ALL {
                // The gentle techniques take turns; a harder one runs only when all before it are stuck.
                let ceiling = if progress { Level::Gentle } else { limits.ceiling };
                if technique.level() > ceiling || (technique == FIRST_EXPERT && self.is_too_open()) {
                    break;
                }
                progress |= allowed(technique) && self.round(technique);
            }
        }
        let solved = self.state.is_solved();
        let needs_it_twice = self.has_second || (solved && self.takes_two_at_once());
        let Self { state, level, level_placed, effort, work, .. } = self;
        let order = state.order().to_vec();
        Grade {
            solved,
            level,
            level_placed,
            needs_it_twice,
            effort,
            work: work / 8,
            order,
            candidates: state.into_masks(),
        }
    }

    fn is_too_open(&self) -> bool {
        let candidates = self.state.layout.cells().map(|cell| self.state.candidates(cell).len());
        candidates.sum::<usize>() > self.limits.candidates_for_expert
    }

    /// Whether none of the steps at the first hurdle would alone leave an easier puzzle.
    fn takes_two_at_once(&mut self) -> bool {
        let Some(first) = self.first.take().filter(|first| first.steps.len() > 1) else { return false };
        let mut numbers = self.state.numbers().to_vec();
        self.state.order()[first.placed..].iter().for_each(|&cell| numbers[cell] = None);
        let state = State::new(self.state.puzzle, &numbers, &first.ruled_out);
        let easier = Limits::up_to(Level::ALL[self.level as usize - 1]);
        !first.steps.into_iter().any(|mut step| {
            let mut state = state.clone();
            step.apply(&mut state);
            let rest = Run::new(state, easier).finish(Technique::is_graded);
            self.work += 8 * rest.work;
            rest.solved
        })
    }

    /// Runs a technique wherever something has changed, and says whether it found anything.
    fn round(&mut self, technique: Technique) -> bool {
        let (find, level, placed) = (technique.find(), technique.level(), self.state.order().len());
        let is_counted = self.limits.counts_steps && level == self.limits.ceiling && level > Level::Gentle;
        let Self { state, findings, work, first, has_second, .. } = self;
        if technique == Technique::Chain {
            let is_rationed = self.limits.rations_chains;
            if is_rationed && self.chains_earned < 2 {
                return false;
            }
            let squares = state.layout.cells().map(|cell| (cell, state.candidates(cell)));
            let starts: Vec<_> = squares.filter(|(_, mask)| !is_rationed || mask.len() == 2).collect();
            *work += WORK_OF_SUPPOSING * starts.iter().map(|(_, mask)| mask.len()).sum::<usize>();
            findings.wanted = is_rationed.then_some(starts);
        }
        let examine = |state: &mut State, unit| {
            find(state, unit, findings);
            if is_counted && !*has_second && !(findings.placements.is_empty() && findings.removals.is_empty()) {
                let first = first.get_or_insert_with(|| Hurdle::at(state));
                *has_second = placed > first.placed;
                first.add(findings);
            }
            findings.apply(state);
            *work += WORK[level as usize];
        };
        let has_found = self.ladder.sweep(state, technique, examine);
        self.findings.wanted = None;
        if has_found {
            self.count(technique, self.state.order().len() > placed);
        }
        has_found
    }

    fn count(&mut self, technique: Technique, has_placed: bool) {
        let level = technique.level();
        self.level = self.level.max(level);
        if has_placed {
            self.level_placed = self.level;
        }
        if level == Level::Expert {
            self.chains_earned += if technique == Technique::Chain { -1 } else { 1 };
        }
        self.effort += effort_of_step(level);
        if level > Level::Gentle && !has_placed {
            self.idle_rounds += 1;
        }
    }
}
