//! What a game or a hint shows on the board.

use super::colour::Colour;
use super::ink::Ink;
use crate::puzzle::{Cage, Cell, Digit, Mask, Puzzle};
use crate::words::Highlight;

/// The state of a board, as far as it shows. The colours of cages and clues follow from the numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// The number in each cell, givens included.
    pub numbers: Vec<Option<Digit>>,
    /// The notes in each cell.
    pub notes: Vec<Mask>,
    /// Whether notes stand together and larger, rather than each in its own place.
    pub packs_notes: bool,
    /// The player's colour for each cell. The list is empty if there are none.
    pub colours: Vec<Option<Colour>>,
    /// The chosen square is ringed. Unless others are selected, its cage, rows and columns are lightly lit.
    pub chosen: Option<Cell>,
    /// In play, the squares that a key applies to, unless that is just the chosen one.
    pub selected: Option<Vec<Cell>>,
    /// The squares that the workbench's sum leaves over in its rows, columns or boxes.
    pub left_over: Vec<Cell>,
    /// Several squares chosen at once, in the editor.
    pub picked: Vec<Cell>,
    /// Numbers and notes equal to this stand out.
    pub equal: Option<Digit>,
    /// The squares that refused a number, or that clash.
    pub ringed: Vec<Cell>,
    /// The numbers that Check found wrong.
    pub marked: Vec<Cell>,
    /// The squares whose notes Check found to leave out the answer.
    pub doubted: Vec<Cell>,
    /// The numbers entered since the checkpoint.
    pub trial: Vec<Cell>,
    pub hint: HintScene,
}

/// A hint's reasoning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintScene {
    /// The squares that the step rests on.
    pub premises: Vec<Cell>,
    /// The cages that it names, as indices into `all_cages`.
    pub cages: Vec<usize>,
    /// The clues that it names, as indices into `all_clues`.
    pub clues: Vec<usize>,
    /// The squares that the step changes.
    pub targets: Vec<Cell>,
    /// Candidates drawn in place of those squares' notes.
    pub shown: Vec<(Cell, Mask)>,
    /// Notes drawn struck out.
    pub struck: Vec<(Cell, Mask)>,
    /// Numbers that a chain supposes.
    pub supposed: Vec<(Cell, Digit)>,
    /// The squares that its highlighted words stand for, sorted.
    pub highlights: Vec<(Highlight, Cell)>,
    /// The squares that it calls by a letter.
    pub letters: Vec<(Cell, String)>,
}

impl HintScene {
    pub(super) fn points_at_cells(&self) -> bool {
        !(self.premises.is_empty() && self.targets.is_empty() && self.letters.is_empty())
    }

    /// The cells of the cages and clues that it names.
    pub(super) fn named_cells(&self, puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
        let cages = self.cages.iter().flat_map(|&index| &puzzle.all_cages()[index].cells);
        let clues = self.clues.iter().flat_map(|&index| &puzzle.all_clues()[index].cells);
        cages.chain(clues).copied()
    }
}

impl Highlight {
    pub fn ink(self) -> Ink {
        match self {
            Self::Area => Ink::Premise,
            Self::Cage => Ink::PremiseClue,
            Self::Other => Ink::PremiseOther,
            Self::Changed => Ink::Hinted,
        }
    }
}

impl Scene {
    /// The board before any move.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(puzzle.givens().to_vec())
    }

    /// A board with these numbers and nothing else.
    pub fn of(numbers: Vec<Option<Digit>>) -> Self {
        Self { notes: vec![Mask::EMPTY; numbers.len()], numbers, ..Self::default() }
    }

    /// A cage with a number that Check has marked is not called solved, even if it makes its target.
    pub fn has_mark_in(&self, cage: &Cage) -> bool {
        self.marked.iter().any(|cell| cage.cells.contains(cell))
    }

    pub(super) fn coloured_cells(&self) -> impl Iterator<Item = (Cell, Colour)> {
        self.colours.iter().enumerate().filter_map(|(cell, &colour)| Some((cell, colour?)))
    }

    /// Whether a square shows a number or notes.
    pub(super) fn is_written(&self, cell: Cell) -> bool {
        let HintScene { shown, struck, supposed, .. } = &self.hint;
        self.numbers[cell].is_some()
            || !self.notes[cell].is_empty()
            || shown.iter().chain(struck).any(|&(noted, _)| noted == cell)
            || supposed.iter().any(|&(tried, _)| tried == cell)
    }
}
