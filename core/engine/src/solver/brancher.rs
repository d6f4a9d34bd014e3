//! Chooses the search's guesses, and learns as it goes which of them pay.
//!
//! A guess's score is a weighted sum of logarithms. The constants were fitted together, so change them with a benchmark.

use super::bounds::{Domain, Group, logarithm};
use super::propagate::Propagator;
use super::tables::{Sets, Tables};
use crate::puzzle::{Digit, MAX_WIDTH};

/// The gain that a dead end counts as, and the most that any guess does.
const DEAD_END_GAIN: u32 = 15_300;
/// High, so that a guess which has not been tried gets its turn.
const UNTRIED_GAIN: u64 = 11_500;
/// Keeps a guess that gains nothing one way from scoring nothing.
const LEAST_GAIN: u32 = 1800;
/// How many gains, and how many depths, their running means stand for.
const GAINS_REMEMBERED: u32 = 10;
const DEPTHS_REMEMBERED: i32 = 16;

/// For a dead end at the usual depth. It doubles for each so many 16ths of a guess sooner.
const USUAL_BLAME_BITS: i32 = 8;
const DEPTH_PER_DOUBLING: i32 = 13;
/// The group that was guessed about is blamed so many times over.
const GUESSED_BLAME: u64 = 2;
const FIRST_BLAME: u64 = 128;

const LESSER_GAIN_WEIGHT: i32 = 11;
const GREATER_GAIN_WEIGHT: i32 = 7;
const BLAME_WEIGHT: i32 = 15;
const ENTROPY_WEIGHT: i32 = -7;
const UNDECIDED_WEIGHT: i32 = -14;
/// For groups of one cell, two, and so on. A few cells decide more than one does, and leave their order open.
const SIZE_SCORES: [i32; 5] = [750, 1000, 1800, 700, 1000];

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub group: Group,
    pub digit: Digit,
    pub has_it: bool,
    /// The first guess has depth 1.
    pub depth: usize,
}

/// What the guesses about one group have brought.
struct Record {
    /// For each digit, the running means of the gain without it and with it.
    gains: [[Option<u32>; 2]; MAX_WIDTH],
    /// Their score: a good guess gains a lot either way.
    promise: [i32; MAX_WIDTH],
    top_promise: i32,
    size_score: i32,
    /// Grows with each dead end that the group was part of.
    blame: u64,
}

pub(super) struct Brancher {
    records: Vec<Record>,
    total_blame: u64,
    /// The running mean of the dead ends' depths, in 16ths.
    usual_depth: Option<i32>,
    /// By the mask of a group's undecided digits.
    undecided_scores: Vec<i32>,
}

impl Brancher {
    pub fn new(groups: &[Sets], width: usize) -> Self {
        let promise = (LESSER_GAIN_WEIGHT + GREATER_GAIN_WEIGHT) * logarithm(UNTRIED_GAIN);
        let record = |sets: &Sets| Record {
            gains: [[None; 2]; MAX_WIDTH],
            promise: std::array::from_fn(|digit| if digit < width { promise } else { 0 }),
            top_promise: promise,
            size_score: SIZE_SCORES[sets.size.min(SIZE_SCORES.len()) - 1],
            blame: FIRST_BLAME,
        };
        Self {
            records: groups.iter().map(record).collect(),
            total_blame: FIRST_BLAME * groups.len() as u64,
            usual_depth: None,
            undecided_scores: (0..1_u32 << width)
                .map(|digits| UNDECIDED_WEIGHT * logarithm(digits.count_ones().into()))
                .collect(),
        }
    }

    /// None once every digit is decided.
    pub fn choose(&self, domains: &[Domain], depth: usize) -> Option<Guess> {
        // Some blame counts against every group, so that the blameless are not passed over for ever.
        let common_blame = self.total_blame / (8 * domains.len()) as u64;
        let mut best = (i32::MIN, None);
        for (group, (domain, record)) in (0..).zip(domains.iter().zip(&self.records)) {
            let of_group = BLAME_WEIGHT * logarithm(record.blame + common_blame)
                + ENTROPY_WEIGHT * i32::from(domain.entropy)
                + self.undecided_scores[usize::from(domain.undecided.0)]
                + record.size_score;
            let at_most = if domain.undecided.is_empty() { i32::MIN } else { of_group + record.top_promise };
            if at_most > best.0 {
                for digit in domain.undecided.digits() {
                    let score = of_group + record.promise[usize::from(digit)];
                    if score > best.0 {
                        best = (score, Some(Guess { group, digit, has_it: true, depth }));
                    }
                }
            }
        }
        best.1
    }

    /// False at a dead end.
    pub fn follow(&mut self, guess: Guess, propagator: &mut Propagator<impl Tables>) -> bool {
        let outcome = propagator.assume(guess.group, guess.digit, guess.has_it);
        if let Err(dead_end) = &outcome {
            self.blame(guess, propagator.groups_of(dead_end));
        }
        let gain = outcome.as_ref().map_or(DEAD_END_GAIN, |&gain| gain.min(DEAD_END_GAIN)) + LEAST_GAIN;
        let Record { gains, promise, top_promise, .. } = &mut self.records[usize::from(guess.group)];
        let gains = &mut gains[usize::from(guess.digit)];
        let mean = &mut gains[usize::from(guess.has_it)];
        *mean = Some(mean.map_or(gain, |mean| ((GAINS_REMEMBERED - 1) * mean + gain) / GAINS_REMEMBERED));
        let [without, with] = gains.map(|gain| logarithm(gain.unwrap_or(LEAST_GAIN).into()));
        promise[usize::from(guess.digit)] =
            LESSER_GAIN_WEIGHT * without.min(with) + GREATER_GAIN_WEIGHT * without.max(with);
        *top_promise = promise.iter().copied().fold(0, i32::max);
        outcome.is_ok()
    }

    /// The sooner a dead end comes, the more of the search it cuts off, and the more its groups deserve a guess.
    fn blame(&mut self, guess: Guess, culprits: &[Group]) {
        let depth = 16 * guess.depth as i32;
        let usual = self.usual_depth.map_or(depth, |usual| usual + (depth - usual) / DEPTHS_REMEMBERED);
        self.usual_depth = Some(usual);
        let blame = 1 << (USUAL_BLAME_BITS + (usual - depth) / DEPTH_PER_DOUBLING).clamp(0, 2 * USUAL_BLAME_BITS);
        let shares = culprits.iter().map(|&group| (group, blame)).chain([(guess.group, GUESSED_BLAME * blame)]);
        for (group, blame) in shares {
            self.records[usize::from(group)].blame += blame;
            self.total_blame += blame;
        }
    }

    /// What went wrong in an abandoned search counts for less in the next.
    pub fn decay_blame(&mut self) {
        self.records.iter_mut().for_each(|record| record.blame = record.blame * 3 / 5);
        self.total_blame = self.total_blame * 3 / 5;
    }
}
