//! Depth-first search over guesses of whether a group has a digit.

use super::answers::Answers;
use super::bounds::Domain;
use super::brancher::{Brancher, Guess};
use super::compile::compile;
use super::propagate::Propagator;
use super::tables::{IndexedTables, ListedTables, Tables};
use crate::Cancel;
use crate::puzzle::{Digit, Puzzle};

/// The budget that the app gives [`solve_within`](crate::solver::solve_within) for an opened puzzle: a few seconds on
/// a desktop core at the worst.
pub const DEFAULT_BUDGET: u64 = 1_000_000;

/// How much of the propagator's work makes one unit of a budget.
const WORK_PER_UNIT: u64 = 1000;
/// Every search gets these units on top of its budget, so that a budget of zero still settles an easy puzzle.
const FREE_UNITS: u64 = 100;
/// The dead ends before the first restart. The gaps then grow, so that a search always ends.
const FIRST_RESTART: u64 = 8;
/// Once the opposite of one of the first so many guesses has been tried, the search is too far along to restart.
const FIRST_GUESSES: usize = 4;

/// Looks for up to two answers, as digits. `budget` counts work, in units of a few microseconds.
pub fn search(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Answers<Digit> {
    if IndexedTables::suit(puzzle.layout()) {
        search_with::<IndexedTables>(puzzle, budget, cancel)
    } else {
        search_with::<ListedTables>(puzzle, budget, cancel)
    }
}

pub(super) fn search_with<T: Tables>(puzzle: &Puzzle, budget: u64, cancel: &Cancel) -> Answers<Digit> {
    let layout = puzzle.layout();
    let model = compile(puzzle);
    let Some(propagator) = Propagator::new(&model, T::new(layout, &model.groups)) else { return Answers::None };
    let search = DepthFirst {
        root: propagator.domains.clone(),
        propagator,
        brancher: Brancher::new(&model.groups, layout.width()),
        untried: Vec::new(),
        saved_domains: Vec::new(),
        depth: 0,
        is_at_dead_end: false,
    };
    search.run(layout.len(), budget, cancel)
}

struct DepthFirst<'m, T> {
    propagator: Propagator<'m, T>,
    brancher: Brancher,
    /// The domains before any guess.
    root: Vec<Domain>,
    /// The opposite of each guess on the current path, unless it has been tried.
    untried: Vec<Guess>,
    /// Every group's domain before each of `untried`, end to end.
    saved_domains: Vec<Domain>,
    /// How many guesses are on the current path.
    depth: usize,
    is_at_dead_end: bool,
}

impl<T: Tables> DepthFirst<'_, T> {
    fn run(mut self, cells: usize, budget: u64, cancel: &Cancel) -> Answers<Digit> {
        let mut first_answer: Option<Vec<Digit>> = None;
        let mut dead_ends = 0;
        let mut next_restart = FIRST_RESTART;
        while self.propagator.work / WORK_PER_UNIT <= budget.saturating_add(FREE_UNITS) && !cancel.is_cancelled() {
            if !self.is_at_dead_end {
                if let Some(guess) = self.choose_guess() {
                    self.descend(guess);
                    continue;
                }
                let answer =
                    self.propagator.domains[..cells].iter().filter_map(|cell| cell.possible.single()).collect();
                match first_answer {
                    Some(first) if first != answer => return Answers::Several([first, answer]),
                    // After a restart, the first answer comes up again.
                    _ => first_answer = Some(answer),
                }
            }
            dead_ends += 1;
            if dead_ends == next_restart {
                next_restart += 1 + next_restart * 2 / 5;
                if self.has_barely_begun() {
                    self.restart();
                    continue;
                }
            }
            let Some(opposite) = self.backtrack() else { return first_answer.map_or(Answers::None, Answers::One) };
            self.follow(opposite);
        }
        Answers::Unknown
    }

    /// None once every digit is decided.
    fn choose_guess(&mut self) -> Option<Guess> {
        self.propagator.work += 2 * self.root.len() as u64;
        self.brancher.choose(&self.propagator.domains, self.depth + 1)
    }

    /// Follows a new guess, and saves what is needed to try its opposite later.
    fn descend(&mut self, guess: Guess) {
        self.untried.push(Guess { has_digit: !guess.has_digit, ..guess });
        self.saved_domains.extend_from_slice(&self.propagator.domains);
        self.follow(guess);
    }

    fn follow(&mut self, guess: Guess) {
        let outcome = self.propagator.assume(guess.group, guess.digit, guess.has_digit);
        match &outcome {
            Ok(gain) => self.brancher.learn_from_gain(guess, *gain),
            Err(dead_end) => self.brancher.learn_from_dead_end(guess, self.propagator.groups_of(dead_end)),
        }
        self.is_at_dead_end = outcome.is_err();
        self.depth = guess.depth;
    }

    /// Goes back to just before the latest guess whose opposite is untried, and returns that opposite.
    fn backtrack(&mut self) -> Option<Guess> {
        let opposite = self.untried.pop()?;
        let start = self.untried.len() * self.root.len();
        self.propagator.domains.copy_from_slice(&self.saved_domains[start..]);
        self.saved_domains.truncate(start);
        Some(opposite)
    }

    /// The first guesses matter most and were made knowing least, so they are made anew while that loses little.
    fn has_barely_begun(&self) -> bool {
        self.untried.get(FIRST_GUESSES - 1).is_some_and(|guess| guess.depth == FIRST_GUESSES)
    }

    fn restart(&mut self) {
        self.brancher.decay_conflict_weights();
        self.propagator.domains.copy_from_slice(&self.root);
        self.untried.clear();
        self.saved_domains.clear();
        self.depth = 0;
        self.is_at_dead_end = false;
    }
}
