//! Chooses a hint. The ladder runs ahead to the next placement, and the eliminations that the placement does not
//! depend on are then dropped, so that every hint leads somewhere.

use super::deduction::Deduction;
use super::lookahead::{Lookahead, look_ahead};
use super::planner::{NeededStep, Planner, eliminations_read};
use super::trim::trim;
use crate::Cancel;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle};

/// Of the placements that turn up together, this many are worded and compared by their reasons.
const MAX_WORDED: usize = 8;
/// Of those, this many are compared by the steps that lead to them.
const MAX_COMPARED: usize = 3;
/// After a longer trace than this, comparing would keep the player waiting.
const LONGEST_COMPARED: usize = 100;

/// A step that was found from the player's notes.
pub struct NotedStep {
    pub step: Step,
    /// Whether the step would fail without those notes.
    pub rests_on_notes: bool,
}

#[derive(Clone, Debug)]
struct PlannedStep {
    deduction: Deduction,
    /// Those of its eliminations that later steps rely on.
    needed: Vec<(Cell, Mask)>,
}

/// Gives hints. A placement can be dozens of eliminations away, so the guide keeps its plan for as long as the player
/// follows it.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The numbers for which the plan was made.
    numbers: Vec<Option<Digit>>,
    /// What each cell can hold once the last hint is applied.
    expected_masks: Vec<Mask>,
    /// The steps that lead to the next placement, earliest first.
    plan: Vec<PlannedStep>,
}

impl Guide {
    /// The simplest step that leads to the next placement, or none if the ladder stalls. Every number must be right.
    pub fn next_step(&mut self, puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Option<Step> {
        let has_notes: Vec<bool> = ruled_out.iter().map(|digits| !digits.is_empty()).collect();
        self.step_on(&State::new(puzzle, numbers, ruled_out), &has_notes)
    }

    /// Like [`Self::next_step`], but also trusts the player's notes, which leave out the digits in `unnoted`.
    pub fn next_from_notes(
        &mut self,
        puzzle: &Puzzle,
        numbers: &[Option<Digit>],
        ruled_out: &[Mask],
        unnoted: &[Mask],
        cancel: &Cancel,
    ) -> Option<NotedStep> {
        let without_notes = State::new(puzzle, numbers, ruled_out);
        let mut with_notes = without_notes.clone();
        for cell in puzzle.layout().cells().filter(|&cell| without_notes.is_empty(cell)) {
            with_notes.remove(cell, unnoted[cell]);
        }
        let deduction = self.next_deduction(&with_notes, cancel)?;
        let has_notes: Vec<bool> =
            ruled_out.iter().zip(unnoted).map(|(&one, &other)| !(one | other).is_empty()).collect();
        let step = self.trimmed(&deduction, &with_notes, &has_notes)?;
        // Notes can decide whether `Factors` is chosen over a cage's combinations, but its reason never reads them.
        let rests_on_notes =
            deduction.technique != Technique::Factors && !deduction.holds(&without_notes, &step.remove);
        Some(NotedStep { step, rests_on_notes })
    }

    pub(super) fn step_on(&mut self, state: &State, has_notes: &[bool]) -> Option<Step> {
        let deduction = self.next_deduction(state, &Cancel::default())?;
        self.trimmed(&deduction, state, has_notes)
    }

    fn trimmed(&mut self, deduction: &Deduction, state: &State, has_notes: &[bool]) -> Option<Step> {
        let needed = self.plan.iter().flat_map(|step| &step.needed).copied().collect();
        let step = trim(deduction, state, &needed, has_notes)?;
        self.expected_masks = state.masks().to_vec();
        for &(cell, digits) in &step.remove {
            self.expected_masks[cell] -= digits;
        }
        Some(step)
    }

    /// How many steps the current plan had when it was made.
    pub(super) fn steps_planned(&self) -> usize {
        self.plan.len()
    }

    pub(super) fn next_deduction(&mut self, state: &State, cancel: &Cancel) -> Option<Deduction> {
        let deduction = self.continue_plan(state, cancel).or_else(|| self.make_plan(state, cancel))?;
        self.expected_masks = state.masks().to_vec();
        for (cell, digits) in deduction.outline.remove.pairs() {
            self.expected_masks[cell] -= digits;
        }
        Some(deduction)
    }

    /// The plan's first step that still has work to do. None if a new plan is needed.
    fn continue_plan(&self, state: &State, cancel: &Cancel) -> Option<Deduction> {
        if self.numbers != state.numbers() || self.expected_masks != state.masks() {
            return None;
        }
        let (step, outstanding) = self.plan.iter().find_map(|step| {
            let left = step.needed.iter().map(|&(cell, digits)| (cell, digits & state.candidates(cell)));
            let left: Vec<_> = left.filter(|(_, digits)| !digits.is_empty()).collect();
            (!left.is_empty()).then_some((step, left))
        })?;
        // A hint may eliminate more than the plan needed, and so open a gentler way to a number.
        if !look_ahead(state, Level::Gentle, cancel).goals.is_empty() {
            return None;
        }
        step.deduction.find_again(state, &outstanding)
    }

    /// Plans the way to the next placement, and returns the first step.
    fn make_plan(&mut self, state: &State, cancel: &Cancel) -> Option<Deduction> {
        let mut ahead = look_ahead(state, Level::Expert, cancel);
        rank_goals(state, &mut ahead);
        let Lookahead { trace, mut goals, .. } = ahead;
        self.numbers = state.numbers().to_vec();
        self.plan.clear();
        let first_step = if trace.is_empty() {
            goals.into_iter().next()?
        } else {
            goals.truncate(if trace.len() <= LONGEST_COMPARED { MAX_COMPARED } else { 1 });
            let (goal, plan) = easiest_plan(state, &trace, &goals, cancel)?;
            self.plan = plan;
            // The step is found again, since its reason in the trace may mention eliminations that have been dropped.
            let found_again = match self.plan.first() {
                Some(first) => first.deduction.find_again(state, &first.needed),
                None => goal.find_again(state, &[]),
            };
            // A net can be lost among more candidates, but the trace's first step always stands.
            found_again.unwrap_or_else(|| trace[0].clone())
        };
        (!cancel.is_cancelled()).then_some(first_step)
    }
}

/// Puts the simplest goals first: by how many eliminations they may rest on, and then by how much their reasons show.
fn rank_goals(start: &State, Lookahead { trace, goals, end }: &mut Lookahead) {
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

/// The goal that takes the fewest steps and links, with the steps that lead to it.
fn easiest_plan<'g>(
    state: &State,
    trace: &[Deduction],
    goals: &'g [Deduction],
    cancel: &Cancel,
) -> Option<(&'g Deduction, Vec<PlannedStep>)> {
    let mut planner = Planner::new(state, trace, cancel);
    let effort = |deduction: &Deduction| 1 + deduction.link_count();
    let plans = goals.iter().map(|goal| (goal, planner.steps_needed_for(goal)));
    let (goal, steps) = plans.min_by_key(|(goal, steps)| {
        effort(goal) + steps.iter().map(|needed| effort(&trace[needed.step])).sum::<usize>()
    })?;
    let to_planned_step =
        |NeededStep { step, eliminations }| PlannedStep { deduction: trace[step].clone(), needed: eliminations };
    Some((goal, steps.into_iter().rev().map(to_planned_step).collect()))
}
