//! What supposing one number does straight away: the single link that chains are made of.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::board::Board;
use super::findings::Findings;
use super::open_cage::{Fillings, OpenCage};
use super::squares::Notes;
use super::techniques::{arrangement, arrow, neighbours, quad, renban};
use crate::puzzle::{Cell, Digit, Mask};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub fn index(self) -> usize {
        9 * self.cell + usize::from(self.digit)
    }
}

/// A rule that strikes out a candidate, forces one, or cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// No number twice in a house, or in a cage that may not repeat.
    NoRepeat,
    Cage(usize),
    /// A unit of `Scope::Pairs`.
    Clue(usize),
    /// A square holds one number.
    Square(Cell),
    /// A house holds every number.
    House(usize, Digit),
}

#[derive(Clone, Copy)]
pub(super) struct Effect {
    pub candidate: Candidate,
    pub rule: Rule,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// By the rules that the square itself is under, each candidate by the plainest of them.
    pub struck: Vec<Effect>,
    /// By one more rule, once those are gone.
    pub forced: Vec<Effect>,
    pub dead_end: Option<Rule>,
}

/// A board on which numbers can be supposed and taken back.
pub(super) struct Consequences<'b> {
    board: &'b Board<'b>,
    trial: Board<'b>,
    /// For each house and digit, how many squares of the trial can take it.
    places: Vec<[u8; 9]>,
    clues_at: Vec<SmallVec<[usize; 4]>>,
    /// For each cage, every way to fill it on the board.
    fillings: Vec<OnceCell<Option<Rc<Fillings>>>>,
    findings: Findings,
}

impl<'b> Consequences<'b> {
    pub fn new(board: &'b Board<'b>) -> Self {
        let mut clues_at = vec![SmallVec::new(); board.layout.len()];
        for unit in 0..board.clue_units() {
            board.clue_cells(unit).iter().for_each(|&cell| clues_at[cell].push(unit));
        }
        let places = |house| board.homes(house).map(|homes| homes.len() as u8);
        Self {
            board,
            trial: board.clone(),
            places: (0..board.layout.houses().len()).map(places).collect(),
            clues_at,
            fillings: vec![OnceCell::new(); board.puzzle.all_cages().len()],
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
            for &house in self.board.layout.houses_of(cell) {
                self.places[house][usize::from(digit)] += 1;
            }
        }
    }

    /// Says whether it was still there.
    fn strike_out(&mut self, Candidate { cell, digit }: Candidate) -> bool {
        let was_there = self.trial.mask(cell).has(digit);
        if was_there {
            self.trial.pretend(cell, self.trial.mask(cell) - Mask::of(digit));
            for &house in self.board.layout.houses_of(cell) {
                self.places[house][usize::from(digit)] -= 1;
            }
        }
        was_there
    }

    /// Each rule sees only the supposed number, so that a link can name the one rule behind a loss.
    fn strike(&mut self, Candidate { cell, digit }: Candidate) -> Vec<Effect> {
        let (board, before, mut struck) = (self.board, self.trial.mask(cell), Vec::with_capacity(24));
        let mut strike = |cell, mask: Mask, rule| {
            for digit in (mask & board.candidates(cell)).digits() {
                struck.push(Effect { candidate: Candidate::new(cell, digit), rule });
            }
        };
        strike(cell, before - Mask::of(digit), Rule::Square(cell));
        board.rivals(cell).for_each(|rival| strike(rival, Mask::of(digit), Rule::NoRepeat));
        self.trial.pretend(cell, Mask::of(digit));
        for cage in board.cages_at(cell) {
            if let Some((cells, usable)) = self.usable(cage) {
                for (index, &cell) in cells.iter().enumerate() {
                    strike(cell, self.trial.mask(cell) - usable.get(index), Rule::Cage(cage));
                }
            } else {
                arrangement::find(&self.trial, cage, &mut self.findings);
                self.findings.drain(board, |cell, mask| strike(cell, mask, Rule::Cage(cage)));
            }
        }
        for &unit in &self.clues_at[cell] {
            neighbours::find(&self.trial, unit, &mut self.findings);
            if unit < board.puzzle.all_clues().len() {
                for find in [quad::find, renban::find, arrow::find] {
                    find(&self.trial, unit, &mut self.findings);
                }
            }
            self.findings.drain(board, |cell, mask| strike(cell, mask, Rule::Clue(unit)));
        }
        self.trial.pretend(cell, before);
        struck
    }

    /// Collects what is forced on the trial board, or names the rule that cannot be kept there.
    fn follow(&self, supposed: Candidate, struck: &[Effect], forced: &mut Vec<Effect>) -> Result<(), Rule> {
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
                return Err(culprit.map_or(Rule::Square(cell), |effect| effect.rule));
            }
            if let Some(digit) = trial.mask(cell).single() {
                force(cell, digit, Rule::Square(cell));
            }
            trial.cages_at(cell).for_each(|cage| {
                if !cages.contains(&cage) {
                    cages.push(cage);
                }
            });
        }
        for &Effect { candidate: Candidate { cell, digit }, .. } in struck {
            let is_scarce = |&&house: &&usize| self.places[house][usize::from(digit)] < 2;
            for &house in trial.layout.houses_of(cell).iter().filter(is_scarce) {
                let home = trial.house(house).iter().find(|&&home| trial.mask(home).has(digit));
                force(*home.ok_or(Rule::House(house, digit))?, digit, Rule::House(house, digit));
            }
        }
        for cage in cages {
            let Some((cells, usable)) = self.usable(cage) else { continue };
            if usable == Notes::NONE {
                return Err(Rule::Cage(cage));
            }
            for (index, &cell) in cells.iter().enumerate() {
                usable.get(index).single().into_iter().for_each(|digit| force(cell, digit, Rule::Cage(cage)));
            }
        }
        Ok(())
    }

    /// A listed cage's empty squares, and those of their candidates on the trial that some filling uses.
    fn usable(&self, cage: usize) -> Option<(&'b [Cell], Notes)> {
        let squares = self.board.open_squares(cage)?;
        let fillings = self.fillings[cage].get_or_init(|| self.board.fillings(cage)).as_ref()?;
        let notes = squares.notes(|cell| self.trial.mask(cell));
        let usable = match &fillings.all {
            Some(fillings) => notes.covered_by(fillings),
            None => self.trial.open_cage(cage).map(OpenCage::usable)?,
        };
        Some((squares.cells(), usable))
    }
}
