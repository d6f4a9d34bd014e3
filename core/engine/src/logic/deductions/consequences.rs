//! What supposing one number does straight away: the single link that chains are made of.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::findings::Findings;
use super::{arrangement, constraints};
use crate::logic::state::State;
use crate::logic::state::outcome::{Candidate, Cause, Inference, TrialOutcome};
use crate::logic::state::packed::PackedMasks;
use crate::logic::state::permutations::Permutations;
use crate::puzzle::{Cell, MAX_WIDTH, Mask, Source};

/// Supposes numbers on a copy of a state, and takes them back.
pub(crate) struct Consequences<'b> {
    state: &'b State<'b>,
    /// The state, less what the current suppositions strike out.
    trial: State<'b>,
    /// For each house and digit, how many cells of the trial can take it.
    position_counts: Vec<[u8; MAX_WIDTH]>,
    /// The constraints on each cell.
    constraints_at: Vec<SmallVec<[usize; 4]>>,
    /// Each cage's permutations before any supposition, once they have been needed.
    permutations: Vec<OnceCell<Option<Rc<Permutations>>>>,
    /// Scratch space for the techniques that a supposition runs.
    findings: Findings,
}

impl<'b> Consequences<'b> {
    pub fn new(state: &'b State<'b>) -> Self {
        let mut constraints_at = vec![SmallVec::new(); state.layout.len()];
        for (index, constraint) in state.puzzle.constraints().iter().enumerate() {
            for &cell in &constraint.cells {
                constraints_at[cell].push(index);
            }
        }
        let count_positions = |house| state.positions(house).map(|positions| positions.len() as u8);
        Self {
            state,
            trial: state.clone(),
            position_counts: (0..state.layout.houses().len()).map(count_positions).collect(),
            constraints_at,
            permutations: vec![OnceCell::new(); state.puzzle.all_cages().len()],
            findings: Findings::default(),
        }
    }

    /// Supposes a number and takes it back at once.
    pub fn of(&mut self, supposed: Candidate) -> TrialOutcome {
        let outcome = self.suppose(supposed);
        self.take_back(&outcome.struck);
        outcome
    }

    /// Supposes a number. What it strikes out stays so until [`Self::take_back`].
    pub fn suppose(&mut self, supposed: Candidate) -> TrialOutcome {
        let mut struck = self.ruled_out_by(supposed);
        // Of the rules that strike out one candidate, only the first is kept.
        struck.retain(|inference| self.strike_out(inference.candidate));
        let mut forced = Vec::new();
        let dead_end = self.collect_forced(supposed, &struck, &mut forced).err();
        TrialOutcome { struck, forced, dead_end }
    }

    pub fn take_back(&mut self, struck: &[Inference]) {
        for &Inference { candidate: Candidate { cell, digit }, .. } in struck {
            self.trial.pretend(cell, self.trial.mask(cell) | Mask::of(digit));
            for &house in self.state.layout.houses_of(cell) {
                self.position_counts[house][usize::from(digit)] += 1;
            }
        }
    }

    /// Takes a candidate from the trial, and returns whether it was still there.
    fn strike_out(&mut self, Candidate { cell, digit }: Candidate) -> bool {
        let was_there = self.trial.mask(cell).has(digit);
        if was_there {
            self.trial.pretend(cell, self.trial.mask(cell) - Mask::of(digit));
            for &house in self.state.layout.houses_of(cell) {
                self.position_counts[house][usize::from(digit)] -= 1;
            }
        }
        was_there
    }

    /// What each of a cell's rules makes of a number there. Each rule sees only that number, so that a link can name
    /// the one rule behind an elimination.
    fn ruled_out_by(&mut self, Candidate { cell, digit }: Candidate) -> Vec<Inference> {
        let state = self.state;
        let before = self.trial.mask(cell);
        let mut struck = Vec::with_capacity(24);
        let mut strike = |cell, mask: Mask, rule| {
            for digit in (mask & state.candidates(cell)).digits() {
                struck.push(Inference { candidate: Candidate::new(cell, digit), rule });
            }
        };
        strike(cell, before - Mask::of(digit), Cause::Cell(cell));
        for rival in state.puzzle.rivals(cell) {
            strike(rival, Mask::of(digit), Cause::NoRepeat);
        }
        self.trial.pretend(cell, Mask::of(digit));
        // A cage with no target only forbids repeats, which the rivals have covered.
        for cage in state.cages_at(cell).filter(|&cage| state.cage(cage).has_target()) {
            if let Some((cells, usable)) = self.usable(cage) {
                for (position, &cell) in cells.iter().enumerate() {
                    strike(cell, self.trial.mask(cell) - usable.get(position), Cause::Cage(cage));
                }
            } else {
                arrangement::find(&self.trial, cage, &mut self.findings);
                self.findings.drain(state, |cell, mask| strike(cell, mask, Cause::Cage(cage)));
            }
        }
        for &constraint in &self.constraints_at[cell] {
            let cause = match state.constraint(constraint).source {
                Source::Clue(clue) => Cause::Clue(clue),
                Source::Unmarked(_) => Cause::UnmarkedEdge(constraint),
            };
            constraints::find(&self.trial, constraint, &mut self.findings);
            self.findings.drain(state, |cell, mask| strike(cell, mask, cause));
        }
        self.trial.pretend(cell, before);
        struck
    }

    /// Collects what the struck candidates force in cells, houses and cages, or names a rule that cannot be kept.
    fn collect_forced(
        &self,
        supposed: Candidate,
        struck: &[Inference],
        forced: &mut Vec<Inference>,
    ) -> Result<(), Cause> {
        let trial = &self.trial;
        let mut force = |cell, digit, rule| {
            let candidate = Candidate::new(cell, digit);
            if candidate != supposed && forced.iter().all(|inference| inference.candidate != candidate) {
                forced.push(Inference { candidate, rule });
            }
        };

        let mut changed_cages: SmallVec<[usize; 32]> = SmallVec::new();
        for cell in struck.chunk_by(|a, b| a.candidate.cell == b.candidate.cell).map(|run| run[0].candidate.cell) {
            if trial.mask(cell).is_empty() {
                // A cage or clue that cannot be kept strikes out the supposed number itself.
                let culprit = struck.iter().find(|inference| inference.candidate == supposed);
                return Err(culprit.map_or(Cause::Cell(cell), |inference| inference.rule));
            }
            if let Some(digit) = trial.mask(cell).single() {
                force(cell, digit, Cause::Cell(cell));
            }
            for cage in trial.cages_at(cell) {
                if !changed_cages.contains(&cage) && trial.cage(cage).has_target() {
                    changed_cages.push(cage);
                }
            }
        }

        for &Inference { candidate: Candidate { cell, digit }, .. } in struck {
            for &house in trial.layout.houses_of(cell) {
                if self.position_counts[house][usize::from(digit)] < 2 {
                    let rule = Cause::House(house, digit);
                    let only = trial.house(house).iter().find(|&&other| trial.mask(other).has(digit)).ok_or(rule)?;
                    force(*only, digit, rule);
                }
            }
        }

        for cage in changed_cages {
            let Some((cells, usable)) = self.usable(cage) else { continue };
            if usable == PackedMasks::NONE {
                return Err(Cause::Cage(cage));
            }
            for (position, &cell) in cells.iter().enumerate() {
                if let Some(digit) = usable.get(position).single() {
                    force(cell, digit, Cause::Cage(cage));
                }
            }
        }
        Ok(())
    }

    /// A listed cage's empty cells, and those of their candidates on the trial that some permutation uses.
    fn usable(&self, cage: usize) -> Option<(&'b [Cell], PackedMasks)> {
        let cluster = self.state.open_cluster(cage)?;
        let permutations = self.permutations[cage].get_or_init(|| self.state.permutations(cage)).as_ref()?;
        let usable = match &permutations.all {
            Some(all) => cluster.pack(|cell| self.trial.mask(cell)).used_by(all),
            None => self.trial.open_cage(cage)?.usable(),
        };
        Some((cluster.cells(), usable))
    }
}
