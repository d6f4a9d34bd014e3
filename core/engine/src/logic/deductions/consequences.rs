//! What supposing one number does straight away: the single link that chains are made of.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::findings::Findings;
use super::{arrangement, constraints};
use crate::logic::state::State;
use crate::logic::state::open_cage::{Fillings, OpenCage};
use crate::logic::state::outcome::{Candidate, Cause, Effect, Outcome};
use crate::logic::state::squares::Packed;
use crate::puzzle::{Cell, MAX_WIDTH, Mask, Source};

/// A state on which numbers can be supposed and taken back.
pub struct Consequences<'b> {
    state: &'b State<'b>,
    trial: State<'b>,
    /// For each house and digit, how many squares of the trial can take it.
    places: Vec<[u8; MAX_WIDTH]>,
    constraints_at: Vec<SmallVec<[usize; 4]>>,
    /// For each cage, every way to fill it on the state.
    fillings: Vec<OnceCell<Option<Rc<Fillings>>>>,
    findings: Findings,
}

impl<'b> Consequences<'b> {
    pub fn new(state: &'b State<'b>) -> Self {
        let mut constraints_at = vec![SmallVec::new(); state.layout.len()];
        for (unit, constraint) in state.puzzle.constraints().iter().enumerate() {
            constraint.cells.iter().for_each(|&cell| constraints_at[cell].push(unit));
        }
        let places = |house| state.homes(house).map(|homes| homes.len() as u8);
        Self {
            state,
            trial: state.clone(),
            places: (0..state.layout.houses().len()).map(places).collect(),
            constraints_at,
            fillings: vec![OnceCell::new(); state.puzzle.all_cages().len()],
            findings: Findings::default(),
        }
    }

    /// Leaves the trial as it was.
    pub fn of(&mut self, supposed: Candidate) -> Outcome {
        let outcome = self.suppose(supposed);
        self.take_back(&outcome.struck);
        outcome
    }

    /// What it strikes out stays so for later suppositions.
    pub fn suppose(&mut self, supposed: Candidate) -> Outcome {
        let mut outcome = Outcome { struck: self.strike(supposed), ..Outcome::default() };
        outcome.struck.retain(|effect| self.strike_out(effect.candidate));
        outcome.dead_end = self.follow(supposed, &outcome.struck, &mut outcome.forced).err();
        outcome
    }

    pub fn take_back(&mut self, struck: &[Effect]) {
        for &Effect { candidate: Candidate { cell, digit }, .. } in struck {
            self.trial.pretend(cell, self.trial.mask(cell) | Mask::of(digit));
            for &house in self.state.layout.houses_of(cell) {
                self.places[house][usize::from(digit)] += 1;
            }
        }
    }

    /// Says whether it was still there.
    fn strike_out(&mut self, Candidate { cell, digit }: Candidate) -> bool {
        let was_there = self.trial.mask(cell).has(digit);
        if was_there {
            self.trial.pretend(cell, self.trial.mask(cell) - Mask::of(digit));
            for &house in self.state.layout.houses_of(cell) {
                self.places[house][usize::from(digit)] -= 1;
            }
        }
        was_there
    }

    /// Each rule sees only the supposed number, so that a link can name the one rule behind a loss.
    fn strike(&mut self, Candidate { cell, digit }: Candidate) -> Vec<Effect> {
        let (state, before, mut struck) = (self.state, self.trial.mask(cell), Vec::with_capacity(24));
        let mut strike = |cell, mask: Mask, rule| {
            for digit in (mask & state.candidates(cell)).digits() {
                struck.push(Effect { candidate: Candidate::new(cell, digit), rule });
            }
        };
        strike(cell, before - Mask::of(digit), Cause::Square(cell));
        state.puzzle.rivals(cell).for_each(|rival| strike(rival, Mask::of(digit), Cause::NoRepeat));
        self.trial.pretend(cell, Mask::of(digit));
        // A cage with no target has said all that it says directly.
        for cage in state.cages_at(cell).filter(|&cage| state.cage(cage).has_target()) {
            if let Some((cells, usable)) = self.usable(cage) {
                for (index, &cell) in cells.iter().enumerate() {
                    strike(cell, self.trial.mask(cell) - usable.get(index), Cause::Cage(cage));
                }
            } else {
                arrangement::find(&self.trial, cage, &mut self.findings);
                self.findings.drain(state, |cell, mask| strike(cell, mask, Cause::Cage(cage)));
            }
        }
        for &unit in &self.constraints_at[cell] {
            let cause = match state.constraint(unit).source {
                Source::Clue(clue) => Cause::Clue(clue),
                Source::Unmarked(_) => Cause::UnmarkedEdge(unit),
            };
            constraints::find(&self.trial, unit, &mut self.findings);
            self.findings.drain(state, |cell, mask| strike(cell, mask, cause));
        }
        self.trial.pretend(cell, before);
        struck
    }

    /// Collects what is forced on the trial state, or names the rule that cannot be kept there.
    fn follow(&self, supposed: Candidate, struck: &[Effect], forced: &mut Vec<Effect>) -> Result<(), Cause> {
        let trial = &self.trial;
        let mut force = |cell, digit, rule| {
            let candidate = Candidate::new(cell, digit);
            if candidate != supposed && forced.iter().all(|effect| effect.candidate != candidate) {
                forced.push(Effect { candidate, rule });
            }
        };
        let mut cages: SmallVec<[usize; 32]> = SmallVec::new();
        for cell in struck.chunk_by(|a, b| a.candidate.cell == b.candidate.cell).map(|run| run[0].candidate.cell) {
            if trial.mask(cell).is_empty() {
                // A cage or clue that cannot be kept strikes out the supposed number itself.
                let culprit = struck.iter().find(|effect| effect.candidate == supposed);
                return Err(culprit.map_or(Cause::Square(cell), |effect| effect.rule));
            }
            if let Some(digit) = trial.mask(cell).single() {
                force(cell, digit, Cause::Square(cell));
            }
            trial.cages_at(cell).for_each(|cage| {
                if !cages.contains(&cage) && trial.cage(cage).has_target() {
                    cages.push(cage);
                }
            });
        }
        for &Effect { candidate: Candidate { cell, digit }, .. } in struck {
            let is_scarce = |&&house: &&usize| self.places[house][usize::from(digit)] < 2;
            for &house in trial.layout.houses_of(cell).iter().filter(is_scarce) {
                let home = trial.house(house).iter().find(|&&home| trial.mask(home).has(digit));
                force(*home.ok_or(Cause::House(house, digit))?, digit, Cause::House(house, digit));
            }
        }
        for cage in cages {
            let Some((cells, usable)) = self.usable(cage) else { continue };
            if usable == Packed::NONE {
                return Err(Cause::Cage(cage));
            }
            for (index, &cell) in cells.iter().enumerate() {
                usable.get(index).single().into_iter().for_each(|digit| force(cell, digit, Cause::Cage(cage)));
            }
        }
        Ok(())
    }

    /// A listed cage's empty squares, and those of their candidates on the trial that some filling uses.
    fn usable(&self, cage: usize) -> Option<(&'b [Cell], Packed)> {
        let squares = self.state.open_squares(cage)?;
        let fillings = self.fillings[cage].get_or_init(|| self.state.fillings(cage)).as_ref()?;
        let notes = squares.notes(|cell| self.trial.mask(cell));
        let usable = match &fillings.all {
            Some(fillings) => notes.covered_by(fillings),
            None => self.trial.open_cage(cage).map(OpenCage::usable)?,
        };
        Some((squares.cells(), usable))
    }
}
