//! Chooses a hint: the lightest step that is ready, on the lightest way to a number. So every hint leads somewhere.

use super::glance::glance;
use super::grade::grade;
use super::load::LIGHT;
use super::lookahead::Lookahead;
use super::plan::{Choice, Plan, PlannedStep};
use super::position::Position;
use super::trim::trim;
use super::way::Way;
use crate::Cancel;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle};

/// A step that was found from the player's notes.
pub struct NotedStep {
    pub step: Step,
    /// Whether the step would fail without those notes.
    pub rests_on_notes: bool,
}

/// Gives the hints of one puzzle. A placement can be dozens of eliminations away, so the guide keeps its plan for as
/// long as the player follows it.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The puzzle's level, once it has been needed. No hint is harder.
    level: Option<Level>,
    last: Option<LastHint>,
    /// The technique and premises of each step that a hint has made only a part of.
    unfinished: Vec<(Technique, Vec<Cell>)>,
}

/// A hint, with the position in which it was given and the plan that it belongs to.
#[derive(Clone, Debug)]
struct LastHint {
    numbers: Vec<Option<Digit>>,
    masks: Vec<Mask>,
    has_notes: Vec<bool>,
    choice: Choice,
    plan: Option<Plan>,
}

impl LastHint {
    fn was_given_in(&self, Position { state, has_notes }: &Position) -> bool {
        self.numbers == state.numbers() && self.masks == state.masks() && self.has_notes == *has_notes
    }

    /// Whether its eliminations, and nothing else, have been made since.
    fn has_led_to(&self, state: &State) -> bool {
        let mut expected = self.masks.clone();
        for &(cell, digits) in &self.choice.step.remove {
            expected[cell] -= digits;
        }
        self.numbers == state.numbers() && expected == state.masks()
    }
}

impl Guide {
    /// The simplest step that leads to the next placement, or none if the ladder stalls. Every number must be right.
    pub fn next_step(&mut self, puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Option<Step> {
        self.step_in(&Position::new(puzzle, numbers, ruled_out), &Cancel::default())
    }

    /// Like [`Self::next_step`], but also trusts the player's `notes`. A square with none may hold anything.
    pub fn next_from_notes(
        &mut self,
        puzzle: &Puzzle,
        numbers: &[Option<Digit>],
        ruled_out: &[Mask],
        notes: &[Mask],
        cancel: &Cancel,
    ) -> Option<NotedStep> {
        let position = Position::new(puzzle, numbers, ruled_out).with_notes(notes);
        let Choice { deduction, step } = self.choose(&position, cancel)?;
        // Notes can decide whether `Factors` is chosen over a cage's combinations, but its reason never reads them.
        let rests_on_notes = step.technique != Technique::Factors
            && !deduction.holds(&State::new(puzzle, numbers, ruled_out), &step.remove);
        Some(NotedStep { step, rests_on_notes })
    }

    pub(super) fn step_in(&mut self, position: &Position, cancel: &Cancel) -> Option<Step> {
        self.choose(position, cancel).map(|choice| choice.step)
    }

    /// The eliminating steps of the plan that the last hint belongs to.
    pub(super) fn planned_steps(&self) -> &[PlannedStep] {
        self.last.as_ref().and_then(|last| last.plan.as_ref()).map_or(&[], |plan| &plan.steps)
    }

    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Option<Choice> {
        if let Some(last) = self.last.as_ref().filter(|last| last.was_given_in(position)) {
            return Some(last.choice.clone());
        }
        let state = &position.state;
        let followed = self.last.take().filter(|last| last.has_led_to(state)).and_then(|last| last.plan);
        let continued = followed.and_then(|plan| go_on(plan, position, cancel));
        let (planned, plan) = match continued {
            Some((choice, plan)) if !choice.step.is_too_long() => (choice, plan),
            // The number is nearer than when the plan was made, so a way round a long reason may now be found.
            _ => self.begin(position, cancel).or(continued)?,
        };
        let choice = glance(position, planned.step.technique.level()).unwrap_or(planned);
        let choice = self.finish_if_repeated(choice, position)?;
        if cancel.is_cancelled() {
            return None;
        }
        self.last = Some(LastHint {
            numbers: state.numbers().to_vec(),
            masks: state.masks().to_vec(),
            has_notes: position.has_notes.clone(),
            choice: choice.clone(),
            plan,
        });
        Some(choice)
    }

    /// A step that comes up a second time is made whole if it can be, so that it does not return for square after
    /// square.
    fn finish_if_repeated(&mut self, Choice { deduction, step }: Choice, position: &Position) -> Option<Choice> {
        if step.place.is_some() || step.remove == *deduction.outline.remove {
            return Some(Choice { deduction, step });
        }
        let pattern = (step.technique, step.premises.clone());
        if !self.unfinished.contains(&pattern) {
            self.unfinished.push(pattern);
            return Some(Choice { deduction, step });
        }
        let whole = deduction.clone().into_step(&position.state)?;
        Some(Choice { step: if whole.is_unwieldy_in(position) { step } else { whole }, deduction })
    }

    /// Plans a way to the next number, and chooses its first hint.
    fn begin(&mut self, position: &Position, cancel: &Cancel) -> Option<(Choice, Option<Plan>)> {
        let state = &position.state;
        let mut by_rung = Lookahead::by_rung(state, Level::Expert, cancel);
        if by_rung.goals.is_empty() {
            return None;
        }
        let mut ways = Way::all(&mut by_rung, position, cancel);
        let heaviest = ways.iter().min_by_key(|way| way.load()).map_or(0, Way::heaviest_step);
        if heaviest > LIGHT && !by_rung.is_long() {
            let level = *self.level.get_or_insert_with(|| level_of(state.puzzle));
            let mut by_load = Lookahead::by_load(state, level, heaviest - 1, cancel);
            ways.extend(Way::all(&mut by_load, position, cancel));
        }
        if let Some(Way { plan, .. }) = ways.into_iter().min_by_key(Way::load) {
            return Some((plan.next(position)?, Some(plan)));
        }
        // No plan can begin, but the trace's first step always stands.
        let deduction = by_rung.trace.into_iter().next()?;
        let step = trim(&deduction, &deduction.outline.remove, position)?;
        Some((Choice { deduction, step }, None))
    }
}

/// The plan's next hint. A hint may eliminate more than its plan needed, and so open a gentle way that is lighter.
fn go_on(plan: Plan, position: &Position, cancel: &Cancel) -> Option<(Choice, Option<Plan>)> {
    let gentle = Way::all(&mut Lookahead::by_rung(&position.state, Level::Gentle, cancel), position, cancel);
    let plan = if gentle.is_empty() {
        plan
    } else {
        gentle.into_iter().chain(Way::of(plan, position)).min_by_key(Way::load)?.plan
    };
    Some((plan.next(position)?, Some(plan)))
}

/// A puzzle that the easier levels do not finish may need any technique.
fn level_of(puzzle: &Puzzle) -> Level {
    let grade = grade(puzzle, Level::Hard);
    if grade.solved { grade.level } else { Level::Expert }
}
