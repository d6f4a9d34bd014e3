//! The positions that lessons are played on. They come from our generator, and are stored whole so that tuning it
//! cannot change them.

use serde::Deserialize;

use super::position::Position;
use super::trim::trim;
use super::unweighed::next_deduction;
use crate::logic::deductions::findings::Findings;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Digit, Mask, Puzzle};
use crate::solver::solve;

/// A line for each technique.
const STORED: &str = include_str!("practice.jsonl");

/// A puzzle part of the way through, on which a technique can be practised.
#[derive(Clone, Debug)]
pub struct Practice {
    pub puzzle: Puzzle,
    pub answer: Vec<Digit>,
    pub numbers: Vec<Option<Digit>>,
    pub ruled_out: Vec<Mask>,
}

impl Practice {
    /// The step to practise: the first on the ladder's way to a number. It is trimmed only if it is too long.
    pub fn step(&self) -> Option<Step> {
        let mut position = Position::new(&self.puzzle, &self.numbers, &self.ruled_out);
        position.has_notes.fill(true);
        let deduction = next_deduction(&position.state, &mut None)?;
        trim(&deduction, &deduction.outline.remove, &position)
    }

    /// Makes one step after another until the next uses a technique. None if none does.
    pub fn played_until(mut self, technique: Technique) -> Option<Self> {
        loop {
            let next = next_deduction(&State::new(&self.puzzle, &self.numbers, &self.ruled_out), &mut None)?;
            if next.technique == technique {
                return Some(self);
            }
            if let Some((cell, digit)) = next.outline.place {
                self.numbers[cell] = Some(digit);
            } else {
                for (cell, digits) in next.outline.remove.pairs() {
                    self.ruled_out[cell] |= digits;
                }
            }
        }
    }
}

#[derive(Deserialize)]
struct StoredPractice {
    /// Each cell's number in reading order, or a dot.
    numbers: String,
    /// Each cell's candidates, separated by spaces. They are stored where it would take many hints to get there.
    notes: Option<String>,
    puzzle: Puzzle,
}

impl StoredPractice {
    fn of(technique: Technique) -> Self {
        let opening = format!(r#"{{"technique":"{}","#, technique.id());
        let line = STORED.lines().find(|line| line.starts_with(&opening)).expect("every technique has a line");
        serde_json::from_str(line).expect("the stored positions are well formed")
    }

    fn into_practice(self) -> Practice {
        let layout = self.puzzle.layout();
        let digit_of = |character: char| layout.digit(character.to_digit(10)?);
        let ruled_out = match self.notes {
            Some(notes) => {
                let unnoted = |noted: &str| layout.all_digits() - noted.chars().filter_map(digit_of).collect();
                notes.split(' ').map(unnoted).collect()
            }
            None => vec![Mask::EMPTY; layout.len()],
        };
        Practice {
            answer: solve(&self.puzzle)[0].iter().filter_map(|&value| layout.digit(value)).collect(),
            numbers: self.numbers.chars().map(digit_of).collect(),
            ruled_out,
            puzzle: self.puzzle,
        }
    }
}

impl Technique {
    /// Every step that it could make now, not only the one that a hint would choose.
    pub fn steps(self, puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Vec<Step> {
        let mut findings = Findings::worded(self);
        self.find_all(&State::new(puzzle, numbers, ruled_out), &mut findings);
        findings.steps
    }

    /// A position whose step uses this technique: the stored one, after any steps that come first.
    pub fn practice(self) -> Practice {
        StoredPractice::of(self).into_practice().played_until(self).expect("a stored position leads to its technique")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_position_where_it_is_the_next_step() {
        for &technique in Technique::ALL {
            let practice = technique.practice();
            assert_eq!(practice.step().map(|step| step.technique), Some(technique));
            let Practice { puzzle, answer, numbers, ruled_out } = practice;
            assert!(puzzle.is_answer(&answer), "{technique:?}");
            for (cell, &right) in answer.iter().enumerate() {
                assert!(numbers[cell].is_none_or(|digit| digit == right) && !ruled_out[cell].has(right));
            }
        }
    }
}
