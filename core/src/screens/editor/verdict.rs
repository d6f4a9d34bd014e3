//! How many answers the draft has, and where to look if that is not one.

use calcudoku_engine::puzzle::{Cell, Mask, Puzzle};
use calcudoku_engine::solver::{self, Answers, Element};

use crate::Cancel;
use crate::words::{Arg, Phrase, phrase};

/// Less than the usual, since the editor asks again after every key.
const BUDGET: u64 = solver::DEFAULT_BUDGET / 4;
/// A longer list would not fit the notice.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Checking,
    RegionsUnfinished,
    /// With the elements that conflict.
    None(Vec<Element>),
    One,
    /// With the cells where two answers differ, and their two digits there.
    Several(Vec<(Cell, Mask)>),
    Unknown,
}

impl Verdict {
    /// This is slow.
    pub fn of(puzzle: &Puzzle, cancel: &Cancel) -> Self {
        match solver::search(puzzle, BUDGET, cancel) {
            Answers::None => Self::None(solver::smallest_conflict(puzzle, cancel)),
            Answers::One(_) => Self::One,
            Answers::Several([first, second]) => {
                let differing = puzzle.layout().cells().filter(|&cell| first[cell] != second[cell]);
                Self::Several(differing.map(|cell| (cell, [first[cell], second[cell]].into_iter().collect())).collect())
            }
            Answers::Unknown => Self::Unknown,
        }
    }

    pub(super) fn phrase(&self, puzzle: &Puzzle) -> Phrase {
        match self {
            Self::Checking => phrase!("editor-checking"),
            Self::RegionsUnfinished => phrase!("editor-regions-unfinished"),
            Self::None(conflict) => why_no_answer(puzzle, conflict),
            Self::One => phrase!("editor-one-answer"),
            Self::Several(_) => phrase!("editor-several-answers"),
            Self::Unknown => phrase!("editor-unknown"),
        }
    }

    pub(super) fn conflicting_cages(&self) -> Vec<usize> {
        let Self::None(conflict) = self else { return Vec::new() };
        conflict
            .iter()
            .filter_map(|&element| if let Element::Cage(index) = element { Some(index) } else { None })
            .collect()
    }

    /// The cells of the givens and other clues that conflict, each once.
    pub(super) fn conflicting_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let Self::None(conflict) = self else { return Vec::new() };
        let is_in = |cell: Cell, element: Element| match element {
            Element::Given(given) => given == cell,
            Element::Clue(index) => puzzle.clues()[index].cells.contains(&cell),
            Element::Cage(_) | Element::AllShown => false,
        };
        puzzle.layout().cells().filter(|&cell| conflict.iter().any(|&element| is_in(cell, element))).collect()
    }
}

/// The simplest reason comes first.
fn why_no_answer(puzzle: &Puzzle, conflict: &[Element]) -> Phrase {
    match (puzzle.wrong_total(), conflict) {
        (_, []) => phrase!("editor-no-answer-houses"),
        (Some(total), &[only]) => phrase!("editor-wrong-total-one", total = total, clue = name(puzzle, only)),
        (Some(total), _) => phrase!("editor-wrong-total", total = total),
        (None, &[only]) => phrase!("editor-no-answer-one", clue = name(puzzle, only)),
        _ if conflict.len() > MOST_NAMED => phrase!("editor-no-answer-many", count = conflict.len()),
        _ => phrase!("editor-no-answer", clues = Arg::and(conflict.iter().map(|&part| name(puzzle, part)))),
    }
}

fn name(puzzle: &Puzzle, element: Element) -> Phrase {
    let at = |cell: Cell| puzzle.layout().square_name(cell);
    match element {
        Element::Given(cell) => phrase!("editor-the-given", square = at(cell)),
        Element::Cage(index) => phrase!("editor-the-cage", square = at(puzzle.cages()[index].cells[0])),
        Element::Clue(index) => {
            let clue = &puzzle.clues()[index];
            phrase!("editor-the-clue", clue = clue.kind.name(), square = at(clue.cells[0]))
        }
        Element::AllShown => phrase!("editor-the-unmarked"),
    }
}
