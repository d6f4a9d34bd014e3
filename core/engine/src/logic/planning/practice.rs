//! Part-played puzzles to practise on. One is stored for each technique, for when no new one turns up in time.

use serde::Deserialize;

use crate::logic::deductions::findings::Findings;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Digit, Mask, Puzzle};
use crate::solver::solve;

/// A line for each technique. The puzzles come from our generator.
const STORED: &str = include_str!("practice.jsonl");

/// A puzzle part of the way through.
#[derive(Clone, Debug)]
pub struct Practice {
    pub puzzle: Puzzle,
    pub answer: Vec<Digit>,
    pub numbers: Vec<Option<Digit>>,
    pub ruled_out: Vec<Mask>,
}

#[derive(Deserialize)]
struct StoredPractice {
    /// Each cell's number in reading order, or a dot.
    numbers: String,
    /// Each cell's candidates, separated by spaces. They are left out where the numbers alone give them.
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

    /// The stored position in which it has a step.
    pub fn practice(self) -> Practice {
        StoredPractice::of(self).into_practice()
    }
}
