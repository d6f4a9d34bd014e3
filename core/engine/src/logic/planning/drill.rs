//! Finds the place on the way through a puzzle where one technique is best practised.

use super::grade::{grade, work_of_units};
use super::practice::Practice;
use crate::logic::deductions::findings::Findings;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle};

/// A position in which a technique finds something that no easier one does.
#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Practice,
    /// The step to teach: of those that no easier technique makes, the one with the shortest reason.
    pub step: Step,
    /// Every step of the technique here. A player may find any of them.
    pub steps: Vec<Step>,
}

/// The numbers and eliminations at one moment of a solve.
struct Moment {
    numbers: Vec<Option<Digit>>,
    ruled_out: Vec<Mask>,
}

impl Drill {
    /// None if the technique has nothing of its own to show here.
    pub fn at(technique: Technique, position: Practice) -> Option<Self> {
        let state = State::new(&position.puzzle, &position.numbers, &position.ruled_out);
        let (step, steps) = DrillSearch::new(technique, usize::MAX).steps(&state)?;
        Some(Self { position, step, steps })
    }
}

/// Looks for a drill in one puzzle after another.
pub(crate) struct DrillSearch {
    technique: Technique,
    /// In about microseconds.
    pub work: usize,
    most_work: usize,
}

impl DrillSearch {
    pub fn new(technique: Technique, most_work: usize) -> Self {
        Self { technique, work: 0, most_work }
    }

    /// The first of the likely moments whose step can be checked by eye.
    pub fn find(&mut self, puzzle: &Puzzle, answer: &[Digit]) -> Option<Drill> {
        let is_gentle = self.technique.level() == Level::Gentle;
        let moments = if is_gentle { self.with_numbers_alone(puzzle, answer) } else { self.where_stuck(puzzle) };
        for Moment { numbers, ruled_out } in moments {
            if self.work > self.most_work {
                break;
            }
            let state = State::new(puzzle, &numbers, &ruled_out);
            // The first quarter of the work holds out for a board that is easy to read.
            if !is_gentle && is_crowded(&state) && self.work < self.most_work / 4 {
                continue;
            }
            let found = self.steps(&state);
            if let Some((step, steps)) = found.filter(|(step, _)| !step.is_too_long()) {
                let position = Practice { puzzle: puzzle.clone(), answer: answer.to_vec(), numbers, ruled_out };
                return Some(Drill { position, step, steps });
            }
        }
        None
    }

    /// A gentle technique needs no earlier eliminations. A board that is half full comes first, since an emptier one has
    /// too many notes to read, and a fuller one too little to look for.
    fn with_numbers_alone(&mut self, puzzle: &Puzzle, answer: &[Digit]) -> Vec<Moment> {
        let solved = grade(puzzle, Level::Gentle);
        self.work += solved.work;
        let order: Vec<Cell> = solved.order.into_iter().filter(|&cell| puzzle.givens()[cell].is_none()).collect();
        let after = |count: usize| {
            let mut numbers = puzzle.givens().to_vec();
            for &cell in &order[..count] {
                numbers[cell] = Some(answer[cell]);
            }
            Moment { numbers, ruled_out: vec![Mask::EMPTY; answer.len()] }
        };
        let half = order.len() / 2;
        (0..half).rev().chain(half..order.len()).map(after).collect()
    }

    /// Each moment at which the gentle techniques are stuck. First come those at which no easier technique helps
    /// either, and then the rest, the latest first.
    fn where_stuck(&mut self, puzzle: &Puzzle) -> Vec<Moment> {
        let mut state = State::new(puzzle, puzzle.givens(), &[]);
        let mut ladder = Ladder::default();
        let (mut best, mut others) = (Vec::new(), Vec::new());
        let graded = || Technique::ALL.iter().copied().filter(|technique| technique.is_graded());
        let gentle = || graded().filter(|technique| technique.level() == Level::Gentle);
        while self.work <= self.most_work {
            while self.apply_first(gentle(), &mut ladder, &mut state).is_some() {}
            let all = puzzle.layout().all_digits();
            let ruled_out = state.masks().iter().map(|&mask| all - mask).collect();
            let moment = Moment { numbers: state.numbers().to_vec(), ruled_out };
            match self.apply_first(graded(), &mut ladder, &mut state) {
                Some(next) if next >= self.technique => best.push(moment),
                Some(_) => others.push(moment),
                None => break,
            }
        }
        best.extend(others.into_iter().rev());
        best
    }

    /// Makes the steps of the first technique that has any, and returns that technique.
    fn apply_first(
        &mut self,
        techniques: impl Iterator<Item = Technique>,
        ladder: &mut Ladder,
        state: &mut State,
    ) -> Option<Technique> {
        for technique in techniques {
            let has_stepped = self.make_steps(technique, ladder, state);
            if has_stepped {
                return Some(technique);
            }
        }
        None
    }

    /// Returns whether the technique had any.
    fn make_steps(&mut self, technique: Technique, ladder: &mut Ladder, state: &mut State) -> bool {
        let mut findings = Findings::default();
        let mut units = 0;
        let has_found = ladder.sweep(state, technique, |state, unit| {
            technique.finder()(state, unit, &mut findings);
            findings.apply(state);
            units += 1;
        });
        self.work += work_of(technique, units, state);
        has_found
    }

    /// The step to teach, and all the steps.
    fn steps(&mut self, state: &State) -> Option<(Step, Vec<Step>)> {
        self.work += state.layout.len();
        let mut own = vec![Mask::EMPTY; state.layout.len()];
        self.run(self.technique, state, |cell, digits| own[cell] |= digits);
        for &easier in &Technique::ALL[..self.technique as usize] {
            if own.iter().all(|digits| digits.is_empty()) {
                return None;
            }
            self.run(easier, state, |cell, digits| own[cell] -= digits);
        }
        let mut findings = Findings::worded(self.technique);
        self.technique.find_all(state, &mut findings);
        self.work += findings.steps.iter().map(Step::length).sum::<usize>();
        let is_new = |step: &&Step| match step.place {
            Some((cell, _)) if step.remove.is_empty() => !own[cell].is_empty(),
            _ => step.remove.iter().any(|&(cell, digits)| !(own[cell] & digits).is_empty()),
        };
        let step = findings.steps.iter().filter(is_new).min_by_key(|step| step.length())?.clone();
        Some((step, findings.steps))
    }

    /// Reports what a technique would take from each cell. Placing a number takes all the others.
    fn run(&mut self, technique: Technique, state: &State, mut report: impl FnMut(Cell, Mask)) {
        let mut findings = Findings::for_hints();
        technique.find_all(state, &mut findings);
        self.work += work_of(technique, technique.units(state).len(), state);
        for (cell, digits) in findings.eliminations {
            report(cell, digits);
        }
        for (cell, digit) in findings.placements {
            report(cell, state.layout.all_digits() - Mask::of(digit));
        }
    }
}

fn candidate_count(state: &State) -> usize {
    state.layout.cells().map(|cell| state.candidates(cell).len()).sum()
}

/// Whether more than two fifths of all candidates are left, which makes a pattern hard to see.
fn is_crowded(state: &State) -> bool {
    5 * candidate_count(state) > 2 * state.layout.len() * state.layout.width()
}

/// In about microseconds.
fn work_of(technique: Technique, units: usize, state: &State) -> usize {
    match technique {
        Technique::Chain => units * 12 * candidate_count(state),
        Technique::Net | Technique::ForcingChain => units * 200 * candidate_count(state),
        Technique::KeptCage => units * 50,
        _ => work_of_units(technique, units),
    }
}
