//! What a solved game's moments show: its progress, where it stood still, and its wrong numbers.

use std::cmp::Reverse;

use calcudoku_engine::logic::{Guide, Step};
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};

use super::activity::{Activity, entered};
use crate::game::{ReplayBoard, Square, Timeline};

/// A shorter gap is only the time that it takes to tap.
const LEAST_PAUSE: u32 = 10;
/// A shorter time without a number is ordinary solving.
const LEAST_STRETCH: u32 = 60;
/// A stretch must be this much longer than any pause in it, or it is only that pause again.
const LEAST_WORK: u32 = 30;
/// A wrong number that goes sooner was a slip.
const LEAST_MISTAKE: u32 = 30;

/// A position is a count of moments, from 0.
#[derive(Debug)]
pub(super) struct Analysis {
    /// For each position.
    pub progress: Vec<Progress>,
    pub pause: Option<Pause>,
    /// The longest time in which the player worked, but no number went in.
    pub stretch: Option<Period>,
    /// In the order in which they went in.
    pub wrong_numbers: Vec<WrongNumber>,
}

/// How things stood at one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub seconds: u32,
    /// What led to it.
    pub activity: Activity,
    has_new_number: bool,
    /// How many right numbers the player has entered.
    pub right: usize,
    pub moves: usize,
    /// As the result counts them.
    pub hints: usize,
}

/// The time from one position to a later one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Period {
    pub from: usize,
    pub to: usize,
    pub seconds: u32,
}

/// The longest time in which the player did nothing, so that all that is said of it holds throughout.
#[derive(Debug)]
pub(super) struct Pause {
    pub period: Period,
    pub outlook: Outlook,
}

/// How the board stood during a pause.
#[derive(Debug)]
pub(super) enum Outlook {
    /// The step that a hint would have given.
    Open(Box<Step>),
    /// So many wrong numbers were in the way.
    Mistakes(usize),
    /// A trial had gone wrong.
    Trial,
    NoStep,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WrongNumber {
    pub cell: Cell,
    pub digit: Digit,
    /// From the first position that has it, to the first that no longer does.
    pub period: Period,
    pub kind: WrongKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrongKind {
    Mistake,
    /// It went in after a checkpoint, and out again before the trial was kept.
    Trial,
    /// This is a mistake too.
    KeptTrial,
}

impl WrongNumber {
    pub fn is_mistake(&self) -> bool {
        self.kind != WrongKind::Trial
    }
}

impl Analysis {
    /// It may take as long as a hint does.
    pub fn of(puzzle: &Puzzle, answer: &[Digit], timeline: &Timeline) -> Self {
        let mut analysis = Self::replayed(puzzle, answer, timeline);
        analysis.stretch = analysis.longest_stretch();
        let pause = analysis.longest_pause(0, timeline.0.len()).filter(|pause| pause.seconds >= LEAST_PAUSE);
        analysis.pause = pause.map(|period| {
            let board = timeline.board_after(puzzle, period.from);
            Pause { period, outlook: analysis.outlook(puzzle, answer, &board, period.from) }
        });
        analysis
    }

    pub fn wrong_at(&self, position: usize) -> impl Iterator<Item = &WrongNumber> {
        self.wrong_numbers.iter().filter(move |wrong| (wrong.period.from..wrong.period.to).contains(&position))
    }

    pub fn longest_mistake(&self) -> Option<&WrongNumber> {
        self.longest_wrong(true).filter(|mistake| mistake.period.seconds >= LEAST_MISTAKE)
    }

    pub fn longest_trial(&self) -> Option<&WrongNumber> {
        self.longest_wrong(false).filter(|trial| trial.period.seconds >= LEAST_PAUSE)
    }

    fn longest_wrong(&self, is_mistake: bool) -> Option<&WrongNumber> {
        let alike = self.wrong_numbers.iter().filter(|wrong| wrong.is_mistake() == is_mistake);
        alike.min_by_key(|wrong| Reverse(wrong.period.seconds))
    }

    /// With the progress and the wrong numbers, and nothing else yet.
    fn replayed(puzzle: &Puzzle, answer: &[Digit], timeline: &Timeline) -> Self {
        let mut board = ReplayBoard::new(puzzle);
        let mut now =
            Progress { seconds: 0, activity: Activity::Start, has_new_number: false, right: 0, moves: 0, hints: 0 };
        let mut progress = vec![now];
        let mut wrong_numbers: Vec<WrongNumber> = Vec::new();
        // The indices of the wrong numbers that are on the board.
        let mut standing: Vec<usize> = Vec::new();
        for (position, moment) in (1..).zip(&timeline.0) {
            let entered = entered(moment, &board);
            now.activity = Activity::of(moment, &board);
            board.apply(moment);
            now.seconds = moment.seconds;
            now.has_new_number = !entered.is_empty();
            now.right = right_count(puzzle, answer, &board);
            now.moves += usize::from(moment.kind.is_move());
            now.hints += usize::from(moment.counts_as_hint);
            progress.push(now);

            standing.retain(|&index| {
                let wrong = &mut wrong_numbers[index];
                wrong.period = period(&progress, wrong.period.from, position);
                let stands = board.squares[wrong.cell].number == Some(wrong.digit);
                if stands && wrong.kind == WrongKind::Trial && !board.is_on_trial(wrong.cell) {
                    wrong.kind = WrongKind::KeptTrial;
                }
                stands
            });
            for (cell, digit) in entered.into_iter().filter(|&(cell, digit)| digit != answer[cell]) {
                let kind = if board.is_on_trial(cell) { WrongKind::Trial } else { WrongKind::Mistake };
                standing.push(wrong_numbers.len());
                wrong_numbers.push(WrongNumber { cell, digit, period: period(&progress, position, position), kind });
            }
        }
        Self { progress, pause: None, stretch: None, wrong_numbers }
    }

    fn longest_pause(&self, from: usize, to: usize) -> Option<Period> {
        (from..to).map(|at| period(&self.progress, at, at + 1)).min_by_key(|pause| Reverse(pause.seconds))
    }

    fn longest_stretch(&self) -> Option<Period> {
        let ends: Vec<usize> =
            (0..self.progress.len()).filter(|&at| at == 0 || self.progress[at].has_new_number).collect();
        let stretches = ends.windows(2).map(|pair| period(&self.progress, pair[0], pair[1]));
        let is_work = |stretch: &Period| {
            let pause = self.longest_pause(stretch.from, stretch.to).map_or(0, |pause| pause.seconds);
            stretch.seconds >= LEAST_STRETCH && stretch.seconds - pause >= LEAST_WORK
        };
        stretches.filter(is_work).min_by_key(|stretch| Reverse(stretch.seconds))
    }

    fn outlook(&self, puzzle: &Puzzle, answer: &[Digit], board: &ReplayBoard, position: usize) -> Outlook {
        let mistakes = self.wrong_at(position).filter(|wrong| wrong.is_mistake()).count();
        if mistakes > 0 {
            Outlook::Mistakes(mistakes)
        } else if self.wrong_at(position).next().is_some() {
            Outlook::Trial
        } else {
            open_step(puzzle, answer, board).map_or(Outlook::NoStep, |step| Outlook::Open(Box::new(step)))
        }
    }
}

fn period(progress: &[Progress], from: usize, to: usize) -> Period {
    Period { from, to, seconds: progress[to].seconds - progress[from].seconds }
}

fn right_count(puzzle: &Puzzle, answer: &[Digit], board: &ReplayBoard) -> usize {
    let is_right = |&cell: &Cell| puzzle.givens()[cell].is_none() && board.squares[cell].number == Some(answer[cell]);
    puzzle.layout().cells().filter(is_right).count()
}

/// It starts from the player's notes, where those are right, so that it is not one that they had taken already.
fn open_step(puzzle: &Puzzle, answer: &[Digit], board: &ReplayBoard) -> Option<Step> {
    let left_out = |(square, &right): (&Square, &Digit)| {
        if square.notes.has(right) { puzzle.layout().all_digits() - square.notes } else { Mask::EMPTY }
    };
    let ruled_out: Vec<Mask> = board.squares.iter().zip(answer).map(left_out).collect();
    Guide::default().next_step(puzzle, &board.numbers(), &ruled_out)
}

/// The squares that a step changes.
pub(super) fn changed_by(step: &Step) -> Vec<Cell> {
    step.place.iter().map(|&(cell, _)| cell).chain(step.remove.iter().map(|&(cell, _)| cell)).collect()
}
