//! Chooses a hint. The ladder runs ahead to the next placement, and the eliminations that the placement does not
//! depend on are then dropped, so that every hint leads somewhere.

use super::found::Found;
use crate::Cancel;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle};

/// How many of the placements that turn up together are compared by their reasons, and how many of those by the way there.
const MAX_WORDED: usize = 8;
const MAX_COMPARED: usize = 3;
/// After more eliminations than this, comparing would keep the player waiting.
const LONGEST_COMPARED: usize = 100;

/// A step that was found from the player's notes.
pub struct NotedStep {
    pub step: Step,
    /// Whether the step would fail without those notes.
    pub rests_on_notes: bool,
}

/// Gives hints. A placement can be dozens of eliminations away, so it keeps its plan for as long as they are followed.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    numbers: Vec<Option<Digit>>,
    /// The candidates once the last hint is applied.
    expected: Vec<Mask>,
    /// Each step with those of its removals that later ones rely on.
    plan: Vec<(Found, Vec<(Cell, Mask)>)>,
}

impl Guide {
    /// The simplest step that leads to the next placement, or none if the ladder ends here. Every number must be
    /// right.
    pub fn next_step(&mut self, puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Option<Step> {
        self.step_on(&State::new(puzzle, numbers, ruled_out))
    }

    /// The same from a player's notes, which rule out `unnoted` too. Says whether the step needs them.
    pub fn next_from_notes(
        &mut self,
        puzzle: &Puzzle,
        numbers: &[Option<Digit>],
        ruled_out: &[Mask],
        unnoted: &[Mask],
        cancel: &Cancel,
    ) -> Option<NotedStep> {
        let plain = State::new(puzzle, numbers, ruled_out);
        let mut noted = plain.clone();
        plain.layout.cells().filter(|&cell| plain.is_empty(cell)).for_each(|cell| noted.remove(cell, unnoted[cell]));
        let found = self.next(&noted, cancel)?;
        // Factors speak only where they do a cage's whole work, which notes can change, but their reason reads none.
        let needs_notes = found.technique != Technique::Factors && !found.holds(&plain, &found.does.remove);
        Some(NotedStep { step: found.into_step(&noted)?, rests_on_notes: needs_notes })
    }

    pub fn step_on(&mut self, state: &State) -> Option<Step> {
        self.next(state, &Cancel::default())?.into_step(state)
    }

    /// The eliminations on the way to the next number, from where that was planned.
    pub(super) fn steps_planned(&self) -> usize {
        self.plan.len()
    }

    pub(super) fn next(&mut self, state: &State, cancel: &Cancel) -> Option<Found> {
        let found = self.planned(state, cancel).or_else(|| self.plan_anew(state, cancel))?;
        self.expected = state.masks().to_vec();
        found.does.remove.pairs().for_each(|(cell, mask)| self.expected[cell] -= mask);
        Some(found)
    }

    fn planned(&self, state: &State, cancel: &Cancel) -> Option<Found> {
        let (found, left) = self.plan.iter().find_map(|(found, removals)| {
            let left = removals.iter().map(|&(cell, mask)| (cell, mask & state.candidates(cell)));
            let left: Vec<_> = left.filter(|(_, mask)| !mask.is_empty()).collect();
            (!left.is_empty()).then_some((found, left))
        })?;
        let is_followed = self.numbers == state.numbers() && self.expected == state.masks();
        // A hint may strike out more than the plan needed, and so open a gentler way.
        (is_followed && run_ahead(state, Level::Gentle, cancel).1.is_empty()).then(|| found.on(state, &left))?
    }

    fn plan_anew(&mut self, state: &State, cancel: &Cancel) -> Option<Found> {
        let (trace, goals, end) = run_ahead(state, Level::Expert, cancel);
        let mut goals = simplest(goals, &trace, [state, &end]);
        self.numbers = state.numbers().to_vec();
        self.plan.clear();
        if trace.is_empty() {
            return goals.into_iter().next().filter(|_| !cancel.is_cancelled());
        }
        goals.truncate(if trace.len() <= LONGEST_COMPARED { MAX_COMPARED } else { 1 });
        let mut planner = Planner { state, trial: state.clone(), trace: &trace, cancel };
        let plans = goals.iter().map(|goal| (goal, planner.needed_for(goal)));
        let effort = |found: &Found| 1 + found.links();
        let (goal, plan) = plans.min_by_key(|(goal, plan)| {
            effort(goal) + plan.iter().map(|step| effort(&trace[step.index])).sum::<usize>()
        })?;
        self.plan = plan.into_iter().rev().map(|step| (trace[step.index].clone(), step.removals)).collect();
        // Found afresh, since the trace's reasons may mention eliminations that the player will never see.
        let afresh = match self.plan.first() {
            Some((first, removals)) => first.on(state, removals),
            None => goal.on(state, &[]),
        };
        // A net can be lost among more candidates. The trace's first step always stands.
        Some(afresh.unwrap_or_else(|| trace[0].clone())).filter(|_| !cancel.is_cancelled())
    }
}

/// Every elimination on the way, simplest first, and the placements that the first technique to find any finds.
/// Last comes the state in which it finds them.
fn run_ahead<'s>(state: &State<'s>, ceiling: Level, cancel: &Cancel) -> (Vec<Found>, Vec<Found>, State<'s>) {
    let (mut state, mut ladder) = (state.clone(), Ladder::default());
    let (mut trace, mut goals) = (Vec::new(), Vec::new());
    let mut techniques = Technique::ALL.iter();
    while let Some(&technique) = techniques.next().filter(|next| goals.is_empty() && next.level() <= ceiling) {
        let (find, mut findings) = (technique.find(), Found::findings(technique));
        let examine = |state: &mut State, unit| {
            if cancel.is_cancelled() {
                return;
            }
            find(state, unit, &mut findings);
            if findings.outlines.is_empty() && findings.steps.is_empty() {
                return;
            }
            let (placing, mut removing): (Vec<_>, Vec<_>) =
                Found::take(&mut findings, technique, unit, trace.len()).partition(|found| found.does.place.is_some());
            goals.extend(placing);
            if goals.is_empty() {
                removing.sort_by_key(Found::links);
                trace.extend(removing);
                findings.apply(state);
            }
        };
        if ladder.sweep(&mut state, technique, examine) {
            techniques = Technique::ALL.iter();
        }
    }
    (trace, goals, state)
}

/// Simplest first: by how many eliminations they may rest on, and then by how much their reasons show.
fn simplest(mut goals: Vec<Found>, trace: &[Found], [start, end]: [&State; 2]) -> Vec<Found> {
    goals.dedup_by(|later, earlier| later.is_twin_of(earlier));
    if goals.len() > 1 {
        let pieces = |goal: &Found| if trace.is_empty() { 0 } else { pieces_read(start, trace, goal).len() };
        if goals.len() > MAX_WORDED {
            goals.sort_by_cached_key(pieces);
            goals.truncate(MAX_WORDED);
        }
        for goal in &mut goals {
            goal.word(end);
        }
        goals.sort_by_cached_key(|goal| (pieces(goal), goal.links(), goal.shown()));
    }
    goals
}

/// What one step of the trace removed from one square.
#[derive(Clone, Copy)]
struct Piece {
    index: usize,
    cell: Cell,
    mask: Mask,
}

/// The earlier removals that a step could have relied on. A candidate removed twice counts the first time.
fn pieces_read(state: &State, trace: &[Found], found: &Found) -> Vec<Piece> {
    // The candidates that it read, less those that the trace has removed so far.
    let mut left = vec![Mask::EMPTY; state.layout.len()];
    for cell in found.premises(state).into_iter().chain(found.does.remove.cells()) {
        left[cell] = state.mask(cell);
    }
    let mut pieces = Vec::new();
    for (index, earlier) in trace[..found.after].iter().enumerate() {
        for (cell, mask) in earlier.does.remove.pairs() {
            if !(mask & left[cell]).is_empty() {
                pieces.push(Piece { index, cell, mask: mask & left[cell] });
                left[cell] -= mask;
            }
        }
    }
    pieces
}

/// A step of the trace, and those of its removals that later steps rely on.
struct Needed {
    index: usize,
    removals: Vec<(Cell, Mask)>,
}

struct Planner<'p> {
    state: &'p State<'p>,
    /// The same as `state`, except during a trial.
    trial: State<'p>,
    trace: &'p [Found],
    cancel: &'p Cancel,
}

impl Planner<'_> {
    /// Latest first.
    fn needed_for(&mut self, goal: &Found) -> Vec<Needed> {
        let mut removals = vec![Vec::new(); goal.after];
        self.add_premises(goal, &[], &mut removals);
        let mut plan = Vec::new();
        while let Some(own) = removals.pop().filter(|_| !self.cancel.is_cancelled()) {
            if !own.is_empty() {
                let index = removals.len();
                self.add_premises(&self.trace[index], &own, &mut removals);
                plan.push(Needed { index, removals: own });
            }
        }
        plan
    }

    /// Adds to `needed` the earlier removals without which a step would not make its own.
    fn add_premises(&mut self, found: &Found, own: &[(Cell, Mask)], needed: &mut [Vec<(Cell, Mask)>]) {
        let mut pieces = pieces_read(self.state, self.trace, found);
        // Earlier in this order is given up sooner: steps that nothing else needs, and the hardest of them.
        pieces.sort_by_key(|piece| (!needed[piece.index].is_empty(), std::cmp::Reverse(piece.index)));
        self.take_out(&pieces);
        self.give_up(found, own, &pieces, needed);
        for piece in &pieces {
            self.trial.pretend(piece.cell, self.state.mask(piece.cell));
        }
    }

    /// Puts back as many pieces as the step can do without, halving the list so that long ones take few trials.
    fn give_up(&mut self, found: &Found, own: &[(Cell, Mask)], pieces: &[Piece], needed: &mut [Vec<(Cell, Mask)>]) {
        for piece in pieces {
            self.trial.pretend(piece.cell, self.trial.mask(piece.cell) | piece.mask);
        }
        if pieces.is_empty() || found.holds(&self.trial, own) {
            return;
        }
        self.take_out(pieces);
        if let [piece] = pieces {
            needed[piece.index].push((piece.cell, piece.mask));
        } else {
            let (first, second) = pieces.split_at(pieces.len() / 2);
            self.give_up(found, own, first, needed);
            self.give_up(found, own, second, needed);
        }
    }

    fn take_out(&mut self, pieces: &[Piece]) {
        for piece in pieces {
            self.trial.pretend(piece.cell, self.trial.mask(piece.cell) - piece.mask);
        }
    }
}
