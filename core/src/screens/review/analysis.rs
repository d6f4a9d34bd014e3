//! What a solved game's moves show: its progress, its longest pause, and a mistake that stood for long.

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
    /// For each position.
    pub progress: Vec<Progress>,
    pub pause: Option<Pause>,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    pub seconds: u32,
    /// How many right numbers the player has entered.
    pub right: usize,
}

/// The longest time in which the game got no further.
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
        let (progress, mistakes) = replay(puzzle, answer, timeline);
        let pause = longest_gap(&progress).map(|gap| {
            let squares = timeline.squares_after(puzzle, gap.from);
            let is_wrong = |(square, &right): (&Square, &Digit)| square.number.is_some_and(|digit| digit != right);
            let had_wrong_number = squares.iter().zip(answer).any(is_wrong);
            let step = if had_wrong_number { None } else { easiest_step(puzzle, answer, &squares) };
            Pause { step, had_wrong_number, ..gap }
        });
        let longest = mistakes.into_iter().max_by_key(|mistake| (mistake.seconds, Reverse(mistake.position)));
        Self { progress, pause, mistake: longest.filter(|mistake| mistake.seconds >= LEAST_MISTAKE) }
    }
}

/// The progress at each position, and every wrong number with how long it stood.
fn replay(puzzle: &Puzzle, answer: &[Digit], timeline: &Timeline) -> (Vec<Progress>, Vec<Mistake>) {
    let mut numbers = puzzle.givens().to_vec();
    let mut progress = vec![Progress::default()];
    let mut right: usize = 0;
    let mut mistakes = Vec::new();
    // For each wrong number on the board, the position at which it went in.
    let mut wrong_since: Vec<Option<usize>> = vec![None; answer.len()];
    for (position, moment) in (1..).zip(&timeline.0) {
        for &(cell, Square { number, .. }) in &moment.squares {
            let before = std::mem::replace(&mut numbers[cell], number);
            if before == number {
                continue;
            }
            if before == Some(answer[cell]) {
                right = right.saturating_sub(1);
            }
            if let (Some(since), Some(digit)) = (wrong_since[cell].take(), before) {
                mistakes.push(Mistake {
                    cell,
                    digit,
                    position: since,
                    seconds: moment.seconds - progress[since].seconds,
                });
            }
            if number == Some(answer[cell]) {
                right += 1;
            } else if number.is_some() {
                wrong_since[cell] = Some(position);
            }
        }
        progress.push(Progress { seconds: moment.seconds, right });
    }
    (progress, mistakes)
}

/// The longest time from one new high of right numbers to the next, with nothing said yet of why.
fn longest_gap(progress: &[Progress]) -> Option<Pause> {
    let mut gaps = Vec::new();
    let mut from = 0;
    for (to, now) in progress.iter().enumerate() {
        if now.right > progress[from].right {
            gaps.push(Pause {
                from,
                to,
                seconds: now.seconds - progress[from].seconds,
                step: None,
                had_wrong_number: false,
            });
            from = to;
        }
    }
    gaps.into_iter().max_by_key(|gap| (gap.seconds, Reverse(gap.from))).filter(|gap| gap.seconds >= LEAST_PAUSE)
}

/// It starts from the player's notes, where those are right, so that it is not one that they had taken already.
fn easiest_step(puzzle: &Puzzle, answer: &[Digit], squares: &[Square]) -> Option<Step> {
    let numbers: Vec<Option<Digit>> = squares.iter().map(|square| square.number).collect();
    let left_out = |(square, &right): (&Square, &Digit)| {
        if square.notes.has(right) { puzzle.layout().all_digits() - square.notes } else { Mask::EMPTY }
    };
    Guide::default().next_step(puzzle, &numbers, &squares.iter().zip(answer).map(left_out).collect::<Vec<_>>())
}
