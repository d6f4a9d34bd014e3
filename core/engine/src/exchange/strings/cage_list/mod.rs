//! A Calcudoku as a list with a cage to a line, such as `+ 7 A2 A3 A4` or `(0,0) (0,1) 12x`.
//!
//! A line with the size may come first. It is passed over like any title, since the cages tell the size.

mod grid;
mod line;

use grid::Grid;
use line::Line;

use super::cages::{WIDTH, killer};
use super::calcudoku::{self, Sign};
use crate::exchange::ExchangeError;
use crate::exchange::text::{Found, Spot, Text, run};
use crate::puzzle::{Description, Op};
use crate::solver;

/// A cage for each square of the largest grid, and as many blank lines.
const MOST_LINES: usize = 320;
/// More lines of bare numbers than this in a row are a table, and not a list's single squares.
const MOST_BARE: usize = 24;
/// So many lines before a list may look like cages, as "Puzzle 3, 2027" does.
const MOST_TITLES: usize = 3;
const KILLER_TOTAL: i64 = 405;

/// The lines from the one at hand that could be cages.
#[derive(Default)]
struct Block {
    lines: Vec<Line>,
    /// For each, the index of the line after it in the text.
    ends: Vec<usize>,
}

pub(super) fn find(text: &mut Text<'_>) -> Option<Found> {
    let block = Block::at_hand(text);
    if block.lines.iter().all(Line::is_bare) {
        return None;
    }
    if let Some(grid) = block.grid_from(0) {
        let end = Spot::start_of(block.ends[grid.cages.len() - 1]);
        return Some(Found::new(read(grid, &block.lines), end));
    }
    // Bare numbers may be a title, or belong to a grid.
    if block.lines[0].is_bare() {
        return None;
    }
    let lines = &block.lines[..block.next_list()];
    let last = lines.iter().rposition(|line| !line.is_bare())?;
    let error = if is_meant(lines) {
        ExchangeError::DamagedCageList(grid::square_at_fault(lines))
    } else if lines.len() > MOST_TITLES {
        // Passing them all at once saves going through them again from each.
        ExchangeError::NoPuzzle
    } else {
        return None;
    };
    Some(Found::new(Err(error), Spot::start_of(block.ends[last])))
}

impl Block {
    fn at_hand(text: &mut Text<'_>) -> Self {
        let (mut block, mut bare) = (Self::default(), 0);
        for index in 0..MOST_LINES {
            let Some(whole) = text.line(index) else { break };
            let uncommented = run(&whole, |letter| letter != '#');
            // A spreadsheet writes an empty row as its commas.
            if index > 0 && uncommented.trim_matches([' ', ',', ';']).is_empty() {
                continue;
            }
            let Some(line) = Line::new(uncommented) else { break };
            bare = if line.is_bare() { bare + 1 } else { 0 };
            if bare > MOST_BARE {
                break;
            }
            block.lines.push(line);
            block.ends.push(index + 1);
        }
        block
    }

    fn has_gap_before(&self, at: usize) -> bool {
        self.ends[at] > self.ends[at - 1] + 1
    }

    fn grid_from(&self, start: usize) -> Option<Grid> {
        Grid::of(&self.lines[start..]).filter(|grid| self.may_end_at(start + grid.cages.len()))
    }

    /// A cage that follows a whole grid directly is one too many, unless it starts the next list.
    fn may_end_at(&self, at: usize) -> bool {
        let is_cage = |line: &Line| !line.is_bare() && !matches!(line.sign, Some(Sign::Unknown(_)));
        !self.lines.get(at).is_some_and(is_cage) || self.has_gap_before(at) || Grid::of(&self.lines[at..]).is_some()
    }

    /// Where a whole list starts after titles or after a damaged list, or else the block's end.
    fn next_list(&self) -> usize {
        let after_gaps = (MOST_TITLES + 1..self.lines.len()).filter(|&at| self.has_gap_before(at)).take(MOST_TITLES);
        let mut starts = (1..self.lines.len()).take(MOST_TITLES).chain(after_gaps);
        starts.find(|&at| self.grid_from(at).is_some()).unwrap_or(self.lines.len())
    }
}

/// Sums and a solver's remarks about squares can look like a few cages, but those have an equals sign or are fewer.
fn is_meant(lines: &[Line]) -> bool {
    let is_clearly_a_cage = |line: &&Line| {
        let has_several = line.named.len() >= 2 || line.numbers.len() >= 3;
        let is_marked = matches!(line.sign, Some(Sign::Known(_))) || (line.sign.is_none() && !line.named.is_empty());
        has_several && is_marked && !line.has_equals
    };
    lines.iter().filter(is_clearly_a_cage).count() >= 3
}

fn read(Grid { width, cages }: Grid, lines: &[Line]) -> Result<Description, ExchangeError> {
    ExchangeError::check_width(width)?;
    let lines = &lines[..cages.len()];
    let mut puzzle = calcudoku::blank(width);
    for ((cells, target), line) in cages.into_iter().zip(lines) {
        let op = match line.sign.clone().or_else(|| mark_as_sign(line, lines)) {
            Some(Sign::Known(op)) => Some(op),
            Some(Sign::Unknown(sign)) => return Err(ExchangeError::UnknownSign(sign)),
            Some(Sign::Equals) | None => None,
        };
        puzzle.cages.push(calcudoku::cage(cells, op, target));
    }
    Ok(as_killer(&puzzle).unwrap_or_else(|| calcudoku::with_its_values(puzzle)))
}

/// A mark is a sign if the lines that have another sign do without it.
fn mark_as_sign(line: &Line, lines: &[Line]) -> Option<Sign> {
    let mark = line.doubtful_mark?;
    let signed: Vec<&Line> = lines.iter().filter(|other| other.sign.is_some()).collect();
    let is_sign = !signed.is_empty() && signed.iter().all(|other| other.doubtful_mark != Some(mark));
    Sign::new(mark).filter(|_| is_sign)
}

/// A Killer is listed in the same way, with nothing but sums, which add up to those of nine rows.
fn as_killer(puzzle: &Description) -> Option<Description> {
    let sums: Vec<_> = puzzle.cages.iter().filter_map(|cage| Some((cage.cells.clone(), cage.target?))).collect();
    let are_sums = puzzle.cages.iter().all(|cage| matches!(cage.op, None | Some(Op::Add | Op::Hidden)));
    if puzzle.values.len() != WIDTH || !are_sums || sums.iter().map(|(_, sum)| sum).sum::<i64>() != KILLER_TOTAL {
        return None;
    }
    // A Calcudoku of sums has no answer once it has boxes.
    Some(killer(sums)).filter(|killer| !matches!(calcudoku::answers(killer), solver::Answers::None))
}
