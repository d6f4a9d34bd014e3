//! Chooses the search's guesses, and learns as it goes which of them pay.
//!
//! A guess's *gain* is the entropy that it removes. A group's *conflict weight* grows with each dead end that it is
//! part of. A guess's score is a weighted sum of logarithms. The constants were fitted together, so change them with a
//! benchmark.

use super::bounds::{Domain, GroupId, logarithm};
use super::tables::GroupSets;
use crate::puzzle::{Digit, MAX_WIDTH};

/// The gain that a dead end counts as. No guess counts as more.
const DEAD_END_GAIN: u32 = 15_300;
/// This is high, so that a guess which has not been tried gets its turn.
const UNTRIED_GAIN: u64 = 11_500;
/// This is added to every gain, so that a guess which gains nothing one way still has a score.
const LEAST_GAIN: u32 = 1800;
/// How many gains, and how many depths, their running means stand for.
const GAINS_REMEMBERED: u32 = 10;
const DEPTHS_REMEMBERED: i32 = 16;

/// A dead end at the usual depth adds two to this power to a conflict weight.
const USUAL_CONFLICT_BITS: i32 = 8;
/// What a dead end adds doubles each time it comes this many 16ths of a guess sooner.
const DEPTH_PER_DOUBLING: i32 = 13;
/// The group that was guessed about gets this many times as much.
const GUESSED_GROUP_SHARE: u64 = 2;
const FIRST_CONFLICT_WEIGHT: u64 = 128;

// What each term counts for in a score.
const LESSER_GAIN_FACTOR: i32 = 11;
const GREATER_GAIN_FACTOR: i32 = 7;
const CONFLICT_FACTOR: i32 = 15;
const ENTROPY_FACTOR: i32 = -7;
const UNDECIDED_FACTOR: i32 = -14;
/// The scores of groups of one cell, two, and so on. A few cells decide more than one does, and leave their order open.
const SIZE_SCORES: [i32; 5] = [750, 1000, 1800, 700, 1000];

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub group: GroupId,
    pub digit: Digit,
    pub has_digit: bool,
    /// The first guess has depth 1.
    pub depth: usize,
}

/// What the guesses about one group have brought so far.
struct GroupHistory {
    /// For each digit, the running means of the gain without it and with it.
    gains: [[Option<u32>; 2]; MAX_WIDTH],
    /// For each digit, the score of its two gains. A good guess gains a lot either way.
    gain_scores: [i32; MAX_WIDTH],
    best_gain_score: i32,
    size_score: i32,
    conflict_weight: u64,
}

pub(super) struct Brancher {
    histories: Vec<GroupHistory>,
    total_conflict_weight: u64,
    /// The running mean of the dead ends' depths, in 16ths.
    usual_depth: Option<i32>,
    /// The score for each mask of undecided digits.
    undecided_scores: Vec<i32>,
}

impl Brancher {
    pub fn new(groups: &[GroupSets], width: usize) -> Self {
        let untried_score = (LESSER_GAIN_FACTOR + GREATER_GAIN_FACTOR) * logarithm(UNTRIED_GAIN);
        let history = |group: &GroupSets| GroupHistory {
            gains: [[None; 2]; MAX_WIDTH],
            gain_scores: std::array::from_fn(|digit| if digit < width { untried_score } else { 0 }),
            best_gain_score: untried_score,
            size_score: SIZE_SCORES[group.size.min(SIZE_SCORES.len()) - 1],
            conflict_weight: FIRST_CONFLICT_WEIGHT,
        };
        Self {
            histories: groups.iter().map(history).collect(),
            total_conflict_weight: FIRST_CONFLICT_WEIGHT * groups.len() as u64,
            usual_depth: None,
            undecided_scores: (0..1_u32 << width)
                .map(|digits| UNDECIDED_FACTOR * logarithm(digits.count_ones().into()))
                .collect(),
        }
    }

    /// The guess with the best score, or none once every digit is decided.
    pub fn choose(&self, domains: &[Domain], depth: usize) -> Option<Guess> {
        // Every group gets some weight, so that one with no conflicts is not passed over for ever.
        let base_weight = self.total_conflict_weight / (8 * domains.len()) as u64;
        let mut best = None;
        let mut best_score = i32::MIN;
        for (group, (domain, history)) in (0..).zip(domains.iter().zip(&self.histories)) {
            let group_score = CONFLICT_FACTOR * logarithm(history.conflict_weight + base_weight)
                + ENTROPY_FACTOR * i32::from(domain.entropy)
                + self.undecided_scores[usize::from(domain.undecided.0)]
                + history.size_score;
            let at_most = if domain.undecided.is_empty() { i32::MIN } else { group_score + history.best_gain_score };
            if at_most <= best_score {
                continue;
            }
            for digit in domain.undecided.digits() {
                let score = group_score + history.gain_scores[usize::from(digit)];
                if score > best_score {
                    best = Some(Guess { group, digit, has_digit: true, depth });
                    best_score = score;
                }
            }
        }
        best
    }

    pub fn learn_from_gain(&mut self, guess: Guess, gain: u32) {
        let gain = gain.min(DEAD_END_GAIN) + LEAST_GAIN;
        let history = &mut self.histories[usize::from(guess.group)];
        let gains = &mut history.gains[usize::from(guess.digit)];
        let mean = &mut gains[usize::from(guess.has_digit)];
        *mean = Some(mean.map_or(gain, |mean| ((GAINS_REMEMBERED - 1) * mean + gain) / GAINS_REMEMBERED));
        let [without, with] = gains.map(|gain| logarithm(gain.unwrap_or(LEAST_GAIN).into()));
        history.gain_scores[usize::from(guess.digit)] =
            LESSER_GAIN_FACTOR * without.min(with) + GREATER_GAIN_FACTOR * without.max(with);
        history.best_gain_score = history.gain_scores.iter().copied().fold(0, i32::max);
    }

    /// The sooner a dead end comes, the more of the search it cuts off, and the more its groups deserve a guess.
    pub fn learn_from_dead_end(&mut self, guess: Guess, in_conflict: &[GroupId]) {
        let depth = 16 * guess.depth as i32;
        let usual = self.usual_depth.map_or(depth, |usual| usual + (depth - usual) / DEPTHS_REMEMBERED);
        self.usual_depth = Some(usual);
        let bits = USUAL_CONFLICT_BITS + (usual - depth) / DEPTH_PER_DOUBLING;
        let weight = 1 << bits.clamp(0, 2 * USUAL_CONFLICT_BITS);
        for &group in in_conflict {
            self.add_conflict_weight(group, weight);
        }
        self.add_conflict_weight(guess.group, GUESSED_GROUP_SHARE * weight);
        self.learn_from_gain(guess, DEAD_END_GAIN);
    }

    fn add_conflict_weight(&mut self, group: GroupId, weight: u64) {
        self.histories[usize::from(group)].conflict_weight += weight;
        self.total_conflict_weight += weight;
    }

    /// What went wrong before a restart counts for less after it.
    pub fn decay_conflict_weights(&mut self) {
        for history in &mut self.histories {
            history.conflict_weight = history.conflict_weight * 3 / 5;
        }
        self.total_conflict_weight = self.total_conflict_weight * 3 / 5;
    }
}
