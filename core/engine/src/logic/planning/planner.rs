//! Works out which steps of a trace a placement depends on.

use std::cmp::Reverse;

use super::deduction::Deduction;
use crate::Cancel;
use crate::logic::state::State;
use crate::puzzle::{Cell, Mask};

/// What one step of the trace eliminated from one cell.
#[derive(Clone, Copy)]
pub(super) struct TracedElimination {
    /// An index into the trace.
    step: usize,
    cell: Cell,
    digits: Mask,
}

/// The earlier eliminations that a deduction could have relied on. A candidate that is eliminated twice counts the
/// first time. `state` is the one that the trace starts from.
pub(super) fn eliminations_read(state: &State, trace: &[Deduction], deduction: &Deduction) -> Vec<TracedElimination> {
    // The candidates that it reads, less those that the trace has eliminated so far.
    let mut left = vec![Mask::EMPTY; state.layout.len()];
    for cell in deduction.premises(state).into_iter().chain(deduction.outline.remove.cells()) {
        left[cell] = state.mask(cell);
    }
    let mut read = Vec::new();
    for (step, earlier) in trace[..deduction.steps_before].iter().enumerate() {
        for (cell, digits) in earlier.outline.remove.pairs() {
            let digits = digits & left[cell];
            if !digits.is_empty() {
                read.push(TracedElimination { step, cell, digits });
                left[cell] -= digits;
            }
        }
    }
    read
}

/// A step of the trace, and those of its eliminations that later steps rely on.
pub(super) struct NeededStep {
    /// An index into the trace.
    pub step: usize,
    pub eliminations: Vec<(Cell, Mask)>,
}

/// For each step of the trace, those of its eliminations that are known to be needed so far.
type NeededByStep = Vec<Vec<(Cell, Mask)>>;

pub(super) struct Planner<'p> {
    /// The state that the trace starts from.
    state: &'p State<'p>,
    /// A copy of `state`, on which some of the trace's eliminations are tried and then undone.
    trial: State<'p>,
    trace: &'p [Deduction],
    cancel: &'p Cancel,
}

impl<'p> Planner<'p> {
    pub fn new(state: &'p State<'p>, trace: &'p [Deduction], cancel: &'p Cancel) -> Self {
        Self { state, trial: state.clone(), trace, cancel }
    }

    /// The steps that a goal depends on, directly or not, latest first.
    pub fn steps_needed_for(&mut self, goal: &Deduction) -> Vec<NeededStep> {
        let mut needed = vec![Vec::new(); goal.steps_before];
        self.add_dependencies(goal, &[], &mut needed);
        let mut steps = Vec::new();
        while !self.cancel.is_cancelled()
            && let Some(eliminations) = needed.pop()
        {
            if !eliminations.is_empty() {
                let step = needed.len();
                self.add_dependencies(&self.trace[step], &eliminations, &mut needed);
                steps.push(NeededStep { step, eliminations });
            }
        }
        steps
    }

    /// Adds to `needed` the earlier eliminations without which a deduction would not make its `own`.
    fn add_dependencies(&mut self, deduction: &Deduction, own: &[(Cell, Mask)], needed: &mut NeededByStep) {
        let mut read = eliminations_read(self.state, self.trace, deduction);
        // The first in this order are the first to be done without: steps that nothing else needs, latest first.
        read.sort_by_key(|elimination| (!needed[elimination.step].is_empty(), Reverse(elimination.step)));
        let holds = |trial: &State| deduction.holds(trial, own);
        let is_short = |trial: &State| deduction.is_short(trial, own);
        self.apply(&read);
        let mut essential = self.essential(&read, &holds);
        // With more candidates left there are more cases to list, so those that keep the reason short are needed too.
        if essential.len() < read.len() && !is_short(&self.trial) {
            self.apply(&read);
            if is_short(&self.trial) {
                essential = self.essential(&read, &|trial| holds(trial) && is_short(trial));
            }
        }
        for TracedElimination { step, cell, digits } in essential {
            needed[step].push((cell, digits));
        }
        self.undo(&read);
    }

    /// Undoes as many of some applied eliminations as a test can do without, and returns the rest. Halving the list
    /// keeps the trials few.
    fn essential(&mut self, applied: &[TracedElimination], passes: &dyn Fn(&State) -> bool) -> Vec<TracedElimination> {
        self.undo(applied);
        if applied.is_empty() || passes(&self.trial) {
            return Vec::new();
        }
        self.apply(applied);
        if let [only] = applied {
            return vec![*only];
        }
        let (first, second) = applied.split_at(applied.len() / 2);
        [self.essential(first, passes), self.essential(second, passes)].concat()
    }

    fn apply(&mut self, eliminations: &[TracedElimination]) {
        for &TracedElimination { cell, digits, .. } in eliminations {
            self.trial.pretend(cell, self.trial.mask(cell) - digits);
        }
    }

    fn undo(&mut self, eliminations: &[TracedElimination]) {
        for &TracedElimination { cell, digits, .. } in eliminations {
            self.trial.pretend(cell, self.trial.mask(cell) | digits);
        }
    }
}
