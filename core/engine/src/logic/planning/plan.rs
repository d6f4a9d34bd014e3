//! One way to the next number: the placement, and the steps that it depends on.

use super::deduction::Deduction;
use super::lookahead::Lookahead;
use super::planner::{NeededStep, Planner, eliminations_read};
use super::position::Position;
use super::trim::trim;
use crate::Cancel;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::step::Step;

/// Of the placements that turn up together, this many are worded and compared by their reasons.
const MAX_WORDED: usize = 8;
/// Of those, this many are planned.
const MAX_PLANNED: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// Each depends only on those before it.
    pub steps: Vec<PlannedStep>,
    pub goal: Deduction,
}

#[derive(Clone, Debug)]
pub(super) struct PlannedStep {
    pub deduction: Deduction,
    /// Those of its eliminations that later steps rely on.
    needed: Eliminations,
}

/// A deduction, and the part of it that a hint would give.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub deduction: Deduction,
    pub step: Step,
}

impl Plan {
    /// A plan for each of the simplest goals that lie ahead of `start`, simplest first. Each is made when asked for.
    pub fn for_goals<'a>(
        start: &'a State,
        ahead: &'a mut Lookahead,
        cancel: &'a Cancel,
    ) -> impl Iterator<Item = Self> + 'a {
        rank_goals(start, ahead);
        let most = if ahead.is_long() { 1 } else { MAX_PLANNED };
        let Lookahead { trace, goals, .. } = ahead;
        let trace = &trace[..];
        let mut planner = (!trace.is_empty() && !goals.is_empty()).then(|| Planner::new(start, trace, cancel));
        goals.drain(..).take(most).map(move |goal| {
            let needed = planner.as_mut().map_or_else(Vec::new, |planner| planner.steps_needed_for(&goal));
            let to_step = |NeededStep { step, eliminations }| PlannedStep {
                deduction: trace[step].clone(),
                needed: eliminations.into_iter().collect(),
            };
            Self { steps: needed.into_iter().rev().map(to_step).collect(), goal }
        })
    }

    /// The steps that still have work to do, each with the eliminations that it owes.
    pub fn outstanding(&self, state: &State) -> impl Iterator<Item = (&Deduction, Eliminations)> {
        self.steps.iter().filter_map(|step| {
            let owed: Eliminations =
                step.needed.pairs().map(|(cell, digits)| (cell, digits & state.candidates(cell))).collect();
            (!owed.is_empty()).then_some((&step.deduction, owed))
        })
    }

    /// The goal if it can be reached, and otherwise the lightest step that waits for no other. A goal whose reason is
    /// too long comes last, since the steps that are left may shorten it.
    pub fn next(&self, position: &Position) -> Option<Choice> {
        match self.reached_goal(position) {
            Some(goal) if !goal.step.is_too_long() => Some(goal),
            goal => self.ready_steps(position).min_by_key(|ready| ready.step.load_in(position)).or(goal),
        }
    }

    /// Like [`Self::next`], but quicker, as it takes every step in the order in which it was found.
    pub fn next_in_order(&self, position: &Position) -> Option<Choice> {
        self.ready_steps(position).next().or_else(|| self.reached_goal(position))
    }

    fn reached_goal(&self, position: &Position) -> Option<Choice> {
        if !self.goal.holds(&position.state, &[]) {
            return None;
        }
        self.choice(self.goal.find_again(&position.state, &[])?, position)
    }

    /// Each is found again, since its reason in the trace may mention eliminations that have been dropped.
    fn ready_steps(&self, position: &Position) -> impl Iterator<Item = Choice> {
        let state = &position.state;
        let ready =
            self.outstanding(state).enumerate().filter(|(at, (step, owed))| *at == 0 || step.holds(state, owed));
        ready.filter_map(|(_, (step, owed))| self.choice(step.find_again(state, &owed)?, position))
    }

    fn choice(&self, deduction: Deduction, position: &Position) -> Option<Choice> {
        let needed = self.steps.iter().flat_map(|step| step.needed.pairs()).collect();
        Some(Choice { step: trim(&deduction, &needed, position)?, deduction })
    }
}

/// Puts the simplest goals first: by how many eliminations they may rest on, and then by how much their reasons show.
fn rank_goals(start: &State, Lookahead { trace, goals, end, .. }: &mut Lookahead) {
    goals.dedup_by(|later, earlier| later.repeats(earlier));
    if goals.len() <= 1 {
        return;
    }
    let read_count = |goal: &Deduction| if trace.is_empty() { 0 } else { eliminations_read(start, trace, goal).len() };
    if goals.len() > MAX_WORDED {
        goals.sort_by_cached_key(read_count);
        goals.truncate(MAX_WORDED);
    }
    for goal in goals.iter_mut() {
        goal.word(end);
    }
    goals.sort_by_cached_key(|goal| (read_count(goal), goal.link_count(), goal.shown_count()));
}
