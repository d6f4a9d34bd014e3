//! What a solved tray's moves show: its progress, its longest pause, and a mistake that stood for long.

use std::cmp::Reverse;

use calcudoku_engine::logic::{Guide, Step};
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};

use crate::game::{Square, Timeline};

/// A shorter gap is only the time that it takes to tap.
const LEAST_PAUSE: u32 = 10;
/// A wrong number that goes sooner was a slip.
const LEAST_MISTAKE: u32 = 30;

/// A position is a count of moves, from 0.
#[derive(Debug)]
pub(super) struct Analysis {
    /// For each position, the clock's seconds and the right numbers that the player has entered.
    pub progress: Vec<(u32, usize)>,
    pub pause: Option<Pause>,
    pub mistake: Option<Mistake>,
}

/// The longest time in which the tray got no further.
#[derive(Debug)]
pub(super) struct Pause {
    pub from: usize,
    pub to: usize,
    pub seconds: u32,
    /// The easiest that was open, unless a wrong number was in the way or hints know none.
    pub step: Option<Step>,
    pub had_wrong_number: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub cell: Cell,
    pub digit: Digit,
    /// The first position that has it.
    pub position: usize,
    pub seconds: u32,
}

impl Analysis {
    /// It may take as long as a hint does.
    pub fn of(puzzle: &Puzzle, answer: &[Digit], timeline: &Timeline) -> Self {
        let mut numbers = puzzle.givens().to_vec();
        let (mut progress, mut right) = (vec![(0, 0)], 0_usize);
        // For each wrong number on the tray, the position at which it went in.
        let (mut since, mut mistakes) = (vec![None; answer.len()], Vec::new());
        for (position, moment) in (1..).zip(&timeline.0) {
            for &(cell, Square { number, .. }) in &moment.squares {
                let before = std::mem::replace(&mut numbers[cell], number);
                if before != number {
                    right = (right + usize::from(number == Some(answer[cell])))
                        .saturating_sub(usize::from(before == Some(answer[cell])));
                    let is_wrong = number.is_some_and(|digit| digit != answer[cell]);
                    let ended = std::mem::replace(&mut since[cell], is_wrong.then_some(position)).zip(before);
                    mistakes.extend(ended.map(|(position, digit): (usize, Digit)| Mistake {
                        cell,
                        digit,
                        position,
                        seconds: moment.seconds - progress[position].0,
                    }));
                }
            }
            progress.push((moment.seconds, right));
        }
        let longest = mistakes.into_iter().max_by_key(|mistake| (mistake.seconds, Reverse(mistake.position)));
        let pause = longest_gap(&progress).map(|(from, to, seconds)| {
            let squares = timeline.squares_after(puzzle, from);
            let is_wrong = |(square, &right): (&Square, &Digit)| square.number.is_some_and(|digit| digit != right);
            let had_wrong_number = squares.iter().zip(answer).any(is_wrong);
            let step = if had_wrong_number { None } else { easiest_step(puzzle, answer, &squares) };
            Pause { from, to, seconds, step, had_wrong_number }
        });
        Self { progress, pause, mistake: longest.filter(|mistake| mistake.seconds >= LEAST_MISTAKE) }
    }
}

/// From one new high of right numbers to the next: both positions, and the seconds between.
fn longest_gap(progress: &[(u32, usize)]) -> Option<(usize, usize, u32)> {
    let (mut from, mut gaps) = (0, Vec::new());
    for (position, &(seconds, right)) in progress.iter().enumerate() {
        if right > progress[from].1 {
            gaps.push((from, position, seconds - progress[from].0));
            from = position;
        }
    }
    gaps.into_iter().max_by_key(|&(from, _, seconds)| (seconds, Reverse(from))).filter(|gap| gap.2 >= LEAST_PAUSE)
}

/// It starts from the player's notes, where those are right, so that it is not one that they had taken already.
fn easiest_step(puzzle: &Puzzle, answer: &[Digit], squares: &[Square]) -> Option<Step> {
    let numbers: Vec<Option<Digit>> = squares.iter().map(|square| square.number).collect();
    let left_out = |(square, &right): (&Square, &Digit)| {
        if square.notes.has(right) { puzzle.layout().all_digits() - square.notes } else { Mask::EMPTY }
    };
    Guide::default().next_step(puzzle, &numbers, &squares.iter().zip(answer).map(left_out).collect::<Vec<_>>())
}
