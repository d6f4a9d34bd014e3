//! Chooses among the readings of every wall, target and given, by what must hold of a puzzle.

use crate::cages::{CageEvidence, Partition, TargetOption};
use crate::digits::DigitReading;
use crate::hypotheses::{CageOptions, Decision, GivenOption, Hypothesis, MOST_EXTRA_COST};
use crate::numbers::{cost, lowest, sorted};
use crate::targets::CageLabel;
use crate::transcript::{AnswerCount, GridRules, Transcript};

/// Once a hypothesis has had several answers, the puzzle may really have several. So only those that cost at most this
/// much more are still tried.
const MOST_EXTRA_COST_AFTER_SEVERAL: f32 = 4.0;
/// For a Killer's target that was not seen, but makes up the grid's total.
const FROM_TOTAL_COST: f32 = 7.0;
const MOST_TARGET_OPTIONS: usize = 8;
const MOST_GIVEN_OPTIONS: usize = 3;
/// The solver is asked about at most this many hypotheses.
const MOST_COUNTS: usize = 24;
/// A decision is close if its margin is less than this, which is odds of about seven to one.
const CLOSE_MARGIN: f32 = 2.0;
/// A puzzle without one answer has a fault somewhere, so at least this many cells are doubted.
const LEAST_DOUBTS: usize = 3;

pub struct Corrected {
    pub transcript: Transcript,
    pub count: AnswerCount,
    pub doubts: Vec<usize>,
}

pub struct Corrector<'a> {
    pub evidence: &'a CageEvidence<'a>,
    /// Each edge's log-odds of being a wall. It is empty for a puzzle without cages.
    pub wall_odds: &'a [f32],
    pub digits: &'a [DigitReading],
}

impl Corrector<'_> {
    /// The cheapest reading with one answer, or else the cheapest of all.
    pub fn run(&self, count_answers: &dyn Fn(&Transcript) -> AnswerCount) -> Corrected {
        let partitions = if self.wall_odds.is_empty() {
            vec![Partition::default()]
        } else {
            self.evidence.best_partitions(self.wall_odds)
        };
        let decisions: Vec<Vec<Decision>> = partitions.iter().map(|partition| self.decisions(partition)).collect();
        let hypotheses = (0..partitions.len())
            .flat_map(|index| Hypothesis::cheapest(index, partitions[index].cost, &decisions[index]));
        let hypotheses = sorted(hypotheses, |hypothesis| hypothesis.cost);
        let transcribe =
            |hypothesis: &Hypothesis| hypothesis.transcribe(self.evidence.rules, &decisions[hypothesis.partition]);

        let (chosen, count) = choose(&hypotheses, transcribe, count_answers);
        let margins = self.margins(&partitions[chosen.partition], &decisions[chosen.partition], chosen);
        Corrected { transcript: transcribe(chosen), count, doubts: doubts(&margins, count) }
    }

    fn decisions(&self, partition: &Partition) -> Vec<Decision> {
        let rules = self.evidence.rules;
        let with_options = |cells: &Vec<usize>| CageOptions {
            cells: cells.clone(),
            options: lowest(self.evidence.target_options(cells), MOST_TARGET_OPTIONS, |option| option.cost),
        };
        let mut cages: Vec<CageOptions> = partition.cages.iter().map(with_options).collect();
        if rules.is_killer {
            add_targets_from_total(rules, &mut cages);
        }
        // In a Calcudoku a large digit is the player's, unless it stands alone within walls and has no target.
        let may_be_given = |&cell: &usize| {
            rules.boxes.is_some() || cages.iter().any(|cage| cage.cells == [cell] && likeliest_target(cage).is_none())
        };
        let givens: Vec<Decision> = (0..self.digits.len()).filter(may_be_given).map(|cell| self.given(cell)).collect();
        cages.into_iter().map(Decision::Target).chain(givens).collect()
    }

    fn given(&self, cell: usize) -> Decision {
        let DigitReading { probabilities, entered } = &self.digits[cell];
        let printed = (1..=self.evidence.rules.size)
            .map(|value| GivenOption { value: Some(value as u8), cost: cost(probabilities[value] * (1.0 - entered)) });
        let none = GivenOption { value: None, cost: cost(probabilities[0] + (1.0 - probabilities[0]) * entered) };
        Decision::Given { cell, options: lowest(printed.chain([none]), MOST_GIVEN_OPTIONS, |option| option.cost) }
    }

    /// For each cell, the log-odds by which the picture alone favours the weakest thing chosen there.
    /// A correction has a margin below zero.
    fn margins(&self, partition: &Partition, decisions: &[Decision], hypothesis: &Hypothesis) -> Vec<f32> {
        let CageEvidence { corners, edges, .. } = self.evidence;
        let mut margins = vec![f32::MAX; corners.len()];
        let mut limit = |cell: usize, margin: f32| margins[cell] = margins[cell].min(margin);
        for ((edge, &is_wall), &odds) in edges.iter().zip(&partition.walls).zip(self.wall_odds) {
            for cell in edge.cells {
                limit(cell, if is_wall { odds } else { -odds });
            }
        }
        for (index, decision) in decisions.iter().enumerate() {
            match decision {
                Decision::Target(CageOptions { cells, options }) => {
                    let chosen = options[hypothesis.option(index)];
                    if let Some(margin) = self.target_margin(cells, chosen) {
                        limit(chosen.cell, margin);
                    }
                    for &other in cells.iter().filter(|&&other| other != chosen.cell) {
                        limit(other, log_odds(corners[other].empty) + CLOSE_MARGIN);
                    }
                }
                Decision::Given { cell, options } => {
                    let chosen = options[hypothesis.option(index)];
                    // A given that is wrongly left out may leave one answer, and then nothing else would tell.
                    let is_left_out = chosen.value.is_none() && self.digits[*cell].is_filled();
                    limit(*cell, log_odds((-chosen.cost).exp()) - if is_left_out { CLOSE_MARGIN } else { 0.0 });
                }
            }
        }
        if partition.cages.is_empty() {
            for (cell, corner) in corners.iter().enumerate() {
                // A note has one digit, so this may be a target whose cage was not seen.
                if corner.clear_label().is_some_and(|label| label.target > 9) {
                    limit(cell, 0.0);
                }
            }
        }
        margins
    }

    /// None for a lone cell that has a large digit in place of a target.
    fn target_margin(&self, cells: &[usize], TargetOption { label, cell, .. }: TargetOption) -> Option<f32> {
        match label {
            None if cells.len() == 1 && self.digits[cell].is_filled() => None,
            None => Some(log_odds(0.0)),
            Some(label) if cells.len() > 1 && self.evidence.has_unusual_sign(cells, label) => Some(0.0),
            Some(label) => Some(log_odds(self.evidence.probability_of(cells, cell, label))),
        }
    }
}

/// The first hypothesis with one answer. Failing that, the first that may have any, or else the first of all.
fn choose<'a>(
    hypotheses: &'a [Hypothesis],
    transcribe: impl Fn(&Hypothesis) -> Transcript,
    count_answers: &dyn Fn(&Transcript) -> AnswerCount,
) -> (&'a Hypothesis, AnswerCount) {
    let mut fallback = None;
    let mut cost_limit = hypotheses[0].cost + MOST_EXTRA_COST;
    let transcribed = hypotheses.iter().map(|hypothesis| (hypothesis, transcribe(hypothesis)));
    for (hypothesis, transcript) in transcribed.filter(|(_, transcript)| adds_up(transcript)).take(MOST_COUNTS) {
        if hypothesis.cost > cost_limit {
            break;
        }
        match count_answers(&transcript) {
            AnswerCount::One => return (hypothesis, AnswerCount::One),
            AnswerCount::Unknown => return fallback.unwrap_or((hypothesis, AnswerCount::Unknown)),
            AnswerCount::Several if fallback.is_none() => {
                fallback = Some((hypothesis, AnswerCount::Several));
                cost_limit = cost_limit.min(hypothesis.cost + MOST_EXTRA_COST_AFTER_SEVERAL);
            }
            AnswerCount::Several | AnswerCount::None => {}
        }
    }
    fallback.unwrap_or((&hypotheses[0], AnswerCount::None))
}

/// The cells with the weakest margins, in reading order.
fn doubts(margins: &[f32], count: AnswerCount) -> Vec<usize> {
    let close = margins.iter().filter(|&&margin| margin < CLOSE_MARGIN).count();
    let wanted = if count == AnswerCount::One { close } else { close.max(LEAST_DOUBTS) };
    let mut weakest = lowest(0..margins.len(), wanted, |&cell| margins[cell]);
    weakest.sort_unstable();
    weakest
}

fn log_odds(probability: f32) -> f32 {
    cost(1.0 - probability) - cost(probability)
}

fn likeliest_target(cage: &CageOptions) -> Option<u32> {
    cage.options[0].label.map(|label| label.target)
}

/// Offers each cage of a Killer the target that would make up the grid's total, if all the others were read rightly.
fn add_targets_from_total(rules: GridRules, cages: &mut [CageOptions]) {
    let sum: u32 = cages.iter().filter_map(likeliest_target).sum();
    let unread = cages.iter().filter(|cage| likeliest_target(cage).is_none()).count();
    for cage in cages {
        let own = likeliest_target(cage);
        let target = (rules.total() + own.unwrap_or(0)).saturating_sub(sum);
        let are_others_read = unread == usize::from(own.is_none());
        if are_others_read && rules.allow(cage.cells.len(), target, None) {
            add_target_from_total(cage, target);
        }
    }
}

fn add_target_from_total(CageOptions { cells, options }: &mut CageOptions, target: u32) {
    let label = Some(CageLabel { target, sign: None });
    // The less sure the cage's own reading, the likelier that this is the cage at fault.
    let if_misread = options.get(1).map(|next| (2.0 * options[0].cost + next.cost) / 3.0 + FROM_TOTAL_COST);
    // A target from the total is always better than no target.
    let if_lost = options.iter().find(|option| option.label.is_none()).map(|none| none.cost - 1.0);
    let cost = if_misread.into_iter().chain(if_lost).fold(f32::MAX, f32::min);
    // The target may have been read too, but so faintly that the total is the better reason.
    options.retain(|option| option.label != label || option.cost <= cost);
    if options.iter().all(|option| option.label != label) {
        options.push(TargetOption { label, cell: cells[0], cost });
    }
    *options = sorted(options.drain(..), |option| option.cost);
}

/// False for a Killer in which every cell has a target, if those do not make the grid's total.
fn adds_up(Transcript { rules, cages, .. }: &Transcript) -> bool {
    let is_covered = cages.iter().map(|cage| cage.cells.len()).sum::<usize>() == rules.size * rules.size;
    let sum: Option<u32> = cages.iter().map(|cage| cage.target).sum();
    !(rules.is_killer && is_covered) || sum.is_none_or(|sum| sum == rules.total())
}
