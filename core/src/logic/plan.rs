//! Chooses a hint. The ladder runs ahead to the next placement, and the eliminations that the placement does not
//! depend on are then dropped, so that every hint leads somewhere.

use super::board::Board;
use super::findings::Findings;
use super::ladder::Ladder;
use super::step::Step;
use super::technique::Technique;
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle};

/// How many of the placements that turn up together are compared for the shortest way there.
const MAX_COMPARED: usize = 3;
/// After more eliminations than this, comparing would keep the player waiting.
const LONGEST_COMPARED: usize = 100;

/// Gives hints. A placement can be dozens of eliminations away, so it keeps its plan until the numbers change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guide {
    numbers: Vec<Option<Digit>>,
    /// Each step with those of its removals that later ones rely on.
    plan: Vec<(Found, Vec<(Cell, Mask)>)>,
}

impl Guide {
    /// The simplest step that leads to the next placement, or none if the ladder ends here. Every number must be
    /// right.
    pub fn next_step(&mut self, puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Option<Step> {
        self.step_on(&Board::new(puzzle, numbers, ruled_out))
    }

    pub(super) fn step_on(&mut self, board: &Board) -> Option<Step> {
        let mut step = self.planned(board).or_else(|| self.plan_anew(board))?;
        if step.place.is_some() {
            step.remove.clear();
        }
        Some(step)
    }

    fn planned(&self, board: &Board) -> Option<Step> {
        let (found, left) = self.plan.iter().find_map(|(found, removals)| {
            let left = removals.iter().map(|&(cell, mask)| (cell, mask & board.candidates(cell)));
            let left: Vec<_> = left.filter(|(_, mask)| !mask.is_empty()).collect();
            (!left.is_empty()).then_some((found, left))
        })?;
        // A hint may strike out more than the plan needed, and so open a gentler way.
        let stands = self.numbers == board.numbers() && run_ahead(board, Level::Gentle).1.is_empty();
        stands.then(|| found.on(board, &left))?
    }

    fn plan_anew(&mut self, board: &Board) -> Option<Step> {
        let (trace, mut goals) = run_ahead(board, Level::Expert);
        goals
            .sort_by_cached_key(|goal| (pieces_read(&trace, goal).len(), goal.step.links.len(), goal.step.shown.len()));
        goals.truncate(if trace.len() <= LONGEST_COMPARED { MAX_COMPARED } else { 1 });
        let mut planner = Planner { board, trial: board.clone(), trace: &trace };
        let plans = goals.iter().map(|goal| (goal, planner.needed_for(goal)));
        let effort = |found: &Found| 1 + found.step.links.len();
        let (goal, plan) = plans.min_by_key(|(goal, plan)| {
            effort(goal) + plan.iter().map(|step| effort(&trace[step.index])).sum::<usize>()
        })?;
        self.plan = plan.into_iter().rev().map(|step| (trace[step.index].clone(), step.removals)).collect();
        self.numbers = board.numbers().to_vec();
        // Worded afresh, since the trace's reasons may mention eliminations that the player will never see.
        let afresh = match self.plan.first() {
            Some((first, removals)) => first.on(board, removals),
            None => goal.on(board, &[]),
        };
        // A net can be lost among more candidates. The trace's first step always stands.
        Some(afresh.unwrap_or_else(|| trace.first().unwrap_or(goal).step.clone()))
    }
}

/// A step, with what it takes to find it again.
#[derive(Clone, Debug)]
struct Found {
    step: Step,
    unit: usize,
    /// How many steps of the trace had been applied when it was found.
    after: usize,
}

impl Found {
    fn examine(&self, board: &Board, mut findings: Findings) -> Findings {
        findings.wanted = Some(self.step.remove.clone());
        self.step.technique.find()(board, self.unit, &mut findings);
        findings
    }

    /// Whether it still makes its placement, or these of its removals.
    fn holds(&self, board: &Board, removals: &[(Cell, Mask)]) -> bool {
        let findings = self.examine(board, Findings::for_hints());
        let left = |&(cell, mask): &(Cell, Mask)| {
            findings.removals.iter().filter(|made| made.0 == cell).fold(mask, |left, made| left - made.1)
        };
        self.step.place.is_none_or(|place| findings.placements.contains(&place))
            && removals.iter().all(|removal| left(removal).is_empty())
    }

    fn on(&self, board: &Board, removals: &[(Cell, Mask)]) -> Option<Step> {
        let is_needed = |&(cell, mask): &(Cell, Mask)| removals.iter().any(|r| r.0 == cell && !(r.1 & mask).is_empty());
        let serves =
            |step: &Step| step.remove.iter().any(is_needed) || (step.place.is_some() && step.place == self.step.place);
        self.examine(board, Findings::worded(self.step.technique)).steps.into_iter().find(serves)
    }
}

/// Every elimination on the way, simplest first, and the placements that the first technique to find any finds.
fn run_ahead(board: &Board, ceiling: Level) -> (Vec<Found>, Vec<Found>) {
    let (mut board, mut ladder) = (board.clone(), Ladder::default());
    let (mut trace, mut goals) = (Vec::new(), Vec::new());
    let mut techniques = Technique::ALL.iter();
    while let Some(&technique) = techniques.next().filter(|next| goals.is_empty() && next.level() <= ceiling) {
        let examine = |board: &mut Board, unit| {
            let (mut findings, after) = (Findings::worded(technique), trace.len());
            technique.find()(board, unit, &mut findings);
            let (placing, mut removing): (Vec<_>, Vec<_>) = std::mem::take(&mut findings.steps)
                .into_iter()
                .map(|step| Found { step, unit, after })
                .partition(|found| found.step.place.is_some());
            goals.extend(placing);
            if goals.is_empty() {
                removing.sort_by_cached_key(|found| found.step.links.len());
                trace.extend(removing);
                findings.apply(board);
            }
        };
        if ladder.sweep(&mut board, technique, examine) {
            techniques = Technique::ALL.iter();
        }
    }
    (trace, goals)
}

/// What one step of the trace removed from one square.
#[derive(Clone, Copy)]
struct Piece {
    index: usize,
    cell: Cell,
    mask: Mask,
}

/// The earlier removals that a step could have relied on. A candidate removed twice counts the first time.
fn pieces_read(trace: &[Found], found: &Found) -> Vec<Piece> {
    let mut read = found.step.premises.clone();
    read.extend(found.step.remove.iter().map(|removal| removal.0));
    read.sort_unstable();
    let mut gone = vec![Mask::EMPTY; read.len()];
    let mut pieces = Vec::new();
    for (index, earlier) in trace[..found.after].iter().enumerate() {
        for &(cell, mask) in &earlier.step.remove {
            if let Ok(at) = read.binary_search(&cell)
                && !(mask - gone[at]).is_empty()
            {
                pieces.push(Piece { index, cell, mask: mask - gone[at] });
                gone[at] |= mask;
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
    board: &'p Board<'p>,
    /// The same as `board`, except during a trial.
    trial: Board<'p>,
    trace: &'p [Found],
}

impl Planner<'_> {
    /// Latest first.
    fn needed_for(&mut self, goal: &Found) -> Vec<Needed> {
        let mut removals = vec![Vec::new(); goal.after];
        self.add_premises(goal, &[], &mut removals);
        let mut plan = Vec::new();
        while let Some(own) = removals.pop() {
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
        let mut pieces = pieces_read(self.trace, found);
        // Earlier in this order is given up sooner: steps that nothing else needs, and the hardest of them.
        pieces.sort_by_key(|piece| (!needed[piece.index].is_empty(), std::cmp::Reverse(piece.index)));
        self.take_out(&pieces);
        self.give_up(found, own, &pieces, needed);
        for piece in &pieces {
            self.trial.pretend(piece.cell, self.board.mask(piece.cell));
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
