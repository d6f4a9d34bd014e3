//! A Calcudoku as a list with a cage to a line, such as `+ 7 A2 A3 A4` or `(0,0) (0,1) 12x`.
//!
//! A line with the size may come first. It is passed over like any title, since the cages tell the size.

mod grid;
mod line;

use grid::CageGrid;
use line::CageLine;

use super::cages::{WIDTH, killer};
use super::calcudoku::{self, WrittenSign};
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while};
use crate::puzzle::{Description, Op};
use crate::solver;

/// A cage for each square of the largest grid, and as many blank lines.
const MOST_LINES: usize = 320;
/// More lines of bare numbers than this in a row are a table, and not a list's single squares.
const MOST_BARE: usize = 24;
/// This many lines before a list may look like cages, as "Puzzle 3, 2027" does.
const MOST_TITLES: usize = 3;
const KILLER_TOTAL: i64 = 405;

/// The lines from the current one that could be cages.
#[derive(Default)]
struct CageLines {
    lines: Vec<CageLine>,
    /// For each line, the index of the line after it in the text.
    ends: Vec<usize>,
}

pub(super) fn find(text: &mut TextWindow<'_>) -> Option<Match> {
    let block = CageLines::gather(text);
    if block.lines.iter().all(CageLine::is_bare) {
        return None;
    }
    if let Some(grid) = block.grid_from(0) {
        let end = Cursor::start_of(block.ends[grid.cages.len() - 1]);
        return Some(Match::new(read(grid, &block.lines), end));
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
        // These are only words. Skipping them all at once saves going through them again from each line.
        ExchangeError::NoPuzzle
    } else {
        return None;
    };
    Some(Match::new(Err(error), Cursor::start_of(block.ends[last])))
}

impl CageLines {
    fn gather(text: &mut TextWindow<'_>) -> Self {
        let mut block = Self::default();
        let mut bare_in_a_row = 0;
        for index in 0..MOST_LINES {
            let Some(whole) = text.line(index) else { break };
            let uncommented = prefix_while(&whole, |letter| letter != '#');
            // A spreadsheet writes an empty row as its commas.
            if index > 0 && uncommented.trim_matches([' ', ',', ';']).is_empty() {
                continue;
            }
            let Some(line) = CageLine::new(uncommented) else { break };
            bare_in_a_row = if line.is_bare() { bare_in_a_row + 1 } else { 0 };
            if bare_in_a_row > MOST_BARE {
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

    fn grid_from(&self, start: usize) -> Option<CageGrid> {
        CageGrid::of(&self.lines[start..]).filter(|grid| self.may_end_at(start + grid.cages.len()))
    }

    /// A cage that follows a whole grid directly is one too many, unless it starts the next list.
    fn may_end_at(&self, at: usize) -> bool {
        let is_cage = |line: &CageLine| !line.is_bare() && !matches!(line.sign, Some(WrittenSign::Unknown(_)));
        !self.lines.get(at).is_some_and(is_cage) || self.has_gap_before(at) || CageGrid::of(&self.lines[at..]).is_some()
    }

    /// Where a whole list starts after titles or after a damaged list, or else the block's end.
    fn next_list(&self) -> usize {
        let after_gaps = (MOST_TITLES + 1..self.lines.len()).filter(|&at| self.has_gap_before(at)).take(MOST_TITLES);
        let mut starts = (1..self.lines.len()).take(MOST_TITLES).chain(after_gaps);
        starts.find(|&at| self.grid_from(at).is_some()).unwrap_or(self.lines.len())
    }
}

/// Whether these lines were meant as a list.
///
/// Sums and a solver's remarks about squares can look like a few cages, but those have an equals sign or are fewer.
fn is_meant(lines: &[CageLine]) -> bool {
    let is_clearly_a_cage = |line: &&CageLine| {
        let has_several = line.named.len() >= 2 || line.numbers.len() >= 3;
        let is_marked =
            matches!(line.sign, Some(WrittenSign::Known(_))) || (line.sign.is_none() && !line.named.is_empty());
        has_several && is_marked && !line.has_equals
    };
    lines.iter().filter(is_clearly_a_cage).count() >= 3
}

fn read(CageGrid { width, cages }: CageGrid, lines: &[CageLine]) -> Result<Description, ExchangeError> {
    ExchangeError::check_width(width)?;
    let lines = &lines[..cages.len()];
    let mut puzzle = calcudoku::blank(width);
    for ((cells, target), line) in cages.into_iter().zip(lines) {
        let sign = line.sign.clone().or_else(|| mark_as_sign(line, lines));
        puzzle.cages.push(calcudoku::cage(cells, sign.as_ref(), target)?);
    }
    Ok(as_killer(&puzzle).unwrap_or_else(|| calcudoku::with_inferred_values(puzzle)))
}

/// A mark is a sign if the lines that have another sign do without it.
fn mark_as_sign(line: &CageLine, lines: &[CageLine]) -> Option<WrittenSign> {
    let mark = line.doubtful_mark?;
    let signed: Vec<&CageLine> = lines.iter().filter(|other| other.sign.is_some()).collect();
    let is_sign = !signed.is_empty() && signed.iter().all(|other| other.doubtful_mark != Some(mark));
    if is_sign { WrittenSign::new(mark) } else { None }
}

/// A Killer is listed in the same way, with nothing but sums, which add up to those of nine rows.
fn as_killer(puzzle: &Description) -> Option<Description> {
    let sums: Vec<_> = puzzle.cages.iter().filter_map(|cage| Some((cage.cells.clone(), cage.target?))).collect();
    let are_sums = puzzle.cages.iter().all(|cage| matches!(cage.op, None | Some(Op::Add | Op::Hidden)));
    if puzzle.values.len() != WIDTH || !are_sums || sums.iter().map(|(_, sum)| sum).sum::<i64>() != KILLER_TOTAL {
        return None;
    }
    // A Calcudoku of sums has no answer once it has boxes.
    let killer = killer(sums);
    match calcudoku::answers(&killer) {
        solver::Answers::None => None,
        _ => Some(killer),
    }
}
