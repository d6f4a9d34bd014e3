//! Runs the techniques, easiest first.
//!
//! Every technique but the net is monotone: whatever it deduces from some candidates, its level still deduces from
//! fewer. So each level ends in the same place whatever the order of steps, and grading, hints and a player all agree.

use super::board::{Board, Time};
use super::findings::Findings;
use super::technique::Technique;
use crate::puzzle::{Cell, Level, Mask, Puzzle};

/// What one round of a technique counts for, level by level.
const EFFORT: [u32; 4] = [16, 64, 256, 1024];

/// What a technique looks at one at a time, and so which changes make it look again.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Squares,
    Houses,
    Cages,
    Clues,
    /// The pairwise clues, then the unmarked edges.
    Pairs,
    /// A house together with the cages that reach into it.
    CagedHouses,
    Regions,
    /// These three look again after any change.
    AllSquares,
    Grids,
    Tray,
}

impl Scope {
    /// Lists the units that have changed.
    fn list(self, board: &Board, since: Time, units: &mut Vec<usize>) {
        let changes = board.changes();
        let is_new = |&time: &Time| time > since;
        let clue_is_new = |unit| board.clue_cells(unit).iter().any(|&cell| changes.cells[cell] > since);
        match self {
            Self::Squares => pick(changes.cells.iter().map(is_new), units),
            Self::Houses => pick(changes.houses.iter().map(is_new), units),
            Self::Cages => pick(changes.cages.iter().map(is_new), units),
            Self::Clues => pick((0..board.puzzle.all_clues().len()).map(clue_is_new), units),
            Self::Pairs => pick((0..board.clue_units()).map(clue_is_new), units),
            Self::CagedHouses => pick(caged_houses(board, since).into_iter(), units),
            Self::Regions => {
                let houses = caged_houses(board, since);
                pick(board.tables.regions.iter().map(|region| region.houses.iter().any(|&house| houses[house])), units);
            }
            Self::AllSquares => pick(board.layout.cells().map(|_| true), units),
            Self::Grids => pick(board.layout.grids().iter().map(|_| true), units),
            Self::Tray => pick([true].into_iter(), units),
        }
    }
}

/// Lists where the flags are set. It does not branch on them, as they are too irregular to predict.
fn pick(flags: impl ExactSizeIterator<Item = bool>, units: &mut Vec<usize>) {
    units.resize(flags.len(), 0);
    let mut count = 0;
    for (unit, flag) in flags.enumerate() {
        units[count] = unit;
        count += usize::from(flag);
    }
    units.truncate(count);
}

/// For each house, whether it or a cage that reaches into it has changed.
fn caged_houses(board: &Board, since: Time) -> Vec<bool> {
    let mut changed: Vec<bool> = board.changes().houses.iter().map(|&time| time > since).collect();
    for (cage, _) in board.puzzle.all_cages().iter().zip(&board.changes().cages).filter(|&(_, &time)| time > since) {
        cage.cells.iter().flat_map(|&cell| board.layout.houses_of(cell)).for_each(|&house| changed[house] = true);
    }
    changed
}

/// Remembers when each technique last looked.
#[derive(Default)]
pub(super) struct Ladder {
    looked: [Time; Technique::ALL.len()],
    units: Vec<usize>,
}

impl Ladder {
    /// Hands each unit that has changed to `examine`. Says whether that changed the board.
    pub fn sweep(
        &mut self,
        board: &mut Board,
        technique: Technique,
        mut examine: impl FnMut(&mut Board, usize),
    ) -> bool {
        let start = board.changes().now;
        let since = std::mem::replace(&mut self.looked[technique as usize], start);
        if since < start {
            technique.scope().list(board, since, &mut self.units);
            for &unit in &self.units {
                if !board.is_finished() {
                    examine(board, unit);
                }
            }
        }
        board.changes().now > start
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub solved: bool,
    /// The hardest rung used.
    pub level: Level,
    /// Where the ladder ended.
    pub candidates: Vec<Mask>,
    /// The cells that have a number, as they got it.
    pub order: Vec<Cell>,
    /// Tells apart puzzles of one level: the more rounds of the harder techniques, the higher.
    pub effort: u32,
}

/// Climbs the ladder no higher than `ceiling`, without wording anything. A solved puzzle has just one answer.
///
/// It leaves out the net, so hints finish whatever it solves, in whatever order the player fills the tray.
pub(crate) fn grade(puzzle: &Puzzle, ceiling: Level) -> Grade {
    let allowed = |&technique: &Technique| technique.level() <= ceiling && technique != Technique::Net;
    climb(puzzle, &Technique::ALL[..Technique::ALL.partition_point(allowed)])
}

/// The level of a puzzle from elsewhere, or none if it is beyond the ladder.
pub(crate) fn level(puzzle: &Puzzle) -> Option<Level> {
    let grade = climb(puzzle, Technique::ALL);
    grade.solved.then_some(grade.level)
}

fn climb(puzzle: &Puzzle, techniques: &[Technique]) -> Grade {
    let mut board = Board::new(puzzle, puzzle.givens(), &[]);
    let (mut ladder, mut findings, mut level) = (Ladder::default(), Findings::default(), Level::Gentle);
    let (mut progress, mut effort) = (true, 0);
    while progress && !board.is_finished() {
        progress = false;
        for &technique in techniques {
            // The gentle techniques take turns; a harder one runs only when all before it are stuck.
            if progress && technique.level() > Level::Gentle {
                break;
            }
            let find = technique.find();
            let examine = |board: &mut Board, unit| {
                find(board, unit, &mut findings);
                findings.apply(board);
            };
            if ladder.sweep(&mut board, technique, examine) {
                progress = true;
                effort += EFFORT[technique.level() as usize];
                level = level.max(technique.level());
            }
        }
    }
    Grade { solved: board.is_solved(), level, effort, order: board.order().to_vec(), candidates: board.into_masks() }
}
