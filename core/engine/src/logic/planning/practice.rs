//! The positions that lessons are played on. They come from our generator, and are stored whole so that tuning it
//! cannot change them.

use serde::Deserialize;

use super::guide::Guide;
use crate::logic::deductions::findings::Findings;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Digit, Mask, Puzzle};
use crate::solver::solve;

/// A line for each technique.
const STORED: &str = include_str!("practice.jsonl");

#[derive(Clone, Debug)]
pub struct Practice {
    pub puzzle: Puzzle,
    pub answer: Vec<Digit>,
    pub numbers: Vec<Option<Digit>>,
    pub ruled_out: Vec<Mask>,
}

#[derive(Deserialize)]
struct Stored {
    /// Each square's number in reading order, or a dot.
    numbers: String,
    /// Each square's candidates, parted by spaces, where it would take many hints to get there.
    notes: Option<String>,
    puzzle: Puzzle,
}

impl Technique {
    /// Every step that it could make now, not only the one that a hint would choose.
    pub fn steps(self, puzzle: &Puzzle, numbers: &[Option<Digit>], ruled_out: &[Mask]) -> Vec<Step> {
        let mut findings = Findings::worded(self);
        Ladder::default().sweep(&mut State::new(puzzle, numbers, ruled_out), self, |state, unit| {
            self.find()(state, unit, &mut findings);
        });
        findings.steps
    }

    /// A position where the next hint uses this technique: the stored numbers, and any hints that come before it.
    pub fn practice(self) -> Practice {
        let opening = format!(r#"{{"technique":"{}","#, self.id());
        let line = STORED.lines().find(|line| line.starts_with(&opening)).expect("every technique has a line");
        let Stored { numbers, notes, puzzle } =
            serde_json::from_str(line).expect("the stored positions are well formed");
        let mut numbers: Vec<_> = numbers.chars().map(|sign| puzzle.layout().digit(sign.to_digit(10)?)).collect();
        let mut ruled_out = vec![Mask::EMPTY; numbers.len()];
        for (gone, noted) in ruled_out.iter_mut().zip(notes.iter().flat_map(|notes| notes.split(' '))) {
            let noted: Mask = noted.chars().filter_map(|sign| puzzle.layout().digit(sign.to_digit(10)?)).collect();
            *gone = puzzle.layout().all_digits() - noted;
        }
        let next = |numbers: &[_], ruled_out: &[_]| Guide::default().next_step(&puzzle, numbers, ruled_out);
        while let Some(step) = next(&numbers, &ruled_out).filter(|step| step.technique != self) {
            step.remove.iter().for_each(|&(cell, digits)| ruled_out[cell] |= digits);
            step.place.into_iter().for_each(|(cell, digit)| numbers[cell] = Some(digit));
        }
        let answer = solve(&puzzle)[0].iter().filter_map(|&value| puzzle.layout().digit(value)).collect();
        Practice { puzzle, answer, numbers, ruled_out }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_position_where_it_is_the_next_step() {
        for &technique in Technique::ALL {
            let Practice { puzzle, answer, numbers, ruled_out } = technique.practice();
            assert_eq!(
                Guide::default().next_step(&puzzle, &numbers, &ruled_out).map(|step| step.technique),
                Some(technique)
            );
            assert!(puzzle.is_answer(&answer), "{technique:?}");
            for (cell, &right) in answer.iter().enumerate() {
                assert!(numbers[cell].is_none_or(|digit| digit == right) && !ruled_out[cell].has(right));
            }
        }
    }
}
