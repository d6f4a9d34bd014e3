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
        self.apply(&read);
        self.keep_essential(deduction, own, &read, needed);
        for elimination in &read {
            self.trial.pretend(elimination.cell, self.state.mask(elimination.cell));
        }
    }

    /// Undoes as many of some applied eliminations as the deduction can do without, and adds the rest to `needed`.
    /// Halving the list keeps the trials few.
    fn keep_essential(
        &mut self,
        deduction: &Deduction,
        own: &[(Cell, Mask)],
        applied: &[TracedElimination],
        needed: &mut NeededByStep,
    ) {
        self.undo(applied);
        if applied.is_empty() || deduction.holds(&self.trial, own) {
            return;
        }
        self.apply(applied);
        if let [essential] = applied {
            needed[essential.step].push((essential.cell, essential.digits));
        } else {
            let (first, second) = applied.split_at(applied.len() / 2);
            self.keep_essential(deduction, own, first, needed);
            self.keep_essential(deduction, own, second, needed);
        }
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
